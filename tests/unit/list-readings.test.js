import { describe, expect, it } from 'vitest';
import { importList } from '../../src/list-readers';
import { readDocument } from '../../src/list-readers/formats/document';
import { Judge } from '../../src/list-readers/judge';
import cases from '../fixtures/lists/cases/expected.json';
import { brief, briefly, file, refusal } from './list-brief';

const read = (name, options) =>
  importList(file(`cases/${name}`), { name: name.split('/').pop(), ...options });
const readings = ({ entries, alternatives }) =>
  [entries, ...alternatives.map((other) => other.entries)].map((list) => list.map(briefly));

describe('the hard cases', () => {
  it.each(Object.entries(cases))('%s', async (name, { entries, refusal }) => {
    const result = await read(name).catch((error) => error);
    if (refusal) expect(result.code).toBe(refusal);
    else if (entries) expect(result.entries).toStrictEqual(entries);
    else expect([...result.problems, ...result.alternatives]).not.toEqual([]);
  });

  it.each([
    ['alternate-lines.txt', ['harbour/n. 港口', 'borrow/v. 借', 'narrow/a. 狭窄的']],
    ['category-once.csv', ['rot', 'blau', 'gelb', 'braun'].map((word) => `${word}//Colours`)],
    [
      'three-groups.txt',
      expect.toSatisfy((words) => words.length === 9 && words[8] === 'conscience//Green group'),
    ],
    ['alternatives.txt', ['swim/move through water (to)', 'grey/between black and white =gray']],
    ['html-tags.txt', ['otter', 'heron']],
  ])('%s has its likely reading on offer', async (name, wanted) => {
    expect(readings(await read(name))).toContainEqual(wanted);
  });

  it('names the short row', async () => {
    expect((await read('anki-short-row.txt')).problems).toMatchObject([{ line: 5, code: 'short-row' }]);
  });

  it('reads an index of any name with the files beside it', async () => {
    const files = Object.fromEntries(
      ['Birds.txt', 'Tools.txt'].map((name) => [name, file(`cases/index/${name}`)]),
    );
    const words = ['robin//Birds', 'swan//Birds', 'hammer//Tools', 'saw//Tools'];
    expect(readings(await read('index/topics.txt', { files }))).toEqual([words, ['Birds', 'Tools']]);
    expect(await brief('Birds.txt\nTools.txt', { files })).toEqual(words);
  });

  it('takes the reading that is preferred without a doubt, and offers the way back', async () => {
    const [{ id, entries }] = (await read('alternatives.txt')).alternatives;
    const chosen = await read('alternatives.txt', { prefer: [id] });
    expect(chosen).toMatchObject({ entries, problems: [], alternatives: [{ id: 'as-written' }] });
  });
});

describe('a text', () => {
  it.each([
    // Headers, and first rows that are none.
    ['Word | Translation\ncat | gato', ['cat/gato']],
    ['Palabra | Significado\ngato | felino', ['gato/felino']],
    ['Français;Español\nchat;gato', ['chat/gato']],
    ['No.,Spelling word,Meaning (short),Page\n1,cat,pet,7', ['cat/pet']],
    ['Word,Definition in your own words,Remarks about this class\ncat,pet,private', ['cat/pet']],
    ['Word,My remarks about this class\ncat,Found it hard', ['cat']],
    ['Front\tBack\ncat\tpet', ['cat/pet']],
    [
      'solution\tA liquid with something in it\nsolute\tWhat dissolves',
      ['solution/A liquid with something in it', 'solute/What dissolves'],
    ],
    ['Phrase - A few words\nClause - It has a verb', ['Phrase/A few words', 'Clause/It has a verb']],
    [
      'French,français\nGerman,allemand\nItalian,italien',
      ['French/français', 'German/allemand', 'Italian/italien', '1:ambiguous'],
    ],
    [
      'Animal,Sound\ncow,moo\nowl,hoot',
      ['Animal/Sound', 'cow/moo', 'owl/hoot', '1:ambiguous', '1:ambiguous'],
    ],
    ['Word,Example\ncat,The cat sat down', ['cat/The cat sat down']],
    ['cat\ta pet; furry\tPets', ['cat/a pet; furry', '1:ambiguous', '1:unused-column']],
    ['English,French,German\ncat,chat,Katze', ['cat/chat', '2:unused-column']],
    ['Word,Clue\ncat,pet\nWord,Clue\nowl,bird', ['cat/pet', 'owl/bird']],
    ['Word,Clue,,Word,Clue\ncat,pet,,owl,bird\nhen,layer,,,', ['cat/pet', 'hen/layer', 'owl/bird']],
    ['| Word | Clue |\n|---|---|\n| cat | pet |', ['cat/pet']],
    // Separators.
    ['cat => pet\nowl => bird', ['cat/pet', 'owl/bird']],
    ['cat=pet\nowl=bird', ['cat/pet', 'owl/bird']],
    ['cat    a pet\nbarn owl    a bird', ['cat/a pet', 'barn owl/a bird', '1:ambiguous']],
    ['cat n. 猫\nice cream 冰淇淋', ['cat/n. 猫', 'ice cream/冰淇淋']],
    ['кошка cat\nсова owl', ['кошка/cat', 'сова/owl']],
    ['cat - a pet, owl - a bird', ['cat/a pet', 'owl/a bird']],
    ['cat\ta pet\nthat purrs;;owl\ta bird;;', ['cat/a pet that purrs', 'owl/a bird']],
    [
      'tiger\tA big cat\nwith stripes\nowl\tA bird',
      ['tiger/A big cat with stripes', 'owl/A bird', '2:ambiguous'],
    ],
    ['2 + 2 is four\nx-ray\nkm/h\nE=mc2\nNew York', ['2 + 2 is four', 'x-ray', 'km/h', 'E=mc2', 'New York']],
    // Structure.
    ['Pets:\ncat\ndog\nBirds:\nowl\nhen', ['cat//Pets', 'dog//Pets', 'owl//Birds', 'hen//Birds']],
    ['Pets\n1. cat\n2. dog\nBirds\n1. owl\n2. hen', ['cat//Pets', 'dog//Pets', 'owl//Birds', 'hen//Birds']],
    [
      'Pets\ncat\ndog\n\nBirds\nowl\nhen',
      ['cat//Pets', 'dog//Pets', 'owl//Birds', 'hen//Birds', '1:ambiguous'],
    ],
    ['Pets,\n,cat\n,dog\nBirds,\n,owl\n,hen', ['cat//Pets', 'dog//Pets', 'owl//Birds', 'hen//Birds']],
    ['cat\ndog\n\nowl\nhen\nI\nMonday', ['cat', 'dog', 'owl', 'hen', 'I', 'Monday']],
    ['Topic,Word\nPets,cat\n,dog\nBirds,owl\n,hen', ['cat//Pets', 'dog//Pets', 'owl//Birds', 'hen//Birds']],
    [
      'Pets: cat, dog, fish\nBirds: owl, hen, tit',
      ['cat//Pets', 'dog//Pets', 'fish//Pets', 'owl//Birds', 'hen//Birds', 'tit//Birds', '1:ambiguous'],
    ],
    [
      'Which bird hoots at night?\nowl\nWhich pet purrs?\ncat',
      ['owl/Which bird hoots at night?', 'cat/Which pet purrs?', '1:ambiguous'],
    ],
    ['Which bird hoots?,owl\nWhich pet purrs?,cat', ['owl/Which bird hoots?', 'cat/Which pet purrs?']],
    ['Week 1,Week 2\ncat,owl\ndog,hen', ['cat//Week 1', 'dog//Week 1', 'owl//Week 2', 'hen//Week 2']],
    ['Word,cat,owl,hen\nClue,pet,bird,layer', ['cat/pet', 'owl/bird', 'hen/layer', '1:ambiguous']],
    ['1 cat\n2 dog\n3 owl', ['cat', 'dog', 'owl', '1:ambiguous']],
    [
      '**atom**: a small part\n**ion:** it is charged\n**mole** an amount',
      ['atom/a small part', 'ion/it is charged', 'mole/an amount'],
    ],
    ['1. cat 3. owl\n2. dog\t4. hen', ['cat', 'owl', 'dog', 'hen']],
    ['Q: Hoots?\nA: owl\n\nQuestion 2: Purrs?\nAnswer: cat', ['owl/Hoots?', 'cat/Purrs?']],
    ['- Pets\n  - cat\n  - dog\n- Birds\n  - owl', ['cat//Pets', 'dog//Pets', 'owl//Birds']],
    ['- cat\n  - a pet\n- owl\n  - a bird', ['cat/a pet', 'owl/a bird']],
    ['١- كتاب\n٢- قلم', ['كتاب', 'قلم']],
    ['> cat\n> dog\n> owl\n\nSent from my phone', ['cat', 'dog', 'owl', '5:heading']],
    [
      'Dear all,\n\ncat\ndog\nowl\n\nThanks,\nYour teacher',
      ['cat', 'dog', 'owl', '1:ambiguous', '1:heading', '7:heading', '8:heading'],
    ],
    ['le chien ....... dog\nle chat ...... cat', ['le chien/dog', 'le chat/cat']],
    ['Country,Capital\nFrance,Paris\nSpain,Madrid', ['France/Paris', 'Spain/Madrid']],
    ['Name:\tClass:\ncat\tpet', ['cat/pet', '1:heading']],
    [
      'Osmosis: water moves\nacross a membrane\nEnzyme: it speeds\nup a reaction',
      ['Osmosis/water moves across a membrane', 'Enzyme/it speeds up a reaction', '2:ambiguous'],
    ],
    ['Easy come, easy go\nWaste not, want not', ['Easy come, easy go', 'Waste not, want not', '1:ambiguous']],
    // Where the plain reading is likely too, it is the one that is played.
    [
      'bat - animal\nbat - for cricket\nowl - bird',
      ['bat/animal', 'bat/for cricket', 'owl/bird', '1:ambiguous'],
    ],
    [
      'How are you?\nFine thanks\nWhere is it?\nOver there',
      ['How are you?', 'Fine thanks', 'Where is it?', 'Over there'],
    ],
    ['word,group\ncat,A\nowl,A', ['cat//A', 'owl//A']],
    [
      'apple\nbanana\nHappy birthday to you!\norange\npear',
      ['apple', 'banana', 'Happy birthday to you!', 'orange', 'pear'],
    ],
    ['Learn these for Friday.\napple\nbanana\npear', ['apple', 'banana', 'pear', '1:heading']],
    ['a polar bear | a white bear\nowl | hoots', ['a polar bear/a white bear', 'owl/hoots']],
    [
      'spy\nto bow\tsich verbeugen\nto kill\nwig\tPerücke',
      ['spy', 'to bow/sich verbeugen', 'to kill', 'wig/Perücke'],
    ],
    // A computing teacher's lists.
    ['<b> - bold text\n<i> - slanted text', ['<b>/bold text', '<i>/slanted text']],
    ['<html>\n<head>\n<body>', ['<html>', '<head>', '<body>']],
    ['["<b>bold</b>"]', ['<b>bold</b>']],
    ['a,x{=y}\nb,z', ['a/x{=y}', 'b/z']],
    // JSON.
    ['{"owl": "It hoots", "cat": "It purrs"}', ['owl/It hoots', 'cat/It purrs']],
    ['{"owl": {"definition": "It hoots"}}', ['owl/It hoots']],
    ['[["owl", "It hoots"], ["cat", "It purrs"]]', ['owl/It hoots', 'cat/It purrs']],
    ['[{"en": "owl", "es": "búho"}]', ['owl/búho']],
    ['[{"word": "owl", "meaning": "It hoots", "notes": "private"}]', ['owl/It hoots']],
    ['{"data": {"categories": [{"name": "Birds", "words": ["owl"]}]}}', ['owl//Birds']],
    ['{"title": "A", "tags": ["x"], "words": ["owl"]}', ['owl', '1:unused-list']],
    ['{"Phrases": ["at last"], "Birds": ["owl"]}', ['at last//Phrases', 'owl//Birds']],
    ['[{"question": "Hoots?", "options": ["cat", "owl"], "answer": "owl"}]', ['owl/Hoots?']],
    // Quiz sheets.
    [
      'Question,Answer 2,Answer 1,Correct\nHoots?,cat,owl,1.0\nPurrs?,cat,owl,2\n,,,s',
      ['owl/Hoots?', 'cat/Purrs?', '4:no-right-answer'],
    ],
    ['Question,Correct Answer,Incorrect Answer 1\nHoots?,owl,cat\n2 + 2?,4,5', ['owl/Hoots?', '4/2 + 2?']],
    [
      'Question,A,B,C,Answer\nHoots?,cat,owl,dog,B\nPet?,cat,owl,dog,"A,C"\nFlies?,x,y,z,',
      ['owl/Hoots?', 'cat/Pet? =dog', '4:no-right-answer'],
    ],
    ['Question,Answer 1,Answer 2,Correct\n1 + 1?,2,3,1\n2 + 1?,4,3,2', ['2/1 + 1?', '3/2 + 1?']],
  ])('%j', async (text, wanted) => {
    expect(await brief(text)).toEqual(wanted);
  });

  it.each([
    ["l'élève (m/f)", "l'élève (m/f)"],
    ['étudiant(e)', 'étudiant =étudiante'],
    ['amigo/a', 'amigo =amiga'],
    ['(to) practise / practice', 'practise (to) =practice'],
  ])('offers %s in parts', async (word, wanted) => {
    const { entries, alternatives } = await importList(`cat\n${word}`);
    expect([entries[1].answer, briefly(alternatives[0].entries[1])]).toEqual([word, wanted]);
    expect(alternatives[0].entries[1].answer).not.toMatch(/[(/]/);
  });
});

describe('a refusal', () => {
  it.each([
    ['[\n"cat",\n"dog"\n"owl"]', 4],
    ['{\n"a": ["cat",]\n}', 2],
    ['[\n“cat”]', 2],
    ['["cat"\n', 1],
  ])('of %j gives its line', async (text, line) => {
    await expect(importList(text)).rejects.toThrow(`not valid JSON at line ${line}.`);
  });

  it.each([
    ['list-too-wide', `${'1,'.repeat(100_000)}1\n${'2,'.repeat(100_000)}2`],
    ['accepted', `cat,pet${','.repeat(16_000)}\nowl,bird${','.repeat(16_000)}`],
    ['list-too-deep', '['.repeat(100_000)],
    ['list-too-deep', `<glossary>${'<b>'.repeat(100_000)}`],
    ['list-web-page', '<!-- saved -->\n<div><h1>Sign in</h1></div>'],
    ['list-empty', 'Word\tMeaning'],
  ])('is %s', async (code, text) => {
    expect(await refusal(text)).toBe(code);
  });
});

describe('weeks by groups', () => {
  const wanted = ['cat//Week 1 – Red', 'owl//Week 1 – Blue', 'pig//Week 2 – Red', 'bee//Week 2 – Blue'];

  it.each([
    ['a column of weeks', 'Week,Red,Blue\n1,cat,owl\n1,dog,fox\n1,hen,elk\n2,pig,bee\n2,cow,ant\n2,ram,fly'],
    [
      'a week written once',
      'Week,Red,Blue\nWeek 1,cat,owl\n,dog,fox\n,hen,elk\nWeek 2,pig,bee\n,cow,ant\n,ram,fly',
    ],
    [
      'headings under headings',
      'Week 1\nRed:\ncat\ndog\nhen\nBlue:\nowl\nfox\nelk\n\nWeek 2\nRed:\npig\ncow\nram\nBlue:\nbee\nant\nfly',
    ],
  ])('are each a list: %s', async (_, text) => {
    const { entries } = await importList(text);
    expect([entries.length, entries.map(briefly)]).toEqual([12, expect.arrayContaining(wanted)]);
  });

  it.each([
    ['one row a week', 'Week,Red,Blue\n1,cat,owl\n2,pig,bee\n3,hen,elk'],
    ['a week with no number', 'Week,Red,Blue\n1,cat,owl\n2,pig,bee\nHalf term,hen,elk'],
    ['a column of notes', 'Week,Red,Blue,Notes\n1,cat,owl,easy\n2,pig,bee,tested\n2,hen,elk,hard'],
  ])('are each a list, with %s', async (_, text) => {
    const { entries } = await importList(text);
    expect([entries.length, entries.map(briefly)]).toEqual([6, expect.arrayContaining(wanted)]);
  });

  it.each([
    ['a word a cell', '1,cat,owl,elk,test\n1,dog,fox,ram,\n2,pig,bee,ant,\n2,cow,fly,hen,'],
    ['a list in each cell', '1,"cat, dog","owl, fox","elk, ram",test\n2,"pig, cow","bee; fly","ant\nhen",'],
  ])('are each a list whatever three groups are called, with %s', async (_, rows) => {
    const { entries } = await importList(`Week,Owls,Foxes,Badgers,Notes\n${rows}`);
    expect([entries.length, entries.map(briefly)]).toEqual([
      12,
      expect.arrayContaining(['dog//Week 1 – Owls', 'fly//Week 2 – Foxes', 'hen//Week 2 – Badgers']),
    ]);
  });

  it('have nothing to play while only their header is there', async () => {
    await expect(importList('Week,Red group,Blue group')).rejects.toThrow('no word to play');
    for (const words of ['week,table,team', 'red team,blue team,green team'])
      expect(await brief(words)).toEqual(words.split(','));
  });

  it('are each a list, in a document with a table for each week', () => {
    const table = (...rows) => ({
      rows: rows.map((cells, at) => ({ line: at + 1, cells: cells.split(',') })),
    });
    const blocks = [
      { text: 'Week 1', kind: 'heading' },
      table('Red group,Blue group', 'cat,owl', 'dog,fox'),
      { text: 'Week 2', kind: 'heading' },
      table('Red group,Blue group', 'pig,bee', 'cow,ant'),
    ];
    expect(readDocument(blocks, {}, new Judge()).drafts.map(briefly)).toEqual(
      expect.arrayContaining(wanted.map((entry) => `${entry} group`)),
    );
  });

  it('are each a list under a title, with the weeks last', async () => {
    const text =
      'Spring\n\nRed,Blue,Week,\ncat,owl,1,\ndog,fox,1,\nhen,elk,1,\npig,bee,2,\ncow,ant,2,\nram,fly,2,';
    expect(await brief(text)).toEqual(expect.arrayContaining(wanted));
  });

  it.each(['Word,Clue', 'Word list,Clue list', 'English list,French list'])(
    'are not a table of %s by week',
    async (names) => {
      const text = `Week,${names}\n1,cat,chat\n1,dog,chien\n1,hen,poule\n2,pig,porc\n2,cow,vache\n2,ram,bouc`;
      expect((await brief(text))[0]).toMatch(/^cat\/chat/);
    },
  );
});
