import { describe, expect, it } from 'vitest';
import { importList } from '../../src/list-readers';
import { brief, briefly, file, refusal } from './list-brief';
import { h5p, workbook, zip } from './list-files';

const sheet = (rows) =>
  workbook(
    { Sheet1: [] },
    { 'xl/worksheets/sheet0.xml': `<worksheet><sheetData>${rows}</sheetData></worksheet>` },
  );
const codes = ({ problems }) => problems.map(({ file, code }) => `${file ?? ''}:${code}`);

describe.each(['xlsx', 'ods'])('a workbook that LibreOffice saved as %s', (type) => {
  const book = file(`office/book.${type}`);

  it('is read as it is shown, with each picture in its row', async () => {
    const result = await importList(book);
    expect(result.entries.map(briefly)).toEqual([
      'noon/12:00/Maths',
      'quarter/25%/Maths',
      'dozen/12/Maths',
      'red/Like a tomato/Colours +picture',
      'blue/Like the sky/Colours +picture',
    ]);
    expect(new Set(result.entries.map(({ image }) => image)).size).toBe(3);
    expect(codes(result)).toEqual([
      ':unused-pictures',
      'Class:hidden',
      'Colours:hidden',
      'Maths:cell-error',
      'Maths:no-letter',
      'Maths:hidden',
      'Read me:ambiguous',
    ]);
  });

  it('gives nothing that is hidden, in any reading, unless it is asked to', async () => {
    expect(JSON.stringify(await importList(book))).not.toMatch(/private/);
    const clues = (await importList(book, { hidden: true, prefer: ['word-sheet:Class'] })).entries.map(
      ({ clue }) => clue,
    );
    expect(clues).toEqual(expect.arrayContaining(['A private row', 'A private remark', 'A private note']));
  });
});

describe.each(['docx', 'odt'])('a document that LibreOffice saved as %s', (type) => {
  it('has its headings as categories, without its title, comments or hidden text', async () => {
    expect(await brief(file(`office/handout.${type}`))).toEqual([
      'drizzle/light rain/Weather',
      'gale/a strong wind/Weather',
      'ridge/a long hilltop/Landscape',
      'marsh/wet, low land/Landscape',
      '1:heading',
      '1:hidden',
      '2:heading',
    ]);
  });

  it('has each table read by its own header', async () => {
    expect(await brief(file(`office/tables.${type}`))).toEqual([
      'chat/cat/Animaux +picture',
      'hibou/owl/Animaux',
      'pomme/apple/Fruits',
      'poire/pear/Fruits',
      '1:prose',
      '2:prose',
    ]);
  });
});

describe('an Excel workbook', () => {
  const word = (row, text) =>
    `<row r="${row}"><c r="A${row}" t="inlineStr"><is><t>${text}</t><rPh><t>aid</t></rPh></is></c></row>`;

  it('may have an empty last row, and a chart sheet', async () => {
    expect(await brief(sheet(`${word(1, 'cat')}<row r="1048576"><c r="XFD1048576" s="1"/></row>`))).toEqual([
      'cat',
    ]);
    const links = ['chartsheet', 'worksheet'].map(
      (type, at) => `<Relationship Id="s${at}" Type="x/${type}" Target="/xl/worksheets/sheet${at}.xml"/>`,
    );
    const book = workbook(
      { Chart: [['no']], Words: [['cat']] },
      { 'xl/_rels/workbook.xml.rels': `<Relationships>${links.join('')}</Relationships>` },
    );
    expect(await brief(book)).toEqual(['cat']);
  });

  it('is read as a quiz where it is one', async () => {
    const rows = [
      ['', 'Quiz template'],
      ['', 'Question - max 120 characters', 'Answer 1', 'Answer 2', 'Time limit (sec)', 'Correct answer(s)'],
      [1, 'Hoots?', 'cat', 'owl', 20, 2],
      [2],
    ];
    expect(await brief(workbook({ Quiz: rows }))).toEqual(['owl/Hoots?']);
  });
});

describe('a quiz', () => {
  it('in GIFT', async () => {
    const text = `// A comment
$CATEGORY: $course$/top/Space

::a::The Sun is a {~planet =star#Yes ~moon} in our galaxy.

[html]<p>Red planet\\: which?</p>{=Mars =%100%the Red One =%50%Ares}

Pluto is a planet.{F}

Match.{=Has rings -> Saturn =Is largest -> Jupiter}

How many planets?{#8:0}`;
    expect(await brief(text)).toEqual([
      'star/The Sun is a ____ in our galaxy./Space',
      'Mars/Red planet: which?/Space =the Red One',
      'Saturn/Has rings/Space',
      'Jupiter/Is largest/Space',
      '8/How many planets?/Space',
      '8:no-right-answer',
    ]);
  });

  it('in Aiken, or typed with a star', async () => {
    const text =
      'Which hoots?\nA. cat\nB. owl\nANSWER: B\nA pet that purrs?\nA) cat\nB) hen\nANSWER: A\n\n3. Barks?\na) cow\n*b) dog\n\nMoos?\nA. x\nB. y';
    expect(await brief(text)).toEqual([
      'owl/Which hoots?',
      'cat/A pet that purrs?',
      'dog/Barks?',
      '14:no-right-answer',
    ]);
  });

  it('in Moodle XML', async () => {
    const question = (type, text, rest = '') =>
      `\n<question type="${type}"><questiontext format="html"><text><![CDATA[${text}]]></text></questiontext>${rest}</question>`;
    const answer = (fraction, text) =>
      `<answer fraction="${fraction}"><text>${text}</text><feedback><text>Well</text></feedback></answer>`;
    const xml = `<quiz><question type="category"><category><text>top/Birds</text></category></question>${[
      question('multichoice', '<p>Hoots?</p>', answer(0, 'hen') + answer(100, '&lt;b&gt;owl&lt;/b&gt;')),
      question('essay', 'Discuss.'),
      question('cloze', 'A {1:SA:=swan~goose} is white.'),
      question(
        'matching',
        'Match',
        '<subquestion><text>Lays eggs</text><answer><text>hen</text></answer></subquestion>',
      ),
    ].join('')}</quiz>`;
    expect(await brief(xml)).toEqual([
      'owl/Hoots?/Birds',
      'swan/A ____ is white./Birds',
      'hen/Lays eggs/Birds',
      '3:no-right-answer',
    ]);
  });
});

describe('Anki', () => {
  it.each([
    ['#deck:Birds\nowl;hoots\n# a comment\nhen;clucks', ['owl/hoots/Birds', 'hen/clucks/Birds']],
    ['#columns:id,Meaning,Word,Tags\n#separator:Comma\n#guid column:1\nx1,hoots,owl,night', ['owl/hoots']],
    [
      '{{c1::Owls::birds}} hunt {{c2::mice}}, and {{c2::voles}} too.',
      [
        'Owls/____ hunt mice, and voles too. (birds)',
        'mice/Owls hunt ____, and ____ too.',
        'voles/Owls hunt ____, and ____ too.',
      ],
    ],
    [
      '#separator:tab\n#html:true\nowl\t<img src="owl.png">hoots\tmore',
      ['owl/hoots', '3:unused-column', '3:unused-pictures'],
    ],
    [`#separator:tab\n#html:true\nowl\t${'<b>'.repeat(100_000)}hoots`, ['owl/hoots']],
  ])('reads notes %#', async (text, wanted) => {
    expect(await brief(text)).toEqual(wanted);
  });
});

describe('KVTML', () => {
  it('has two languages and lessons, in either version', async () => {
    const side = (id, text) => `<translation id="${id}"><text>${text}</text></translation>`;
    const lessons = '<lessons><container><name>Birds</name><entry id="7"/></container></lessons>';
    const version2 = `<kvtml version="2.0"><entries><entry id="7">${side(0, 'owl')}${side(1, 'Eule')}</entry></entries>${lessons}</kvtml>`;
    const version1 =
      '<!DOCTYPE kvtml SYSTEM "kvoctrain.dtd"><kvtml><lesson><desc no="1">Birds</desc></lesson><e m="1"><o>owl</o><t>Eule</t></e></kvtml>';
    for (const xml of [version1, version2]) expect(await brief(xml)).toEqual(['owl/Eule/Birds']);
  });
});

describe('H5P', () => {
  const blanks = { questions: ['<p>An *owl/owlet:a bird* eats *mice*.</p><p>Water is *H2O*.</p>'] };

  it('Fill in the Blanks, whatever the size of its code', async () => {
    expect(
      await brief(h5p('H5P.Blanks', blanks, { 'H5P.Blanks-1.14/code.js': new Uint8Array(6e6) })),
    ).toEqual(['owl/An ____ eats mice. (a bird) =owlet', 'mice/An owl eats ____.', 'H2O/Water is ____.']);
  });

  it('Flashcards and Crossword, also in a Column', async () => {
    const parts = [
      ['H5P.Flashcards 1.7', { cards: [{ text: 'Hoots', answer: 'owl', image: { path: 'images/a.png' } }] }],
      ['H5P.Essay 1.5', { taskDescription: 'Write.' }],
      ['H5P.Crossword 0.5', { words: [{ clue: 'Cats &amp; dogs', answer: 'pets' }] }],
    ];
    const column = { content: parts.map(([library, params]) => ({ content: { library, params } })) };
    expect(await brief(h5p('H5P.Column', column, { 'content/images/a.png': 'picture' }))).toEqual([
      'owl/Hoots +picture',
      'pets/Cats & dogs',
      '2:other-content',
    ]);
  });
});

describe('a zip', () => {
  const huge = new Uint8Array(6e6);
  const ods = (rows) =>
    zip({
      mimetype: 'application/vnd.oasis.opendocument.spreadsheet',
      'content.xml': `<document><body><spreadsheet><table>${rows}</table></spreadsheet></body></document>`,
    });
  const repeated = (rows, columns) =>
    `<table-row number-rows-repeated="${rows}"><table-cell number-columns-repeated="${columns}"><p>cat</p></table-cell></table-row>`;

  it.each([
    ['zip-cut-short', file('office/tables.docx').subarray(0, 3000)],
    ['zip-unknown', zip({ 'ppt/presentation.xml': '<presentation/>' })],
    ['zip-anki', zip({ 'collection.anki2': '' })],
    ['zip-damaged', zip({ 'word/document.xml': '<document><body>' })],
    ['h5p-unknown', h5p('H5P.Essay', {})],
    ['list-too-big', zip({ 'word/document.xml': huge })],
    ['list-too-big', zip({ 'content.xml': huge })],
    ['list-too-big', zip({ 'h5p.json': '{}', 'content/content.json': huge })],
    ['list-too-long', ods(repeated(1e9, 1))],
    ['xlsx-too-wide', ods(repeated(1, 1e9))],
  ])('is refused as %s', async (code, data) => {
    expect(await refusal(data)).toBe(code);
  });
});
