import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { importList } from '../../src/list-readers';
import expected from '../fixtures/lists/expected.json';
import { brief, file, folder, refusal } from './list-brief';
import { claiming, inCodePage, workbook } from './list-files';

const masterFiles = Object.fromEntries(
  readdirSync(new URL('master', folder)).map((name) => [name, file(`master/${name}`)]),
);

describe('the sample lists', () => {
  it.each(Object.entries(expected))('%s', async (name, { entries, problemLines, options }) => {
    const result = await importList(file(name), {
      name: name.split('/').pop(),
      files: masterFiles,
      ...options,
    });
    expect(result.entries).toStrictEqual(entries);
    expect(result.problems.map(({ line }) => line)).toEqual(problemLines);
  });
});

describe('text', () => {
  it.each([
    ['a; "b; c"; d,e', ['a', 'b; c', 'd,e']],
    ['"Ready, steady", go\n', ['Ready, steady', 'go']],
    ['猫、犬、鳥', ['猫', '犬', '鳥']],
    ['tiger | a cat, with stripes', ['tiger/a cat, with stripes']],
    ['delta - where it ends, by the sea', ['delta/where it ends, by the sea']],
    ['• cat\n• dog', ['cat', 'dog']],
    ['chat\u00a0-\u00a0cat\nloup\u00a0-\u202fwolf', ['chat/cat', 'loup/wolf']],
    ['```csv\ncat,pet\n??,dozen\n```\n', ['cat/pet', '3:no-letter']],
    ['100 - ten tens\n12 - a dozen', ['100/ten tens', '12/a dozen']],
    ['100 | ten tens', ['100/ten tens']],
    ['7 - cat\n8 - dog', ['cat', 'dog']],
    ['1001,cat\n1007,dog', ['cat', 'dog']],
    ['cat,pet\n12,dozen', ['cat/pet', '12/dozen']],
    ['100, 200', ['100', '200']],
    ['also - auch\nnote - Notiz', ['also/auch', 'note/Notiz']],
    ['```json\n["cat"]\n```', ['cat']],
    ['Words,\ncat,pet\nowl,bird', ['cat/pet', 'owl/bird']],
    [',word,clue\n0,cat,pet\n1,owl,bird', ['cat/pet', 'owl/bird']],
    ['- cat\ndog\n- owl', ['cat', 'dog', 'owl']],
    ['1) cat - pet\n2) owl - bird', ['cat/pet', 'owl/bird']],
    ['Week 3\n1. cat\n2. dog', ['cat', 'dog', '1:heading']],
    ['Spelling week 3\n\ncat\ndog', ['cat', 'dog', '1:heading']],
    ['Words\ncat\ndog', ['cat', 'dog']],
    ['answer\nquestion', ['answer', 'question']],
    ['cat,\ndog,\nowl', ['cat', 'dog', 'owl']],
    ['cat: pet; furry\nowl: bird; wise', ['cat/pet; furry', 'owl/bird; wise']],
    ['cat, small, furry\ndog, loyal\nowl, wise', ['cat/small, furry', 'dog/loyal', 'owl/wise']],
    ['cat\tpet\ndog\nowl\tbird', ['cat/pet', 'dog', 'owl/bird']],
    ['cat = pet\ndog\nowl = bird', ['cat/pet', 'dog', 'owl/bird']],
    ['key - opens a door\ncat - a pet', ['key/opens a door', 'cat/a pet']],
    ['puzzle - a jigsaw\ncat - a pet', ['puzzle/a jigsaw', 'cat/a pet']],
    [
      'hot,cold\nup,down\nquestion,answer\nday,night',
      ['hot/cold', 'up/down', 'question/answer', 'day/night'],
    ],
    ['hot,cold\nquestion,answer\nday,night', ['hot/cold', 'question/answer', 'day/night', '2:ambiguous']],
    ['big - large,huge\nmille - 1,000', ['big/large,huge', 'mille/1,000']],
    ['cat – a pet\nowl - a bird – wise', ['cat/a pet', 'owl/a bird – wise']],
    ['cat- a pet\nowl -a bird', ['cat/a pet', 'owl/a bird']],
    ['word,topic\ncat,Pets\ncat,pets', ['cat//Pets', '3:repeat']],
    ['sep=;\r\ncat, big;pet\r\n', ['cat, big/pet']],
    ['word,clue\ncat,"two\nlines"\n??,x', ['cat/two lines', '4:no-letter']],
    [
      '"Hello" there,greeting\nowl,"bird\ncat,pet',
      ['"Hello" there/greeting', 'owl/"bird', 'cat/pet', '2:unclosed'],
    ],
    ['Réponse;Catégorie;Notes\nchat;Animaux;x', ['chat//Animaux']],
    ['الكلمة,الفئة\nقط,حيوانات', ['قط//حيوانات']],
    ['Question,Answer\nHoots,owl', ['owl/Hoots']],
    ['French,Clue\nchat,cat', ['chat/cat']],
    ['1,2024-01-05,cat,pet\n2,2024-01-06,owl,bird', ['cat/pet', 'owl/bird']],
    ['cat,5\ndog,5\nowl,3', ['cat', 'dog', 'owl']],
    ['cat,dog,owl\nhen,pig,cow', ['cat/dog', 'hen/pig', '1:ambiguous', '1:unused-column']],
    ['[noun] tree\n[verb] run', ['[noun] tree', '[verb] run']],
    ['[\n"cat",\n{"Term": "<b>", "hint": 3},\n"?",\n"cat"]', ['cat', '<b>/3', '4:no-letter', '5:repeat']],
    ['{"a": ["cat"], "a": ["dog"]}', ['cat//a', 'dog//a']],
    ['{"2": ["b"], "1": ["a"]}', ['b//2', 'a//1']],
    ['e\u0301te\u0301  \u00a0 chaud\u200b\rhiver\r\nmai', ['été chaud', 'hiver', 'mai']],
    [
      `${'a'.repeat(200)}|x\n${'a'.repeat(201)}|y\nb|${'c'.repeat(2001)}`,
      [`${'a'.repeat(200)}/x`, '2:answer-too-long', '3:clue-too-long'],
    ],
  ])('reads %j', async (text, result) => {
    expect(await brief(text)).toEqual(result);
  });

  it('lets `columns` override all guessing', async () => {
    expect(await brief('Easy come, easy go', { columns: 'answer' })).toEqual(['Easy come, easy go']);
    expect(await brief('x,pet,cat,Home', { columns: '-,clue,answer,category' })).toEqual(['cat/pet/Home']);
    expect(await refusal('cat', { columns: 'clue,colour' })).toBe('list-bad-columns');
  });

  it('says what it assumed', async () => {
    expect((await importList(file('excel-german.csv'))).assumed).toEqual({
      encoding: 'windows-1252',
      separator: ';',
      columns: ['category', 'answer'],
    });
  });

  it('keeps a picture’s address, but no other kind', async () => {
    const { entries, problems } = await importList('word,picture\ncat,pets/cat.png\nowl,javascript:alert(1)');
    expect([entries, problems[0].code]).toEqual([
      [{ answer: 'cat', image: 'pets/cat.png' }, { answer: 'owl' }],
      'bad-image',
    ]);
  });

  it('reports letters that were read in the wrong code page', async () => {
    expect((await brief(inCodePage('кошка', 'windows-1251'))).at(-1)).toBe('1:encoding');
  });

  it('never quotes an answer in a problem', async () => {
    expect(JSON.stringify((await importList('word\nsecret\nsecret')).problems)).not.toContain('secret');
  });
});

describe('F11: a master list', () => {
  it('finds a file by its own name, reports a missing one, and plays the rest', async () => {
    const { entries, problems } = await importList('Pets, zoo.csv\nplanets\nBird.txt', {
      columns: 'file',
      files: { 'Zoo.CSV': 'cat\n??', 'Bird.txt': 'owl' },
    });
    expect(entries).toEqual([
      { answer: 'cat', category: 'Pets' },
      { answer: 'owl', category: 'Bird' },
    ]);
    expect(problems).toMatchObject([
      { line: 2, code: 'category-missing' },
      { file: 'zoo.csv', line: 2 },
    ]);
  });
});

describe('xlsx', () => {
  it('makes each of several sheets a category, and keeps row numbers', async () => {
    const book = workbook({
      Pets: [['My list'], [], ['Word', 'Clue'], ['cat', 'purrs'], ['?', 'seven']],
      Empty: [],
      Numbers: [
        ['un', 1],
        ['deux', 2.5],
      ],
    });
    expect(await brief(book)).toEqual(['cat/purrs/Pets', 'un/1/Numbers', 'deux/2.5/Numbers', '5:no-letter']);
    expect(await brief(workbook({ Sheet1: [['cat'], ['a, b']] }))).toEqual(['cat', 'a, b']);
  });

  it('refuses one that unpacks past the limit, whatever size it claims', async () => {
    const bomb = workbook({ Sheet1: [['cat']] }, { 'xl/padding.xml': new Uint8Array(6_000_000) });
    for (const zip of [bomb, claiming(workbook({ Sheet1: [['cat']] }), 2 ** 30)])
      expect(await refusal(zip)).toBe('list-too-big');
    expect(await refusal(claiming(bomb, 10))).toBe('zip-damaged');
  });

  it('refuses one whose far-off cell would fill the memory', async () => {
    const sheet =
      '<worksheet><sheetData><row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData></worksheet>';
    expect(await refusal(workbook({ Sheet1: [] }, { 'xl/worksheets/sheet0.xml': sheet }))).toBe(
      'xlsx-too-wide',
    );
  });
});

describe('a glossary', () => {
  it('never expands an entity', async () => {
    const xml = `<?xml version="1.0"?><!DOCTYPE GLOSSARY [<!ENTITY a "expanded"><!ENTITY b SYSTEM "other.xml">]>
      <GLOSSARY><INFO><NAME>G</NAME><ENTRIES><ENTRY><CONCEPT>cat</CONCEPT><DEFINITION>&a; &b;</DEFINITION></ENTRY></ENTRIES></INFO></GLOSSARY>`;
    expect(await brief(xml)).toEqual(['cat/&a; &b;/G']);
  });
});

describe('refusals', () => {
  const words = (count) => Array.from({ length: count }, (_, at) => `w${at}`).join('\n');

  it.each([
    ['list-empty', ' \n\n'],
    ['list-empty', '???\n!!!'],
    ['list-bad-json', '["cat", "dog"'],
    ['list-too-big', 'é'.repeat(3_000_000)],
    ['list-too-long', words(50_001)],
    ['list-too-long', 'a,'.repeat(60_000)],
    ['accepted', words(50_000)],
    ['list-not-text', Buffer.from('%PDF-1.7 x')],
    ['list-not-text', Buffer.from('café,A place for coffee\ntiger,Has stripes\0\nowl,It hoots')],
    ['xls-old', Buffer.from([0xd0, 0xcf, 0x11, 0xe0])],
    ['zip-cut-short', workbook({ Sheet1: [['cat']] }).subarray(0, 200)],
    ['list-web-page', '<!DOCTYPE html><p>Not found'],
    ['xml-unknown', '<?xml version="1.0"?><rss/>'],
    ['xml-cut-short', file('glossary.xml').subarray(0, 250)],
    ['not-a-list', undefined],
  ])('%s', async (code, data) => {
    expect(await refusal(data)).toBe(code);
  });

  it('names the limit of a master list', async () => {
    await expect(importList(words(201), { name: 'MASTER.TXT' })).rejects.toThrow('200 categories');
  });
});
