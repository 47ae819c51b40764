import { describe, expect, it } from 'vitest';
import { SAMPLE_RATE, speechIn, wavOf } from '../../src/builder/recorder/wav';
import { adviceFor } from '../../src/builder/output/advice';
import { optionOf } from '../../src/builder/output/published';
import { blanksOf } from '../../src/builder/paper/blanks';
import { readRecords } from '../../src/builder/storage/migration';
import { translator } from '../../src/builder/translate';
import { waitingFiles } from '../../src/builder/words/placing';
import { openOffers } from '../../src/builder/words/read-source';
import { MAX_BYTES, sizeOf } from '../../src/builder/words/review';
import { file, newBrowser, picture } from './builder-tab.js';
import { inCodePage } from './list-files';

const t = translator();
const openTab = () => newBrowser().open();
const reread = (tab, choices, at = 0) => tab.edit('reread', { source: tab.activity.sources[at].id, choices });
const picturesOf = ({ activity }) =>
  activity.rows.map(({ image }) => activity.files.find(({ ref }) => ref === image)?.name);
const answersOf = ({ context }) => context.question.answers.map(({ id }) => id);
const SWAPPED = { columns: ['clue', 'answer'] };

describe('a source', () => {
  it('can be read another way after edits and a reload, and the edits follow their texts', async () => {
    const tab = await openTab();
    await tab.drop([file('pets.csv', 'purs,cat\nbarks,dog\nhoots,owl')]);
    await tab.type(0, 'purrs');
    await tab.edit('removeRow', { row: tab.activity.rows[1].id });
    await tab.add('hen').then(() => tab.drop([picture('hoots.png')]));
    await tab.edit('removeMedium', { row: tab.activity.rows[1].id, medium: 'image' });
    await tab.reload();
    expect((await reread(tab, SWAPPED)).words).toEqual(['cat/purrs', 'owl/hoots', 'hen']);
  });

  it('keeps an edited row that the new reading has no place for', async () => {
    const tab = await openTab();
    await tab.paste('cat - purrs\ndog - barks');
    await tab.type(0, 'kitten');
    expect((await reread(tab, { columns: ['answer'] })).words).toEqual([
      'cat - purrs',
      'dog - barks',
      'kitten/purrs',
    ]);
  });

  it('keeps a correction while its text grows, and does not pass it to the next list', async () => {
    const tab = await openTab();
    await tab.paste('purrs;cat\nbarks;dog').then(() => reread(tab, SWAPPED));
    expect((await tab.paste('purrs;cat\nbarks;dog\nhoots;owl')).words.at(-1)).toBe('owl/hoots');
    expect((await tab.paste('sol;sun\nmar;sea')).words).toEqual(['sol/sun', 'mar/sea']);
  });

  it('keeps its file’s name as the category when the language changes', async () => {
    const tab = await openTab();
    const cyrillic = (name) =>
      file(name, inCodePage(`кошка ${name[5]}\tIt is on the mat\nсторона\tIt is in the cup`, 'windows-1251'));
    await tab.drop(['Unit 1.txt', 'Unit 2.txt', 'Unit 3.txt'].map(cyrillic), 'add');
    await tab.edit('option', { name: 'lang', value: 'fr' });
    expect(tab.activity.rows.map(({ category }) => category.at(-1)).join('')).toBe('112233');
    expect(tab.activity.rows.at(-1).answer).toBe('ñòîðîíà');
    await tab.edit('option', { name: 'lang', value: 'ru' });
    expect(tab.activity.rows.at(-1).answer).toBe('сторона');
  });

  it('becomes rows where it is pasted into a word, and fills down where it is pasted into a clue', async () => {
    const tab = await openTab();
    await tab.paste('cat\nfox');
    await tab.edit('pasteInCell', { row: tab.activity.rows[0].id, cell: 'answer', text: 'dog\r\nowl\r\n' });
    await tab.edit('pasteInCell', { row: tab.activity.rows[1].id, cell: 'clue', text: 'barks\nhoots\n' });
    expect(tab.words).toEqual(['cat', 'dog/barks', 'owl/hoots', 'fox']);
  });
});

describe('a corrected file', () => {
  const CORRECTED = [file('pets.csv', 'cat,purrs\ndog,barks\nowl,hoots\nfox,is sly')];
  async function withOldFile() {
    const tab = await openTab();
    await tab.drop([file('pets.csv', 'cat,purs\ndog,barks\nowel,hoots'), picture('cat.png')]);
    await tab.type(1, 'wags its tail', 'clue');
    await tab.add('hen');
    return tab;
  }

  it('updates the list, and keeps her rows, edits and pictures', async () => {
    const tab = await withOldFile();
    expect(answersOf(await tab.drop(CORRECTED))).toEqual(['update', 'each', 'add', 'replace']);
    await tab.send('ANSWER', { answer: 'update' });
    expect(tab.words).toEqual(['cat/purrs', 'dog/wags its tail', 'owl/hoots', 'fox/is sly', 'hen']);
    expect([picturesOf(tab)[0], tab.activity.sources.length]).toEqual(['cat.png', 1]);
  });

  it('replaces the list', async () => {
    const tab = await withOldFile();
    expect((await tab.drop(CORRECTED, 'replace')).words).toEqual([
      'cat/purrs',
      'dog/barks',
      'owl/hoots',
      'fox/is sly',
    ]);
  });

  it('finds the activities that were split from it, wherever it is dropped', async () => {
    const tab = await openTab();
    const week = (name, word) => file(name, `word,category\ncat,Red\ndog,Red\nowl,Blue\n${word},Blue`);
    await tab.drop([week('Week 1.csv', 'fx'), file('Week 2.txt', 'sun')], 'split');
    await tab.drop([week('Week 1.csv', 'fox')], 'update');
    expect(tab.library.map(({ rows }) => rows.map(({ answer }) => answer).join())).toEqual([
      'cat,dog',
      'owl,fox',
      'sun',
    ]);
  });
});

describe('a sheet of groups that is read another way, and back', () => {
  const SHEET = 'Week,Red,Blue,Green\n1,cat,owl,elk\n1,dog,fox,ram\n2,pig,bee,ant\n2,cow,fly,hen';
  const readAs = (tab, id) =>
    tab.edit('reread', { source: tab.activity.sources[0].id, choices: { prefer: [id] } });

  it('brings back no word that she changed', async () => {
    const tab = await openTab().then((tab) => tab.paste(SHEET));
    await tab.type(1, 'yak');
    await readAs(tab, 'rows').then(() => readAs(tab, 'groups'));
    expect(tab.words.toSorted().join()).toBe('ant,bee,cat,cow,dog,elk,fly,fox,hen,pig,ram,yak');
  });

  it('leaves an activity that was split from it as it is, and says why', async () => {
    const tab = await openTab().then((tab) => tab.paste(SHEET));
    const offered = () => openOffers(tab.activity.sources[0]).map(({ id }) => id);
    expect(offered()).toContain('rows');
    await tab.send('ORGANISE', { command: 'split', ids: [tab.activity.id] });
    expect(offered()).not.toContain('rows');
    await tab.type(0, 'yak').then(() => readAs(tab, 'rows'));
    expect(tab.words).toEqual(['yak', 'dog']);
    expect(tab.activity.sources[0].notes.refusal.values).toEqual({ name: 'Week 1 – Red' });
    await readAs(tab, 'groups');
    expect([tab.words, tab.activity.sources[0].notes.refusal]).toEqual([['yak', 'dog'], undefined]);
  });
});

describe('pictures', () => {
  const NAMES = ['Otter (1).JPG', 'river-bank.png', 'ELEVE.png', 'WhatsApp Image 2026-03-01 at 09.12.jpeg'];
  const WORDS = 'otter\nriver bank\nélève\nfox';

  it.each(['before', 'after'])('that come %s their words join them, and the rest wait', async (order) => {
    const tab = await openTab();
    const steps = [() => tab.drop(NAMES.map((name) => picture(name))), () => tab.paste(WORDS)];
    for (const step of order === 'before' ? steps : steps.reverse()) await step();
    expect([tab.words.join('\n'), picturesOf(tab)]).toEqual([WORDS, [...NAMES.slice(0, 3), undefined]]);
    expect(waitingFiles(tab.activity).map(({ name }) => name)).toEqual(NAMES.slice(3));
  });

  it('become words only when she asks, and never by a camera’s name', async () => {
    const tab = await openTab();
    await tab.drop(NAMES.map((name) => picture(name)));
    await tab.edit('rowsForFiles', { files: tab.activity.files.map(({ id }) => id) });
    expect(tab.words.sort()).toEqual(['', 'ELEVE', 'Otter', 'river-bank']);
  });

  it('wait until a typed word is finished, and go to the row that they are dropped on', async () => {
    const tab = await openTab();
    await tab.drop([picture('cat.png')]).then(() => tab.add('x'));
    await tab.edit('cell', { row: tab.activity.rows[0].id, cell: 'answer', value: 'cat' });
    await tab.type(0, 'caterpillar').then(() => tab.add('cat'));
    await tab.add('dog');
    await tab.drop([picture('dog.png')], undefined, tab.activity.rows[0].id);
    expect(picturesOf(tab)).toEqual(['dog.png', 'cat.png', undefined]);
  });

  it('that a list names are flagged until they come', async () => {
    const tab = await openTab();
    const advice = () =>
      adviceFor(tab.activity)
        .map(({ text }) => t(text))
        .join();
    await tab.paste('word,clue,image\ncat,purrs,pics/Tom-1.png\nkitten,small,pics/Tom-1.png');
    expect(advice()).toMatch(/will not get these files.*Tom-1.png/);
    await tab.drop([picture('tom_1.jpg')]);
    expect([advice(), picturesOf(tab)]).toEqual(['', ['tom_1.jpg', 'tom_1.jpg']]);
  });

  it.each([
    [60_000, 0, /made smaller/],
    [320_000, 7, /wpd\.png does not fit/],
  ])('of %i bytes shrink to fit, and %i wait', async (bytes, waiting, message) => {
    const tab = await openTab();
    const words = Array.from(
      { length: 100 },
      (_, at) => `w${String.fromCharCode(97 + (at % 26), 97 + at / 26)}`,
    );
    await tab.paste(words.join('\n'));
    await tab.drop(words.map((word) => picture(`${word}.png`, bytes)));
    expect(tab.context.status.messages.map((text) => t(text)).join()).toMatch(message);
    expect([sizeOf(tab.activity.rows) <= MAX_BYTES, waitingFiles(tab.activity).length]).toEqual([
      true,
      waiting,
    ]);
    expect([(await tab.reload()).words.length, tab.activity.files.length]).toEqual([
      words.length,
      words.length,
    ]);
  });
});

describe('a recording', () => {
  it('loses its silence, and gets a WAV header that gives its length', () => {
    const samples = Float32Array.from({ length: SAMPLE_RATE * 3 }, (_, at) =>
      Math.floor(at / SAMPLE_RATE) === 1 ? 0.2 : 0.001,
    );
    const wav = Buffer.from(wavOf(speechIn(samples)));
    expect([wav.toString('latin1', 8, 16), wav.readUInt32LE(24), wav.readUInt32LE(40)]).toEqual([
      'WAVEfmt ',
      16_000,
      wav.length - 44,
    ]);
    expect((wav.length - 44) / 32_000).toBeCloseTo(1.3, 2);
    expect(speechIn(samples.slice(0, 1000))).toHaveLength(0);
  });
});

it('a worksheet shows punctuation, and every other letter where there is no clue', () => {
  const drawn = (...args) =>
    blanksOf(...args)
      .map((word) => word.map((sign) => sign || '_').join(''))
      .join(' ');
  expect([drawn('l’élève 2', true), drawn('a river', false)]).toEqual(['_’_____ _', '_ r_v_r']);
});

it('Swap turns a translation into a word with its other answers, with its language, and back again', async () => {
  const tab = await openTab();
  await tab.drop([file('words.csv', 'Word;Clue;Note\ngrand;big, large;adj.')]);
  await tab.edit('option', { name: 'lang', value: 'fr' });
  await tab.edit('option', { name: 'clue-lang', value: 'en' });
  const shown = ({ rows: [{ answer, also, note, clue }], options }) => [
    options.lang,
    answer,
    also,
    note,
    clue,
  ];
  await tab.edit('swap');
  expect(shown(tab.activity)).toEqual(['en', 'big', ['large'], undefined, 'grand (adj.)']);
  await tab.edit('swap');
  expect(shown(tab.activity)).toEqual(['fr', 'grand', undefined, 'adj.', 'big, large']);
});

it('Spell hides the length and allows no miss only in an activity that was stored when it did', () => {
  const rulesIn = (version) => {
    const { a } = readRecords([
      { version, id: 'a', game: 'fill-blanks', options: { spell: 'true' } },
    ]).records;
    return ['hide-length', 'misses'].map((name) => optionOf(a, name));
  };
  expect([3, 4, 5].map(rulesIn)).toEqual([
    ['true', '0'],
    ['true', '0'],
    [undefined, undefined],
  ]);
});
