import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { addressFrom } from '../../src/builder/markbook/form-link';
import { writeWorkbook } from '../../src/builder/markbook/workbook';
import { toPublished } from '../../src/builder/output/published';
import { translator } from '../../src/builder/translate';
import { hardestOf, misspellingsOf, wordsIn } from '../../src/markbook/reports/words';
import { file, picture, storedTexts } from './builder-tab.js';
import { withRivers } from './markbook-tab.js';
import { code, codeOf } from './result-codes.js';

const hardest = (tab) =>
  hardestOf(tab.view.table).map((facts) =>
    [facts.word.text, `${facts.missed}/${facts.played}`, ...misspellingsOf(facts).flat()].join(' '),
  );

describe('codes', () => {
  it('are counted once, give the hardest words and misspellings, and outlast a reload', async () => {
    const tab = await withRivers();
    const codes = [
      tab.code('Sam', true, 'glasier', false),
      tab.code('Ana', true, 'Glasier', true),
      tab.code('Bo', true, 'glacer', true),
    ];
    await tab.bring(...codes, codes[0]);
    await tab.bring(codes[1]);
    expect(tab.context.intake).toMatchObject({ repeats: 1, problems: [] });
    await tab.reload();
    expect(tab.marks()).toEqual(['Ana 67% rmr', 'Bo 67% rmr', 'Sam 33% rmm']);
    expect(hardest(tab)).toEqual(['glacier 3/3 Glasier 2 glacer 1', 'estuary 1/3']);
  });

  it('keep their words through edits of the list, a switch of game and next week’s list', async () => {
    const tab = await withRivers();
    const [early, { id }] = [tab.code('Sam', false, true, true), tab.activity];
    await tab.edit('removeRow', { row: tab.activity.rows[0].id });
    await tab.edit('purpose', { id: 'wheel-of-fortune 1' });
    await tab.send('HANDED_OUT');
    const late = tab.code('Ana', false, true);
    await tab.edit('clear');
    await tab.paste('red\nblue');
    await tab.drop([file('form.csv', `Time,Code\n1,${early}\n2,${late}`)]);
    await tab.send('OPEN', { id });
    expect(wordsIn(tab.column).map(({ word }) => word.text)).toEqual(['glacier', 'estuary', 'delta']);
    expect(tab.marks()).toEqual(['Ana 50% mr-', 'Sam 67% rrm']);
  });

  it('go each to its activity, from a workbook, a document or a zip, and one Undo takes them back', async () => {
    const tab = await withRivers();
    const rivers = tab.activity;
    await tab.send('NEW');
    await tab.paste('red\nblue');
    const split = tab.code('Bo', true, true).replace(/.{9}/, '$&</w:t></w:r><w:r><w:t>');
    await tab.drop([
      file('a.xlsx', writeWorkbook([{ name: 'A', rows: [['Code'], [codeOf(rivers, 'Sam', true)]] }])),
      file(
        'b.docx',
        zipSync({ 'word/document.xml': strToU8(`<w:p><w:t>${split}</w:t></w:p><w:p>Bye</w:p>`) }),
      ),
      file('c.zip', zipSync({ 'Ana/text.html': strToU8(`<p>${tab.code('Ana', true, false)}</p>`) })),
    ]);
    const counts = () => tab.library.map(({ id }) => tab.book.activities[id]?.results.length ?? 0);
    expect(counts()).toEqual([1, 2]);
    await tab.send('UNDO');
    expect(counts()).toEqual([0, 0]);
  });

  it('are listed where damaged or of an unknown activity, and counted once its backup comes', async () => {
    const tab = await withRivers();
    const own = tab.code('Sam', true, true, false);
    await tab.send('BACK_UP');
    const other = await withRivers();
    await other.bring(own, own.slice(0, -1));
    expect([other.reasons(), other.context.intake.strays.length, other.marks()]).toEqual([
      [expect.stringMatching(/cut short/)],
      1,
      [],
    ]);
    await other.drop(tab.downloads).then(() => other.send('OPEN', { id: tab.activity.id }));
    expect([other.activity.id, other.marks(), other.context.intake.strays]).toEqual([
      tab.activity.id,
      ['Sam 67% rrm'],
      [],
    ]);
  });

  it('of a copy that the library lacks can be counted in the activity with their words', async () => {
    const [tab, other] = [await withRivers(), await withRivers()];
    const own = other.code('Sam', true);
    await tab.bring(own).then(() => tab.send('ADOPT_STRAYS', { activity: tab.activity.id }));
    expect([tab.marks(), (await tab.bring(own)).context.intake.strays]).toEqual([['Sam 100% r'], []]);
  });

  it('never become words, even where all are damaged, and a wrong file says so', async () => {
    const tab = await withRivers();
    await tab.drop([file('form.csv', `Name,Code\nSam,${code().slice(0, -1)}`)]);
    expect([tab.words.length, tab.reasons().length]).toEqual([3, 1]);
    await tab.drop([file('list.txt', 'cat\ndog'), picture('delta.png')]);
    expect([tab.words.length, tab.reasons()]).toEqual([
      3,
      Array(2).fill(expect.stringMatching(/no result code/)),
    ]);
  });

  it('stay deleted when their file comes again, until one is pasted by itself', async () => {
    const tab = await withRivers();
    const codes = [tab.code('Sam', true), tab.code('Test', true)];
    await tab.drop([file('form.csv', codes.join('\n'))]);
    await tab.mark('deleteResults', {
      activity: tab.activity.id,
      ids: [tab.book.activities[tab.activity.id].results[1].id],
    });
    await tab.drop([file('form.csv', codes.join('\n'))]);
    expect([tab.marks(), tab.context.intake]).toMatchObject([
      ['Sam 100% r'],
      { repeats: 1, heldBack: { results: 1 } },
    ]);
    expect((await tab.bring(codes[1])).marks()).toHaveLength(2);
  });

  it('of new words that were typed over the old count before a pupil’s first', async () => {
    const tab = await withRivers();
    await tab.bring(tab.code('Sam', false, false, false));
    for (const [at, word] of ['red', 'blue', 'pink'].entries()) await tab.type(at, word);
    expect((await tab.bring(tab.code('Sam', true, true, true))).marks()).toEqual(['Sam 100% rrr']);
  });

  it('from two tabs are all kept, go into the backup, and come back from it once she asks', async () => {
    const tab = await withRivers();
    const other = await tab.browser.open();
    await tab.bring(tab.code('Sam', true));
    await other.drop([file('a.txt', tab.code('Ana', true))]);
    await tab.send('CHANGED_ELSEWHERE');
    await tab.enrol('Sam\nAna\nBo');
    await tab.send('BACK_UP');
    await tab.mark('deleteClass', { id: tab.view.scope.classId });
    expect((await storedTexts(tab)).pupils).not.toMatch(/Sam|Ana/);
    await tab.drop(tab.downloads).then(() => tab.send('BRING_BACK'));
    expect([tab.marks(), [...tab.column.missing].map(({ name }) => name)]).toEqual([
      ['Ana 100% r', 'Sam 100% r'],
      ['Bo'],
    ]);
  });
});

describe('Moodle’s report', () => {
  const START = ['Name', 'Email address', 'Attempt', 'Started on', 'Last accessed on', 'Score', 'Rivers'];
  const FIELDS = ['Question', 'Response', 'Right answer', 'Result'];
  const WORDS = ['delta', 'glacier', 'estuary'];
  const ROWS = [
    ['Sam', 'a@x', 1, 33, 'delta (✗ delter)', '✗ glasier, glaciar', '✗ est_a_y'],
    ['Sam', 'b@x', 1, 33, 'delta', '✗', ''],
    ['Ana', 'c@x', '-', 'Not attempted', '', '', ''],
  ];
  function report(fields, rows = ROWS, names = FIELDS) {
    const cells = (response, at) => [
      `word-${at + 1}`,
      response,
      WORDS[at],
      response && (response[0] === '✗' ? 'wrong' : 'correct'),
    ];
    return [
      [...START, ...WORDS.flatMap((_, at) => fields.map((field) => `${names[field]} ${at}`))],
      ...rows.map(([name, mail, attempt, score, ...responses]) => [
        ...[name, mail, attempt, 'Friday, 7:06', 'Friday, 7:07', score, score].map(String),
        ...responses.flatMap((response, at) => fields.map((field) => cells(response, at)[field])),
      ]),
    ];
  }
  const textOf = (rows, separator = '\t') =>
    file(
      'r.txt',
      rows
        .map((row) => row.map((cell) => (cell.includes(' ') ? `"${cell}"` : cell)).join(separator))
        .join('\n'),
    );

  it.each([
    ['as it comes', textOf(report([1]))],
    ['with every column', textOf(report([0, 1, 2, 3]))],
    ['in French, saved as CSV', textOf(report([1, 2], ROWS, ['', 'Réponse', 'Bonne réponse']), ';')],
    ['as a workbook', file('r.xlsx', writeWorkbook([{ name: 'A', rows: report([1, 3]) }]))],
  ])('gives the same view %s, and tells namesakes apart', async (_, download) => {
    const tab = await withRivers();
    const { id } = tab.activity;
    await tab.send('NEW').then(() => tab.drop([download]).then(() => tab.send('OPEN', { id })));
    expect([tab.marks(), hardest(tab).slice(0, 2)]).toEqual([
      ['Sam 33% hmm', 'Sam 33% rm-'],
      ['glacier 2/2 glasier 1 glaciar 1', 'estuary 1/1'],
    ]);
  });

  it.each([
    ['Friday, 25 December 2026, 7:06 PM', 19],
    ['vendredi 25 décembre 2026, 19:06', 19],
    ['2026-12-25 07:06:33', 7],
    ['12/25/26, 7:06', undefined],
  ])('has its date read from “%s”', async (date, hour) => {
    const tab = await withRivers();
    await tab.drop([textOf(report([1]).map((row) => row.map((cell) => cell.replace('Friday, 7:07', date))))]);
    expect(tab.column.time).toBe(hour && new Date(2026, 11, 25, hour, 6).getTime());
  });

  it('does not bring a deleted child back, and leaves no address of hers', async () => {
    const tab = await withRivers();
    await tab.drop([textOf(report([1]))]).then(() => tab.mark('deletePupil', { id: '@b@x' }));
    await tab.drop([textOf(report([1], [...ROWS, ['Sam', 'b@x', 2, 33, 'delta', '✗', '']]))]);
    expect([tab.people(), (await storedTexts(tab)).pupils.includes('b@x')]).toEqual([['Sam 1'], false]);
  });

  it('replaces an attempt that went on since the last download', async () => {
    const tab = await withRivers();
    await tab.drop([textOf(report([1]))]);
    await tab.drop([textOf(report([1], ROWS.with(1, ['Sam', 'b@x', 1, 67, 'delta', '✗', 'estuary'])))]);
    expect([tab.marks()[1], tab.people(), tab.context.intake.repeats]).toEqual([
      'Sam 67% rmr',
      ['Sam 1', 'Sam 1'],
      1,
    ]);
  });

  it('does not go to a longer list that was never a package', async () => {
    const tab = await withRivers();
    await tab.add('source');
    await tab.title('Water');
    await tab.edit('field', { name: 'destination', value: 'file' });
    await tab.send('ORGANISE', { command: 'duplicate', ids: [tab.activity.id] });
    await tab.send('ORGANISE', { command: 'erase', ids: [tab.activity.id] });
    await tab.drop([textOf(report([1]))]);
    expect([tab.reasons().length, tab.marks()]).toEqual([1, []]);
  });

  it('says what it lacks', async () => {
    const tab = await withRivers();
    await tab.drop([textOf(report([2]))]);
    expect(translator()(tab.context.status.messages[0])).toMatch(/no responses/);
    await tab.drop([textOf(report([1], [['Sam', 'a@x', 1, 100, 'red', 'blue', 'green']]))]);
    expect([tab.reasons(), tab.marks()]).toEqual([[expect.stringMatching(/^Rivers: No activity/)], []]);
  });
});

describe('a pre-filled link', () => {
  const GOOGLE = 'https://docs.google.com/forms/d/e/abc/viewform?usp=pp_url';
  const [one, two] = ['a', 'b'].map((digit) => `r${digit.repeat(32)}`);

  it.each([
    [
      `${GOOGLE}&entry.1=Code&entry.2=name&entry.3=percent&entry.4=4B`,
      `${GOOGLE}&entry.1={code}&entry.2={player}&entry.3={percent}&entry.4=4B`,
    ],
    [
      `${GOOGLE}&entry.1=c%C3%B3digo+&entry.2=%D8%A7%D8%B3%D9%85`,
      `${GOOGLE}&entry.1={code}&entry.2={player}`,
    ],
    [`${GOOGLE}&entry.1=anything`, `${GOOGLE}&entry.1={code}`],
    [
      `https://forms.office.com/Pages/ResponsePage.aspx?id=x-y&${one}=%22code%22&${two}=%7Bplayer%7D`,
      `https://forms.office.com/Pages/ResponsePage.aspx?id=x-y&${one}={code}&${two}={player}`,
    ],
    ['https://school.example/in/{code}', 'https://school.example/in/{code}'],
  ])('becomes an address (%#)', (link, address) => expect(addressFrom(link)).toEqual({ address }));

  it.each([
    ['https://forms.gle/abc', /not a pre-filled link/],
    [`${GOOGLE}&entry.1=x&entry.2=y`, /No answer in this link/],
    ['forms.gle/abc', /https/],
  ])('%s is refused with its cure', (link, cure) =>
    expect(translator()(addressFrom(link).error)).toMatch(cure),
  );

  it('goes into a file, and not into a package for a platform', async () => {
    const tab = await withRivers();
    await tab.edit('form', { link: `${GOOGLE}&entry.1=code` });
    const inGame = (destination) =>
      toPublished({ ...tab.activity, destination }, (ref) => ref).attributes['hand-in'];
    expect(['file', 'moodle'].map(inGame)).toEqual([`${GOOGLE}&entry.1={code}`, undefined]);
  });
});
