import { describe, expect, it, vi } from 'vitest';
import { nextTitle } from '../../src/builder/library/titles';
import { writeWorkbook } from '../../src/builder/markbook/workbook';
import { pairRows } from '../../src/builder/words/pairing';
import { waitingFiles } from '../../src/builder/words/placing';
import { file, gameFile, heard, mediaOf, newBrowser, picture, said } from './builder-tab.js';
import { codeOf } from './result-codes.js';

const openTab = () => newBrowser().open();
const withList = (text = 'cat\ndog\nowl') => openTab().then((tab) => tab.paste(text));
const answersOf = ({ context }) => context.question.answers.map(({ id }) => id);

/** A file whose reading ends only when `finish` is called. */
function slowFile(name, text) {
  const slow = file(name, text);
  const held = new Promise((done) => (slow.finish = done));
  slow.arrayBuffer = () => held.then(() => new Blob([text]).arrayBuffer());
  return slow;
}

describe('while a drop is read', () => {
  const WRONG = file('broken.json', '{"classroomGamesLibrary":1,"activ');

  it('its progress takes the place of the last one’s error', async () => {
    const tab = await openTab().then((tab) => tab.drop([WRONG]));
    expect(tab.context.status.isError).toBe(true);
    const right = slowFile('pets.txt', 'cat\ndog'.padEnd(30_000, '\n'));
    tab.actor.send({ type: 'DROP', files: [right] });
    await vi.waitFor(() => expect(tab.context.progress).toEqual({ name: 'pets.txt', number: 1, total: 1 }));
    expect([tab.context.status, tab.context.isBusy]).toEqual([undefined, true]);
    right.finish();
    expect(said(await tab.settle())).toBe('2 rows were read.');
  });

  it('the error of the one before it in the queue is kept to be told', async () => {
    const tab = await openTab();
    tab.actor.send({ type: 'DROP', files: [WRONG] });
    expect(said(await tab.drop([file('pets.txt', 'cat\ndog')]))).toMatch(/^2 rows were read.*broken.json/);
  });

  it('an error is not told again after Cancel', async () => {
    const tab = await withList();
    tab.actor.send({ type: 'DROP', files: [WRONG] });
    await tab.drop([file('b.txt', 'sun\nmoon')]).then(() => tab.send('CANCEL'));
    expect(said(await tab.drop([picture('cat.png')]))).toBe('1 file was placed.');
  });

  it('the page asks before leaving, and after a reload it names the files, once', async () => {
    const tab = await withList();
    tab.actor.send({ type: 'DROP', files: [slowFile('a.txt', 'hen')] });
    tab.actor.send({ type: 'DROP', files: [picture('cat.png')] });
    expect(tab.wouldLoseWork).toBe(true);
    expect(said(await tab.reload())).toMatch(/a\.txt, cat\.png\. Drop them again/);
    expect([said(await tab.reload()), tab.wouldLoseWork]).toEqual([undefined, false]);
  });
});

describe('pictures', () => {
  it('that are dropped together on a row go by their names', async () => {
    const tab = await withList().then((tab) => tab.drop([picture('dog.png')]));
    await tab.drop(
      ['cat.png', 'owl.png', 'IMG_1.png'].map((name) => picture(name)),
      undefined,
      tab.activity.rows[1].id,
    );
    expect(mediaOf(tab, 'image')).toEqual(['cat.png', 'dog.png', 'owl.png']);
    expect(waitingFiles(tab.activity).map(({ name }) => name)).toEqual(['IMG_1.png']);
  });

  it.each([
    ['cœur', 'coeur'],
    ['coeur', 'Cœur'],
    ['Œuf', 'oeuf'],
    ['Straße', 'strasse'],
    ['Bär', 'baer'],
    ['Bär', 'bar'],
    ['blåbær', 'blaabaer'],
    ['smør', 'smor'],
    ['żółw', 'zolw'],
    ['ırmak', 'irmak'],
    ['été', 'e\u0301te\u0301'],
  ])('of %s may be called %s', async (word, name) => {
    const tab = await withList(`${word}\nother`).then((tab) => tab.drop([picture(`${name}.png`)]));
    expect(mediaOf(tab, 'image')).toEqual([`${name}.png`, undefined]);
  });
});

describe('a recording goes to its word', () => {
  it.each([
    ['a line is put above it', (tab) => tab.paste('hen\ncat\ndog\nowl'), 'dog'],
    ['a line above it is cut', (tab) => tab.paste('dog\nowl'), 'dog'],
    ['it is respelled', (tab) => tab.type(1, 'Dog'), 'Dog'],
    ['a file updates the list', (tab) => tab.drop([file('a.txt', 'dog\nowl\ncat')], 'update'), 'dog'],
    ['it is typed over', (tab) => tab.type(1, 'moon'), undefined],
    ['its line is cut', (tab) => tab.paste('cat\nowl'), undefined],
  ])('where %s before it ends', async (_, change, word) => {
    const tab = await withList();
    await tab.send('RECORD', { row: tab.activity.rows[1].id });
    await change(tab);
    expect(tab.activity.rows.find(({ id }) => id === tab.context.recordedRow)?.answer).toBe(word);
    expect(tab.wouldLoseWork).toBe(true);
    await tab.stopRecording();
    expect(tab.activity.rows.filter(({ audio }) => audio).map(({ answer }) => answer)).toEqual(
      word ? [word] : [],
    );
    expect(waitingFiles(tab.activity).map(({ name }) => name)).toEqual(word ? [] : ['dog.wav']);
  });

  it('where typing makes a new activity of a list that pupils have', async () => {
    const tab = await withList().then((tab) => tab.send('HANDED_OUT'));
    await tab.type(0, 'sun').then(() => tab.send('RECORD', { row: tab.activity.rows[0].id }));
    for (const [at, value] of [
      [1, 'moon'],
      [2, 'star'],
    ])
      await tab.send('TYPE', { row: tab.activity.rows[at].id, cell: 'answer', value });
    await tab.stopRecording();
    expect(
      tab.library.map(({ rows }) => rows.map(({ answer, audio }) => answer + (audio ? '♪' : '')).join()),
    ).toEqual(['cat,dog,owl', 'sun♪,moon,star']);
  });

  it('and brings back no activity that was deleted for good', async () => {
    const tab = await withList();
    await tab.send('RECORD', { row: tab.activity.rows[0].id });
    await tab.send('ORGANISE', { command: 'erase', ids: [tab.activity.id] }).then(() => tab.stopRecording());
    expect(tab.library).toMatchObject([{ rows: [], files: [{ name: 'cat.wav' }] }]);
  });

  it('where another activity has been opened', async () => {
    const tab = await withList();
    const { id, rows } = tab.activity;
    await tab.send('RECORD', { row: rows[1].id });
    await tab.send('NEW').then(() => tab.paste('dog'));
    await tab.stopRecording();
    expect(mediaOf(tab, 'audio')).toEqual([undefined]);
    expect(mediaOf(await tab.send('OPEN', { id }), 'audio')).toEqual([undefined, heard.sound, undefined]);
  });
});

describe('an update from a corrected file', () => {
  const update = (tab, text) => tab.drop([file('pets.txt', text)], 'update');

  it('keeps the picture and the recording of a respelled word, and gives them to no other', async () => {
    const tab = await openTab().then((tab) => tab.drop([file('pets.txt', 'cat\nowel\nhen\nfox\ndog')]));
    await tab.drop([picture('owel.png'), picture('cat.png')]);
    await tab.send('RECORD', { row: tab.activity.rows[1].id }).then(() => tab.stopRecording());
    await update(tab, 'hen\ncar\nowl\nfox\ndog');
    expect([mediaOf(tab, 'image'), mediaOf(tab, 'audio')[2]]).toEqual([
      [undefined, undefined, 'owel.png', undefined, undefined],
      heard.sound,
    ]);
  });

  it.each([
    ['recieve', 'receive', true],
    ['teh', 'the', true],
    ['eleve', 'élève', true],
    ['neccesary', 'necessary', true],
    ['big/huge', 'large/huge', true],
    ['cat', 'car', false],
    ['light', 'night', false],
    ['tiger', 'lion', false],
    ['house/a home', 'mouse/it squeaks', false],
    ['word', 'ward,wood', false],
  ])('takes %s and %s for one row: %s', (was, now, isSame) => {
    const rowsOf = (text) =>
      text.split(',').map((row) => ({ answer: row.split('/')[0], clue: row.split('/')[1] }));
    expect(pairRows(rowsOf(was), rowsOf(now)).size).toBe(Number(isSame));
  });

  it('does not bring back rows that she removed, at the next update or reading either', async () => {
    const tab = await openTab().then((tab) => tab.drop([file('pets.txt', 'cat\ndog\nowl\nfox')]));
    await tab.edit('removeRow', { row: tab.activity.rows[1].id });
    expect((await update(tab, 'hen\ncat\nDog\nowl\nfox')).words).toEqual(['hen', 'cat', 'owl', 'fox']);
    await tab.edit('reread', { source: tab.activity.sources[0].id, choices: { columns: ['answer'] } });
    expect(tab.words).toEqual(['hen', 'cat', 'owl', 'fox']);
    await update(tab, 'cat\nowl\nfox');
    expect((await update(tab, 'cat\ndog\nowl\nfox')).words).toEqual(['cat', 'owl', 'fox']);
  });

  it.each([
    ['one of two meanings', 'bank,a river,A;bank,money,A', 0, 'bank,a river,A;bank,money,A', ['bank/money']],
    [
      'a word that gets a further clue',
      'their,a house,A',
      0,
      'their,a house,A;their,a car,B',
      ['their/a car'],
    ],
    ['a word that is like one that left the file', 'horse,a,A;house,a,A', 1, 'house,a,A', []],
  ])('tells a removed row from others: %s', async (_, was, removed, now, words) => {
    const csv = (rows) =>
      file(
        'pets.txt',
        `word,clue,category;${rows};cat,purrs,A;owl,hoots,B;hen,clucks,B`.replaceAll(';', '\n'),
      );
    const tab = await openTab().then((tab) => tab.drop([csv(was)]));
    await tab.edit('removeRow', { row: tab.activity.rows[removed].id });
    expect((await tab.drop([csv(now)], 'update')).words.slice(0, -3)).toEqual(words);
  });

  it('keeps a removed word that she typed again, and a picture with its own meaning', async () => {
    const tab = await openTab().then((tab) =>
      tab.drop([file('pets.txt', 'bat\tflies\ncat\tpurrs\nowl\thoots')]),
    );
    await tab.drop([picture('IMG_1.png')], undefined, tab.activity.rows[0].id);
    await tab.edit('removeRow', { row: tab.activity.rows[2].id }).then(() => tab.add('owl'));
    await update(tab, 'bat\thits\nbat\tflies\ncat\tpurrs\nowl\thoots');
    expect([tab.words.at(-1), mediaOf(tab, 'image').slice(0, 2)]).toEqual([
      'owl/hoots',
      [undefined, 'IMG_1.png'],
    ]);
  });

  it('offers a workbook’s new sheet', async () => {
    const book = (...sheets) =>
      file(
        'Term.xlsx',
        writeWorkbook(
          sheets.map((words, at) => ({
            name: `Week ${at + 1}`,
            rows: words.split(' ').map((word) => [word]),
          })),
        ),
      );
    const tab = await openTab().then((tab) => tab.drop([book('cat dog', 'owl hen', 'sun sky')]));
    await tab.send('ORGANISE', { command: 'split', ids: [tab.activity.id] });

    await tab.drop([book('cat dog fox', 'owl hen', 'sun sky', 'red blue')]);
    expect(tab.context.question.answers[0]).toMatchObject({
      id: 'updateAndAdd',
      gives: { values: { names: 'Week 4' } },
    });
    await tab.send('ANSWER', { answer: 'updateAndAdd' });
    expect(tab.library.map(({ title, group, rows }) => `${group}: ${title}: ${rows.length}`)).toEqual([
      'Term: Term – Week 1: 3',
      'Term: Term – Week 2: 2',
      'Term: Term – Week 3: 2',
      'Term: Term – Week 4: 2',
    ]);
  });
});

describe('an older file of an activity', () => {
  async function withOlderFile() {
    const tab = await withList();
    const [older, code] = [await gameFile(tab.activity), codeOf(tab.activity, 'Sam', true, true, false)];
    await tab.type(1, 'wolf');
    await tab.drop([older]);
    return Object.assign(tab, { older, code, first: tab.activity });
  }

  it('updates it, with its scores', async () => {
    const tab = await withOlderFile();
    expect(answersOf(tab)).toEqual(['update', 'keep']);
    await tab.send('ANSWER', { answer: 'update' });
    expect([tab.words, tab.library]).toMatchObject([
      ['cat', 'dog', 'owl'],
      [{ id: tab.first.id, storageKey: tab.first.storageKey }],
    ]);
    expect([said(await tab.drop([tab.older])), tab.library.length]).toEqual([
      expect.stringMatching(/already/),
      1,
    ]);
  });

  it('updates it however much has changed, and leaves its title, place and waiting files', async () => {
    const tab = await withList();
    const older = await gameFile(tab.activity);
    await tab.paste('sun\nmoon').then(() => tab.title('Sky'));
    await tab.edit('field', { name: 'destination', value: 'link' });
    await tab.drop([picture('spare.png')]).then(() => tab.send('HANDED_OUT'));
    await tab.drop([older], 'update');
    expect([tab.words, tab.library]).toMatchObject([
      ['cat', 'dog', 'owl'],
      [{ title: 'Sky', destination: 'link', files: [{}] }],
    ]);
  });

  it('becomes a copy with its own scores, and the codes that the file gave stay the activity’s', async () => {
    const tab = await withOlderFile();
    await tab.send('ANSWER', { answer: 'keep' });
    expect([tab.words, new Set(tab.library.map(({ storageKey }) => storageKey)).size]).toEqual([
      ['cat', 'dog', 'owl'],
      2,
    ]);
    await tab.drop([file('codes.txt', tab.code)]);
    const [owner, ...others] = Object.keys(tab.context.book.activities);
    expect(others).toEqual([]);
    expect([owner, tab.context.activities[owner].handouts[0].words]).toEqual([
      tab.first.id,
      ['cat', 'dog', 'owl'],
    ]);
  });

  it('makes no twin of one in the bin, or of one that a backup brings', async () => {
    const tab = await withList();
    const game = await gameFile(tab.activity);
    await tab.send('BACK_UP');
    await tab.send('ORGANISE', { command: 'delete', ids: [tab.activity.id] });
    expect(Object.values((await tab.drop([game])).context.activities)).toMatchObject([{ isDeleted: false }]);
    const other = await openTab().then((other) => other.drop([game]));
    await other.drop(tab.downloads, 'keep');
    expect(new Set(other.library.map(({ storageKey }) => storageKey)).size).toBe(other.library.length);
  });
});

describe('a backup with other places', () => {
  const placesOf = ({ activity, context }) => [
    activity.destination,
    activity.address,
    context.settings.playerAddress,
  ];
  const OLD = ['sites', 'https://old.example/', 'https://old.example/play.html'];
  const NEW = ['file', 'https://new.example/', 'https://new.example/play.html'];
  async function place(tab, [destination, address, playerAddress]) {
    await tab.edit('field', { name: 'destination', value: destination });
    await tab.edit('field', { name: 'address', value: address });
    await tab.send('SET', { settings: { playerAddress } });
  }

  it.each([
    ['update', OLD],
    ['keep', NEW],
  ])('asks, and obeys “%s”', async (answer, expected) => {
    const tab = await withList();
    await place(tab, OLD).then(() => tab.send('BACK_UP'));
    await place(tab, NEW).then(() => tab.drop(tab.downloads));
    expect(tab.context.question.text.values.names).toBe('play.html, cat, dog, owl');
    await tab.send('ANSWER', { answer }).then(() => tab.reload());
    expect([placesOf(tab), tab.library.length]).toEqual([expected, 1]);
  });

  it('brings the player’s address to a new browser unasked', async () => {
    const tab = await withList();
    await place(tab, OLD).then(() => tab.send('BACK_UP'));
    const other = await openTab().then((other) => other.drop(tab.downloads));
    expect(placesOf(await other.reload())).toEqual(OLD);
  });
});

it.each([
  ['Semaine 1 CE2', 'Semaine 2 CE2'],
  ['CM1 semaine 9', 'CM1 semaine 10'],
  ['Year 4, Week 3', 'Year 4, Week 4'],
  ['Week 3, Year 4', 'Week 4, Year 4'],
  ['Week 03 (2026)', 'Week 04 (2026)'],
  ['Unit 2 lesson 5', 'Unit 2 lesson 6'],
  ['3. Woche Klasse 4b', '4. Woche Klasse 4b'],
  ['Spellings 7 4B', 'Spellings 8 4B'],
  ['W3 Y5', 'W4 Y5'],
  ['Semana 2 de 3º', 'Semana 3 de 3º'],
  ['Week 2: 10 words', 'Week 3: 10 words'],
  ['Rivers CE2', ''],
  ['Rivers', ''],
])('after “%s” comes “%s”', (title, next) => expect(nextTitle(title)).toBe(next));

it('a title that is taken is passed over', () =>
  expect(nextTitle('Week 1', ['Week 3', 'Week 2'])).toBe('Week 4'));
