import { describe, expect, it } from 'vitest';
import { importList } from '../../src/list-readers';
import { loadList } from '../../src/lists/load';
import kinds from '../fixtures/lists/kinds/expected.json';
import { brief, briefly, file } from './list-brief';

const inGame = (text) => loadList({ text, lang: 'en' }, undefined, async () => importList);

describe.each(Object.entries(kinds).filter(([, { entries }]) => entries))('%s', (name, { entries }) => {
  it('is read with no doubt', async () => {
    const result = await importList(file(`kinds/${name}`), { name });
    expect(result.entries).toStrictEqual(entries);
    expect(result.problems.filter(({ code }) => !/^(heading|unused-column)$/.test(code))).toEqual([]);
  });

  it('gives the same in a game', async () => {
    expect((await inGame(String(file(`kinds/${name}`)))).entries).toStrictEqual(entries);
  });
});

it('a row with no tab in a ragged table is left out and reported, and a pronunciation is a note', async () => {
  const lines = await brief(file('kinds/ragged-tabs.txt'));
  expect([lines.length, lines[0], lines.at(-1)]).toEqual([6, 'calm/平静的，镇定的 ([kɑːm])', '4:heading']);
});

describe('what a file states', () => {
  it.each([
    // Headers in many languages.
    ['Parola;Significato\ngatto;felino', ['gatto/felino']],
    ['Слово\tПеревод\nкот\tcat', ['кот/cat']],
    ['意味,単語\ncat,猫', ['猫/cat']],
    ['Nghĩa,Từ,Phiên âm\ncon mèo,cat,kat', ['cat/con mèo (kat)']],
    ['engelska,svenska\ncat,katt', ['cat/katt']],
    ['english,arabic\nEnglish,Egyptian Arabic\ncat,قط', ['cat/قط']],
    ['Hanzi,Pinyin,English\n猫,māo,cat', ['猫/cat (māo)']],
    // A header in a script of its own, whatever it says.
    [
      'ቃል,ትርጉም\ncat,pet\nowl,bird\nhen,fowl\nfox,dog\nelk,deer',
      ['cat/pet', 'owl/bird', 'hen/fowl', 'fox/dog', 'elk/deer'],
    ],
    // Weeks and groups.
    [
      'Woche,Gruppe,Wort\n1,Rot,Hund\n,,Maus\n2,Rot,Haus\n,,Baum',
      ['Hund//Woche 1 – Rot', 'Maus//Woche 1 – Rot', 'Haus//Woche 2 – Rot', 'Baum//Woche 2 – Rot'],
    ],
    ['Mot,Groupe,Semaine\nsol,A,1\nmer,B,1', ['sol//Semaine 1 – A', 'mer//Semaine 1 – B']],
    ['Semana,Grupo,Palabra\n1,A,sol\n1,B,mar', ['sol//Semana 1 – A', 'mar//Semana 1 – B']],
    [
      'Semana,Vermelho,Azul\n1,sol,mar\n2,rio,céu',
      [
        'sol//Semana 1 – Vermelho',
        'mar//Semana 1 – Azul',
        'rio//Semana 2 – Vermelho',
        'céu//Semana 2 – Azul',
      ],
    ],
    [
      'الأسبوع 1\nباب\nبيت\nقلم\nالأسبوع 2\nبحر\nنهر\nجبل',
      [
        'باب//الأسبوع 1',
        'بيت//الأسبوع 1',
        'قلم//الأسبوع 1',
        'بحر//الأسبوع 2',
        'نهر//الأسبوع 2',
        'جبل//الأسبوع 2',
      ],
    ],
    // Gaps.
    [
      'The {cat} sat on the {mat}.\nAn *owl/barn owl:a bird* hoots.',
      [
        'cat/The ____ sat on the mat.',
        'mat/The cat sat on the ____.',
        'owl/An ____ hoots. (a bird) =barn owl',
      ],
    ],
    [
      'Il [dort], je crois.\tHe sleeps\nTu [manges] bien.\tYou eat',
      ['dort/Il ____, je crois. (He sleeps)', 'manges/Tu ____ bien. (You eat)'],
    ],
    ['run [v]\tcourir\nto look up [phr]\tchercher', ['run/courir (v)', 'to look up/chercher (phr)']],
    // Separators of the author's own.
    [
      'a hot potato////a problem\na couch potato////a lazy/idle person',
      ['a hot potato/a problem', 'a couch potato/a lazy/idle person'],
    ],
    ['gato@cat\nperro@dog: a pet\nlobo@wolf', ['gato/cat', 'perro/dog: a pet', 'lobo/wolf']],
    ['Hiragana,English\nあお,blue\nあか,red', ['あお/blue', 'あか/red']],
    [
      'No.,Word,Meaning,,,Word,Meaning\n,cat,pet,,,owl,bird\n,dog,hound,,,hen,fowl',
      ['cat/pet', 'dog/hound', 'owl/bird', 'hen/fowl'],
    ],
    ['- sol\n\n> sun\n> daylight\n\n- mar\n\n> sea', ['sol/sun; daylight', 'mar/sea']],
    ['* **go _went gone_** `ir`\n* **see _saw seen_** `ver`', ['go went gone/ir', 'see saw seen/ver']],
    [
      '- [Pets](#pets)\n- [Wild birds](birds.md)\n- [Fish](#fish)\n\n| Word | Clue |\n|---|---|\n| cat | pet |',
      ['cat/pet', '1:prose', '2:prose', '3:prose'],
    ],
    [
      '| cat: pet | owl: bird |\n|---|---|\n| elk: deer | cod: fish |\n| ant: insect | asp: snake |',
      ['cat/pet', 'owl/bird', 'elk/deer', 'cod/fish', 'ant/insect', 'asp/snake'],
    ],
    ['gato#cat\nperro#dog', ['gato/cat', 'perro/dog']],
    ['---\nlayout: post\ntitle: Pets\n---\n- chat → cat\n- chien → dog', ['chat/cat', 'chien/dog']],
    [
      'Volcanoes - key vocabulary\n\nmagma - molten rock\nvent - the way out',
      ['magma/molten rock', 'vent/the way out', '1:heading'],
    ],
    ['Week,Word 1,Word 2,Word 3\n1,knee,knit,knot', ['knee//1', 'knit//1', 'knot//1']],
    [
      'No.,Spelling,What it means\n1,isle,small land\n2,beat,a pulse\n3,vast,very big\n,Total: 3 words,',
      ['isle/small land', 'beat/a pulse', 'vast/very big', '5:heading'],
    ],
    [
      'Name: ______  Date: ______\nsource: a start\ndelta: an end\nbank: a side',
      ['source/a start', 'delta/an end', 'bank/a side', '1:heading'],
    ],
    // Anki's whole cards.
    [
      '#separator:tab\n#html:true\nA bird\t"A bird\n\n<hr id=""answer"">\n\nowl"\nA pet\tA pet<hr id=answer>cat',
      ['owl/A bird', 'cat/A pet'],
    ],
    // Markdown.
    [
      '# Words\n\nLearn these by Friday.\n\n## Pets\n\n| Word | Clue |\n|---|---|\n| **cat** | a \\| pet |\n\n## Birds\n\nMeaning | Word\n:-- | --:\nhoots | `owl`',
      ['cat/a | pet/Pets', 'owl/hoots/Birds', '3:prose'],
    ],
    [
      '## mist\nA thin cloud near the ground\n## frost\nIce that forms on the grass\n## hail\nSmall balls of falling ice\nIt can hurt',
      [
        'mist/A thin cloud near the ground',
        'frost/Ice that forms on the grass',
        'hail/Small balls of falling ice',
        '7:prose',
      ],
    ],
    // Columns that are no words.
    [
      'u1_01|cat|kæt|猫\nu1_02|owl|aʊl|鸮\nu1_03|hen|hɛn|鸡',
      ['cat/猫 (kæt)', 'owl/鸮 (aʊl)', 'hen/鸡 (hɛn)'],
    ],
    ['pera (pear)\nsedano (celery)\ngonna (skirt)', ['pera/pear', 'sedano/celery', 'gonna/skirt']],
    ['fish=fisk\t\ncat=katt\ndog=hund\t', ['fish/fisk', 'cat/katt', 'dog/hund']],
    ['caf&eacute;\nR&amp;D', ['café', 'R&D']],
  ])('%j', async (text, wanted) => {
    expect(await brief(text)).toEqual(wanted);
  });
});

it('pairs lines under a title where only every other one has capitals', async () => {
  const pairs =
    'dog/Hund cat/Katze run/laufen owl/Eule sea/Meer eat/essen day/Tag hat/Hut cow/Kuh tree/Baum new/neu'.split(
      ' ',
    );
  const { entries } = await importList(`Vokabeln:\n${pairs.join('\n').replaceAll('/', '\n')}`);
  expect(entries.map(briefly)).toEqual(pairs);
});

describe('the check of the result', () => {
  const times = (count, line) =>
    Array.from({ length: count }, (_, at) => line(String.fromCharCode(97 + at), at)).join('\n');

  it.each([
    ['long-answers', times(3, (end) => `${'we walked and '.repeat(6)}ran${end}`)],
    ['many-repeats', times(9, (_, at) => `word${'ab'[at % 2]}`)],
    ['many-repeats', times(9, (end) => `Translate\tword${end}`).replace(/^/, 'Word\tClue\n')],
    ['many-categories', times(9, (end) => `# The part that has word ${end}\n- word${end}`)],
    ['marked-answers', times(4, (end) => `Fill ___ in ${end}`)],
    ['odd-row', `- word\n- Week 2\n${times(6, (end) => `- word${end}`)}`],
  ])('says %s where no reading passes', async (code, text) => {
    expect((await importList(text)).problems.map((problem) => problem.code)).toContain(code);
  });

  it('shows a guess that changes no word as an assumption, and does not ask', async () => {
    const { entries, problems, alternatives } = await importList('cat,Pets\ndog,Pets\nowl,Birds\nhen,Birds');
    expect([entries.map(briefly)[0], problems]).toEqual(['cat//Pets', []]);
    expect(alternatives.map(({ id, entries }) => `${id} ${briefly(entries[0])}`)).toEqual([
      'no-category cat/Pets',
    ]);
  });

  it('leaves out only a row that repeats both a word and its clue', async () => {
    expect(await brief('word,clue\nbat,flies\nbat,hits\nbat,flies')).toEqual([
      'bat/flies',
      'bat/hits',
      '4:repeat',
    ]);
  });
});
