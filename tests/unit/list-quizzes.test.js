import { describe, expect, it } from 'vitest';
import { importList } from '../../src/list-readers';
import { brief, refusal } from './list-brief';

const reads = async (text, wanted) => expect(await brief(text)).toEqual(wanted);

describe('GIFT', () => {
  it.each([
    ['Spain has {Madrid}.', ['Madrid/Spain has ____.']],
    ['Rusts? {=<p>iron</p> ~<p>gold</p>}', ['iron/Rusts?']],
    ['A pair? {=salt &amp; pepper ~tin}', ['salt & pepper/A pair?']],
    ['Rusts? {=[html]<b>iron ~gold}', ['iron/Rusts?']],
    ['[plain]Bold? {=<b>a</b> ~a}', ['<b>a</b>/Bold?']],
    ['[html]Breaks a line? {=<br>}', ['<br>/Breaks a line?']],
    ['[markdown]Is **red**? {=`Mars` ~Venus}', ['Mars/Is red?']],
    ['[html]<p>Hoots? {=owl ~hen}</p>', ['owl/Hoots?']],
    ['Hoots? {hen ~cat =owl}', ['owl/Hoots?']],
    ['Wrote Emma? {=*Austen* =Jane Austen}', ['Jane Austen/Wrote Emma? =Austen']],
    ['A hue? {=colo*r =%50%tint}', ['3:no-right-answer']],
    ['Six? {=2\\*3}', ['2*3/Six?']],
    ['Six? {=2*3 ~2+3}', ['2*3/Six?']],
    ['::a\\::: Equal? {=a\\=b\\\\ #Yes}', ['a=b\\/Equal?']],
    ['Match. {=Sharp -> C# =Arrow -> p->q}', ['C#/Sharp', 'p->q/Arrow']],
    ['Points? {=p->q ~p.q->r}', ['p->q/Points?']],
    ['Pi? {#=3.14:0.01#Yes =%50%3:1 ~#No}', ['3.14/Pi?']],
    ['Near ten? {#9..11}', ['3:no-right-answer']],
    ['The {=owl}\nhunts at night.', ['owl/The ____ hunts at night.']],
    ['Hoots? {\n=owl\n}\nWhat\nclucks?\n{=hen}', ['owl/Hoots?', 'hen/What clucks?']],
    ['An {=owl} eats {=mice ~hay}.', ['owl/An ____ eats mice.', 'mice/An owl eats ____.']],
    ['An {1:SA:=owl} hoots.', ['owl/An ____ hoots.']],
    ['$CATEGORY: top/Either//or\n\nHoots? {=owl}', ['owl/Hoots?/Either/or']],
  ])('reads %j', (question, wanted) => reads(`Purrs? {=cat}\n\n${question}`, ['cat/Purrs?', ...wanted]));

  it.each(['::Q1:: Spain has {Madrid}.', 'Spain has {1:SA:=Madrid}.'])('is recognised in %s', (text) =>
    reads(text, ['Madrid/Spain has ____.']),
  );

  it('finds the answers after a picture that is written into the question', () =>
    reads(`[html]<img src\\="data\\:image/png;base64,${'A'.repeat(30_000)}">Who? {=owl}`, ['owl/Who?']));
});

describe('Moodle’s embedded answers', () => {
  const cloze = (text) =>
    `<quiz><question type="cloze"><questiontext><text><![CDATA[${text}]]></text></questiontext></question></quiz>`;

  it.each([
    ['{1:SA:=C\\##Yes \\} indeed~B}', 'C#/____'],
    ['{1:SHORTANSWER:=x^{2\\}}', 'x^{2}/____'],
    ['{:SA:=a\\~b}', 'a~b/____'],
    ['{1:SA:=a&#126;b}', 'a~b/____'],
    ['{1:SA:=l&#39;eau#Oui}', "l'eau/____"],
    ['{1:SAC:=*Paris*~=Paris~*#No}', 'Paris/____'],
    ['{1:MW:=2\\*3}', '2*3/____'],
    ['{1:MC:2+3~=2*3}', '2*3/____'],
    ['{1:MC:%33,3%hen~%66,7%<b>owl</b>}', 'owl/____'],
    ['{2:NUMERICAL:=23.8:0.1#Yes~%50%23:2}', '23.8/____'],
  ])('reads %s', (text, wanted) => reads(cloze(text), [wanted]));

  it('reports a gap that has no word, beside one that has', async () => {
    const { entries, problems } = await importList(cloze('{1:SA:=owl} and {1:SA:=*}'));
    expect([entries.length, problems[0].code]).toEqual([1, 'no-right-answer']);
  });
});

describe('Aiken', () => {
  it.each([
    ['C. elegans is?\nA. worm\nB. fly\nANSWER: A', 'worm/C. elegans is?'],
    ['A. Lincoln was?\nA. tall\nB. short\nANSWER: A', 'tall/A. Lincoln was?'],
    ['C is a what?\nA)\tfruit\nB)\tlanguage\nANSWER: B', 'language/C is a what?'],
    ['Read this.\nA bird that hoots?\nA. owl\nB. hen\nANSWER: A', 'owl/Read this. A bird that hoots?'],
    ['A pointer?\nA. int*\nB. int\nANSWER: A', 'int*/A pointer?'],
  ])('reads %j, after an answer line or a starred option', async (question, wanted) => {
    for (const first of ['Purrs?\nA. cat\nB. hen\nANSWER: A', 'Purrs?\nA. cat *\nB. hen'])
      await reads(`${first}\n${question}`, ['cat/Purrs?', wanted]);
  });
});

describe('Anki', () => {
  it.each([
    [
      '{{c1::Canberra was {{c2::founded::a verb}}}} in 1913.',
      ['Canberra was founded/____ in 1913.', 'founded/Canberra was ____ in 1913. (a verb)'],
    ],
    ['It is {{c1::x^{2}}} or {{c2::y}}.', ['x^{2}/It is ____ or y.', 'y/It is x^{2} or ____.']],
    ['A set {{{c1::one}}}', ['one/A set {____}']],
    ['An {{c1,2::owl::a::b}}.', ['owl/An ____. (a::b)']],
    ['An {{c1::owl}}.\tA {{c2::hen}}.', ['owl/An ____.', 'hen/A ____.']],
    ['owl\t"hoots\n#1 at night"\n# a "comment\nhen\tclucks', ['owl/hoots #1 at night', 'hen/clucks']],
    ['"#tag"\ta label', ['#tag/a label']],
    ['owl\thoots\n{{c1::image-occlusion:rect:left=.2:top=.3}}\tx', ['owl/hoots', '4:no-right-answer']],
  ])('reads %j', (notes, wanted) => reads(`#separator:tab\n#html:false\n${notes}`, wanted));
});

it('reads JSON whose only name is blank', () => reads('[{" ": "owl"}, {" ": "hen"}]', ['owl', 'hen']));

describe('a limit', () => {
  const nested = (depth) => `${'['.repeat(depth)}"owl", "hoots"${']'.repeat(depth)}`;

  it('of JSON is 100 levels, and words are found down to there', async () => {
    for (const depth of [3, 100]) await reads(nested(depth), ['owl/hoots']);
    await reads('[[{"word": "cat"}], [{"word": "owl"}]]', ['cat', 'owl']);
    expect(await refusal(nested(101))).toBe('list-too-deep');
  });

  it('of a master list is checked before any of its files is read', async () => {
    // Read, the first file would be refused as too deep.
    const files = { 'a.txt': nested(101), 'b.txt': 'b'.repeat(3e6), 'c.txt': 'c'.repeat(3e6) };
    expect(await refusal('a\nb\nc', { name: 'Master.txt', files })).toBe('list-too-big');
  });

  it('of size counts a choice once for each gap that it fills', async () => {
    const question = `<questiontext><text>${'[[1]]'.repeat(600)}</text></questiontext><dragbox><text>${'a'.repeat(10_000)}</text></dragbox>`;
    expect(await refusal(`<quiz><question type="ddwtos">${question}</question></quiz>`)).toBe('list-too-big');
  });

  it('cuts the name of a category, which each entry carries', async () => {
    const name = 'n'.repeat(10_000);
    for (const text of [`$CATEGORY: ${name}\nQ? {=a}`, JSON.stringify({ [name]: ['a'] })])
      expect((await importList(text)).entries[0].category).toHaveLength(2000);
  });

  it.each([
    ['GIFT', 'Q? {=a}\n'.repeat(50_001)],
    ['Aiken', `Q?\nA. a\nB. b\nANSWER: A\n${'x\n\n'.repeat(50_000)}`],
    ['one Anki note', '{{c1::a}}'.repeat(50_001)],
  ])('of entries holds in %s', async (_, text) => {
    expect(await refusal(text)).toBe('list-too-long');
  });
});
