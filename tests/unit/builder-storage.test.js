import { openDB } from 'idb';
import { describe, expect, it, vi } from 'vitest';
import { readText } from '../../scripts/project.js';
import { Database } from '../../src/builder/storage/database';
import { fullNameOf } from '../../src/builder/ui/names';
import { progressOf } from '../../src/markbook/reports/progress';
import { wordsIn } from '../../src/markbook/reports/words';
import { file, gameFile, mediaOf, newBrowser, picture, said, storedTexts } from './builder-tab.js';
import { withMarkbook } from './markbook-tab.js';
import { codeOf } from './result-codes.js';

const NAMES = /Sam|sam t|Ana|Bo\b|CGR\d/;

/** Makes the tab's saves wait for ever, or until the returned function is called. */
function holdSaves({ database }) {
  let release;
  const held = new Promise((done) => (release = done));
  vi.spyOn(database, 'save').mockImplementation((save) =>
    held.then(() => Database.prototype.save.call(database, save)),
  );
  return release;
}

describe('a change that is too large for localStorage', () => {
  async function whileSaving() {
    const tab = await newBrowser({ quota: 20_000 }).open();
    await tab.paste('cat\ndog');
    const release = holdSaves(tab);
    tab.actor.send({ type: 'DROP', files: [picture('cat.png', 50_000)] });
    await vi.waitFor(() => expect(tab.database.save).toHaveBeenCalled());
    return Object.assign(tab, { release });
  }

  it('is not told of, and holds the page, until it is saved', async () => {
    const tab = await whileSaving();
    tab.actor.send({ type: 'PAGE_LEAVING' });
    expect([said(tab), tab.context.isBusy, tab.wouldLoseWork]).toEqual([undefined, true, true]);
    tab.release();
    expect(said(await tab.settle())).toBe('1 file was placed.');
    expect((await tab.send('PAGE_LEAVING')).wouldLoseWork).toBe(false);
    expect([said(await tab.reload()), tab.activity.files.length]).toEqual([undefined, 1]);
  });

  it('is reported by the next page where she left all the same', async () => {
    const tab = await whileSaving();
    expect(said(await tab.reload())).toMatch(/before your last change was saved/);
  });

  it('is not reported where it arrived as the page closed', async () => {
    const tab = await whileSaving();
    tab.actor.send({ type: 'PAGE_LEAVING' });
    tab.release();
    tab.actor.stop();
    await tab.database.save.mock.results[0].value;
    expect([said(await tab.start()), tab.activity.files.length]).toEqual([undefined, 1]);
  });
});

it('a save that failed is forgotten once Undo has taken its change back', async () => {
  const tab = await newBrowser()
    .open()
    .then((tab) => tab.paste('cat\ndog'));
  vi.spyOn(tab.database, 'save').mockRejectedValue(new Error('full'));
  expect((await tab.drop([picture('cat.png')])).wouldLoseWork).toBe(true);
  expect((await tab.send('UNDO')).wouldLoseWork).toBe(false);
});

describe('text that is being typed', () => {
  async function whileTyping() {
    const tab = await newBrowser()
      .open()
      .then((tab) => tab.paste('cat\ndog'));
    return tab.send('TYPE', { row: tab.activity.rows[0].id, cell: 'answer', value: 'cats' });
  }

  it('reaches the library after a pause', async () => {
    const tab = await whileTyping();
    expect(tab.words).toEqual(['cat', 'dog']);
    tab.clock.increment(600);
    expect(tab.words).toEqual(['cats', 'dog']);
  });

  it('outlasts a reload, typing in another cell, and opening another activity', async () => {
    expect((await whileTyping().then((tab) => tab.reload())).words).toEqual(['cats', 'dog']);
    const tab = await whileTyping();
    await tab.send('TYPE', { row: tab.activity.rows[1].id, cell: 'answer', value: 'dogs' });
    expect((await tab.send('NEW')).library[0].rows.map(({ answer }) => answer)).toEqual(['cats', 'dogs']);
  });

  it('is what Undo takes back, and is in what she downloads', async () => {
    expect((await whileTyping().then((tab) => tab.send('UNDO'))).words).toEqual(['cat', 'dog']);
    const tab = await whileTyping();
    expect((await tab.send('DOWNLOAD', { ids: [tab.activity.id] })).activity.handouts[0].words).toEqual([
      'cats',
      'dog',
    ]);
  });
});

it.each([
  ['removed', (tab) => tab.edit('removeRow', { row: tab.activity.rows[1].id }), ['cat', 'owl', 'hen']],
  ['changed', (tab) => tab.type(1, 'fox'), ['cat', 'fox', 'owl', 'hen']],
])('a row that a second tab %s stays so when the first pastes more', async (_, change, words) => {
  const browser = newBrowser();
  const first = await browser.open().then((tab) => tab.paste('cat\ndog\nowl'));
  await change(await browser.open());
  await first.send('CHANGED_ELSEWHERE');
  expect((await first.paste(`hen\n${first.pasted}`)).words).toEqual(words);
});

describe('a list that is being typed in another tab', () => {
  /** The first tab saves its text, and is slow to read it. */
  async function whileReading() {
    const browser = newBrowser();
    const first = await browser.open().then((tab) => tab.drop([file('list.txt', 'sun - hot\nsky - blue')]));
    const second = await browser.open();
    let finish;
    vi.spyOn(first.media, 'load').mockImplementation((refs) =>
      refs.length ? new Promise((done) => (finish = () => done([]))) : [],
    );
    const edit = {
      type: 'reread',
      source: first.activity.sources[0].id,
      choices: { columns: ['clue', 'answer'] },
    };
    first.actor.send({ type: 'EDIT', edit });
    await vi.waitFor(async () => expect((await storedTexts(first)).activities).toContain('"isStale":true'));
    return [first, await second.send('CHANGED_ELSEWHERE'), finish];
  }

  it('is left to that tab to read, since two readings of different texts would both be kept', async () => {
    const [first, second, finish] = await whileReading();
    expect(second.words).toEqual(['sun/hot', 'sky/blue']);
    finish();
    await first.settle();
    expect((await second.send('CHANGED_ELSEWHERE')).words).toEqual(['hot/sun', 'blue/sky']);
  });

  it('is read here if that tab never does', async () => {
    const [, second] = await whileReading();
    second.clock.increment(10_000);
    expect((await second.settle()).words).toEqual(['hot/sun', 'blue/sky']);
  });
});

it('each printed activity gets its link', async () => {
  const tab = await newBrowser().open();
  await tab.edit('field', { name: 'destination', value: 'link' });
  await tab.drop([file('a.txt', 'cat\ndog'), file('b.txt', 'sun\nmoon')], 'each');
  await tab.send('SHOW', { display: { screen: 'paper', printed: tab.context.display.selected } });
  tab.clock.increment(1000);
  expect(Object.values((await tab.settle()).context.outputs)).toEqual([
    { link: 'cat,dog' },
    { link: 'sun,moon' },
  ]);
});

describe('children’s data', () => {
  const deleteClass = (tab) => tab.mark('deleteClass', { id: tab.view.scope.classId });

  async function withClass() {
    const browser = newBrowser();
    const tab = await browser.open().then((tab) => withMarkbook(tab).paste('delta\nglacier'));
    const { id } = (await tab.title('Rivers')).activity;
    await tab.drop([file('form.csv', codeOf(tab.activity, 'Sam', true, false))]);
    await tab.enrol('Sam\nAna');
    const lesson = { words: [wordsIn(tab.column)[1].word], audience: { pupil: tab.person('Sam').id } };
    await tab.send('MAKE_LESSON', lesson).then(() => tab.send('HANDED_OUT'));
    expect(fullNameOf(tab.context, tab.activity)).toBe('Rivers – Words to practise, for Sam');
    return Object.assign(await tab.send('OPEN', { id }), { browser });
  }

  it('is only in its own store', async () => {
    const tab = await withClass().then((tab) => tab.reload());
    const { pupils, ...others } = await storedTexts(tab);
    expect([NAMES.test(pupils), NAMES.test(JSON.stringify(others))]).toEqual([true, false]);
  });

  it('is nowhere once its class is deleted, and comes back with Undo', async () => {
    const tab = await withClass();
    const before = tab.book;
    await deleteClass(tab).then(() => tab.send('BACK_UP'));
    await tab.send('PAGE_LEAVING');
    expect(JSON.stringify([await storedTexts(tab), await tab.downloads[0].text()])).not.toMatch(NAMES);
    await tab.send('UNDO');
    expect((await tab.reload()).book).toEqual(before);
  });

  it('loses the results of an activity that is deleted for good, until Undo, and keeps the class', async () => {
    const tab = await withClass();
    await tab.send('ORGANISE', { command: 'erase', ids: [tab.activity.id] });
    expect([tab.people(), (await storedTexts(tab)).pupils.includes('percent')]).toEqual([
      ['Ana 0', 'Sam 0'],
      false,
    ]);
    expect((await tab.send('UNDO').then(() => tab.reload())).people()).toEqual(['Ana 0', 'Sam 1']);
  });

  it('ends what Undo can reach after a reload, so that Undo skips no step', async () => {
    const tab = await withClass();
    await deleteClass(tab).then(() => tab.title('Streams'));
    await tab.reload();
    for (let presses = 0; presses < 3; presses++) await tab.send('UNDO');
    expect([tab.activity.title, tab.words, tab.library.length]).toEqual(['Rivers', ['delta', 'glacier'], 2]);
  });

  it('waits in the bin with an activity whose restoring was undone', async () => {
    const first = await withClass().then((tab) => tab.send('BACK_UP'));
    const tab = await newBrowser()
      .open()
      .then((tab) => tab.drop(first.downloads));
    expect([(await tab.send('UNDO')).library, withMarkbook(tab).people()]).toEqual([[], ['Sam 1']]);
  });

  it.each([
    [
      'a tab that has not heard changes it',
      (tab) => tab.mark('counting', { activity: tab.activity.id, value: 'latest' }),
    ],
    [
      'a tab that has heard presses Undo',
      (tab) => tab.send('CHANGED_ELSEWHERE').then(() => tab.send('UNDO')),
    ],
  ])('of an erased activity stays deleted when %s', async (_, change) => {
    const tab = await withClass().then((tab) =>
      tab.mark('counting', { activity: tab.activity.id, value: 'best' }),
    );
    const other = await tab.browser.open();
    await other.send('ORGANISE', { command: 'erase', ids: [tab.activity.id] });
    await change(tab).then(() => tab.send('CHANGED_ELSEWHERE'));
    expect((await storedTexts(tab)).pupils).not.toContain('percent');
  });

  it('of two tabs that each bring the first is joined', async () => {
    const browser = newBrowser();
    const one = await browser.open().then((tab) => withMarkbook(tab).paste('delta\nglacier'));
    const other = await browser.open().then(withMarkbook);
    await one.enrol('Sam', '4B').then(() => one.bring(one.code('Bo', true)));
    await other.enrol('Bo', '4C').then(() => other.bring(one.code('Sam', true)));
    expect((await one.reload()).people()).toEqual(['Bo 1', 'Sam 1']);
  });

  it('does not outlast an activity that another tab erased', async () => {
    const browser = newBrowser();
    const one = await browser.open().then((tab) => tab.paste('delta\nglacier'));
    const other = await one.send('HANDED_OUT').then(() => browser.open());
    await one.send('ORGANISE', { command: 'erase', ids: [one.activity.id] });
    await other.drop([file('form.csv', codeOf(other.activity, 'Sam', true))]);
    expect(JSON.stringify(await storedTexts(await one.reload()))).not.toMatch(NAMES);
  });
});

describe('a library of version 3', () => {
  const OLD = JSON.parse(readText('tests/fixtures/formats/3/library.json'));

  async function openOld(localStorage, activities = OLD.activities, beforeOpening = () => {}) {
    const browser = newBrowser();
    Object.assign(browser.local, localStorage);
    const db = await openDB('classroom-games-library', 1, {
      upgrade(created) {
        created.createObjectStore('activities', { keyPath: 'id' });
        for (const name of ['media', 'settings']) created.createObjectStore(name);
      },
    });
    for (const record of [...activities, { id: 'later', version: 99 }]) await db.put('activities', record);
    for (const [ref, text] of Object.entries(OLD.media)) await db.put('media', new Blob([text]), ref);
    for (const [name, value] of Object.entries(OLD.settings)) await db.put('settings', value, name);
    db.close();
    beforeOpening();
    return browser.open().then(withMarkbook);
  }

  function expectWhole(tab, clue, pupils) {
    const { activity, settings, book } = tab.context;
    expect([tab.words[0], mediaOf(tab, 'image')[1], settings.playerAddress]).toEqual([
      `delta/${clue}`,
      'glacier.png',
      'https://school.example/play.html',
    ]);
    expect([
      tab.marks().map((marks) => marks.split('%')[0]),
      book.register.pupils.map(({ name }) => name),
      book.register.counting,
      Object.keys(book.activities[activity.id].removed).length,
    ]).toEqual([pupils, ['Sam Taylor', 'Ana', 'Bo'], 'best', 1]);
    expect(tab.library.map((one) => fullNameOf(tab.context, one)).sort()).toEqual([
      'Rivers',
      'Rivers, for Sam Taylor',
    ]);
  }

  it('opens whole, with no name left in an activity', async () => {
    const tab = await openOld({});
    expectWhole(tab, 'a mouth', ['Ana 100', 'Sam Taylor 33']);
    expect([(await storedTexts(tab)).activities, tab.context.unreadable]).toEqual([
      expect.not.stringMatching(NAMES),
      [{ id: 'later', version: 99 }],
    ]);
    expectWhole(await tab.reload(), 'a mouth', ['Ana 100', 'Sam Taylor 33']);
  });

  it('takes in what its last page had not saved', async () => {
    const tab = await openOld(OLD.localStorage).then((tab) => tab.reload());
    expectWhole(tab, 'where a river ends', ['Ana 100', 'Bo 67', 'Sam Taylor 33']);
    expect(JSON.stringify({ ...(await storedTexts(tab)), pupils: '' })).not.toMatch(NAMES);
  });

  const [RIVERS, PRACTICE] = OLD.activities.toSorted((a, b) => a.title.length - b.title.length);

  it.each([
    ['whose list was renamed', { title: 'Water – Sam Taylor' }, 'Water'],
    ['that was duplicated', { title: 'Rivers – Sam Taylor (copy)' }, 'Rivers'],
    ['that was practised again', { title: 'Rivers – sam t – Sam Taylor' }, 'Rivers'],
    ['unless it is a list of her own', { title: 'Rivers – Ana', sources: RIVERS.sources }, 'Rivers – Ana'],
  ])('takes the name from the title of a practice %s', async (_, change, title) => {
    const tab = await openOld({}, [RIVERS, { ...PRACTICE, ...change }]);
    expect(tab.context.activities[PRACTICE.id].title).toBe(title);
  });

  it('obeys a deletion of results that its last page had not saved', async () => {
    const after = {
      ...RIVERS,
      results: [],
      removedResults: [],
      aliases: {},
      classList: '',
      counting: 'first',
    };
    const unsaved = { version: 3, before: { [RIVERS.id]: RIVERS }, after: { [RIVERS.id]: after }, media: [] };
    const tab = await openOld({ [Object.keys(OLD.localStorage)[0]]: JSON.stringify(unsaved) });
    expect(tab.people()).toEqual([]);
  });

  it('can be read and backed up where the disk is too full to upgrade it', async () => {
    let full;
    const fillDisk = () =>
      (full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
        throw new DOMException('Full', 'QuotaExceededError');
      }));
    const tab = await openOld({}, OLD.activities, fillDisk).then((tab) => tab.send('BACK_UP'));
    full.mockRestore();
    expectWhole(tab, 'a mouth', ['Ana 100', 'Sam Taylor 33']);
    expect(await tab.downloads[0].text()).toContain('Sam Taylor');
    expectWhole(await tab.reload(), 'a mouth', ['Ana 100', 'Sam Taylor 33']);
  });

  it('gives the results of two twins in a backup to the one activity with their scores', async () => {
    const twin = { ...RIVERS, id: 'twin', results: [{ id: codeOf(RIVERS, 'Bo', true, true, true) }] };
    const backup = { classroomGamesLibrary: 1, activities: [RIVERS, twin], media: [] };
    const tab = await newBrowser().open();
    await tab
      .drop([await gameFile(RIVERS)])
      .then(() => tab.drop([file('backup.json', JSON.stringify(backup))]));
    expect(Object.values(tab.context.book.activities).map(({ results }) => results.length)).toEqual([3]);
  });

  it('is the same in a backup of version 2', async () => {
    const tab = await newBrowser().open().then(withMarkbook);
    await tab.drop([file('backup.json', readText('tests/fixtures/formats/4/backup.json'))]);
    await tab.send('OPEN', { id: OLD.settings.lastOpen });
    expectWhole(tab, 'a mouth', ['Ana 100', 'Sam Taylor 33']);
  });
});

describe('a library of version 4', () => {
  const OLD = JSON.parse(readText('tests/fixtures/formats/4/library.json'));

  async function openOld(localStorage) {
    const browser = newBrowser();
    Object.assign(browser.local, localStorage);
    const db = await openDB('classroom-games-library', 2, {
      upgrade(created) {
        for (const name of ['activities', 'pupils']) created.createObjectStore(name, { keyPath: 'id' });
        for (const name of ['media', 'settings']) created.createObjectStore(name);
      },
    });
    for (const name of ['activities', 'pupils']) for (const record of OLD[name]) await db.put(name, record);
    db.close();
    return browser.open().then(withMarkbook);
  }

  async function marksOf(tab, title, pupil) {
    await tab.send('OPEN', { id: tab.library.find((one) => one.title === title).id });
    return (await tab.go({ classId: tab.person(pupil).classId })).marks();
  }

  async function expectWhole(tab) {
    const { classes, pupils } = tab.book.register;
    expect(
      classes
        .map(({ id }) => pupils.flatMap(({ name, classId }) => (classId === id ? name : [])).sort())
        .sort(),
    ).toEqual([
      ['Ana Ruiz', 'Bo Lee', 'Sam Okafor', 'Sam Taylor'],
      ['Gus Hill', 'Ida Berg'],
    ]);
    expect(await marksOf(tab, 'Colours', 'Gus Hill')).toEqual(['Gus Hill 50% rm']);
    expect(await marksOf(tab, 'Numbers', 'Bo Lee')).toEqual(['Sam Okafor 3 of 4 in one game hrr']);
    expect([await marksOf(tab, 'Rivers', 'Bo Lee'), tab.column.counting]).toEqual([
      ['Ana Ruiz 100% rr', 'Sam Okafor 100% rr', 'Sam Taylor 50% rm'],
      'best',
    ]);
    expect(tab.library.map((one) => fullNameOf(tab.context, one))).toContain(
      'Rivers – Words to practise, for Sam Taylor',
    );
  }

  it('opens whole, with its class lists as classes, and a deleted result stays deleted', async () => {
    const tab = await openOld({});
    await expectWhole(tab);
    await tab.reload().then(() => tab.form([OLD.deletedCode]));
    await expectWhole(tab);
    expect((await storedTexts(tab)).pupils).not.toMatch(/"version":4|CGR/);
  });

  it('shows an old Learn code as one game’s answers, with the misspelling of a word that was later guessed', async () => {
    const tab = await openOld({});
    const { table } = (await tab.go({ classId: tab.person('Bo Lee').classId })).view;
    const { known, missed } = progressOf(table, tab.person('Sam Okafor'));
    expect([
      known.map(({ word }) => word.text),
      missed.map(({ word, tries }) => [word.text, ...tries]),
    ]).toEqual([['glacier', 'delta'], [['one', 'wun']]]);
    expect(table.rows.find(({ person }) => person.name === 'Sam Okafor').average).toBe(1);
  });

  it('asks about a later Sam, whom its activities gave to different pupils', async () => {
    const tab = await openOld({});
    await marksOf(tab, 'Rivers', 'Bo Lee');
    expect((await tab.bring(tab.code('Sam', true))).questions()).toHaveLength(1);
  });

  it('takes in what its last page had not saved', async () => {
    const tab = await openOld(OLD.localStorage).then((one) => one.reload());
    expect([await marksOf(tab, 'Colours', 'Gus Hill'), tab.book.register.pupils.length]).toEqual([
      ['Gus Hill 50% rm', 'Ida Berg 100% rr'],
      6,
    ]);
  });

  it('gains nothing twice from its own backup, and a child who was deleted since stays so', async () => {
    const tab = await openOld({});
    const backup = { classroomGamesLibrary: 2, records: [...OLD.activities, ...OLD.pupils], media: [] };
    const restore = () => tab.drop([file('backup.json', JSON.stringify(backup))]);
    await expectWhole(await restore());
    await tab.mark('deletePupil', { id: tab.person('Sam Taylor').id }).then(restore);
    expect(JSON.stringify(await storedTexts(tab))).not.toContain('Taylor');
  });

  it('keeps no deleted child in a record that a tab of that version wrote afterwards', async () => {
    const tab = await openOld({});
    await tab.mark('deletePupil', { id: tab.person('Gus Hill').id });
    const db = await openDB('classroom-games-library');
    const old = OLD.pupils.find(({ classList }) => classList.includes('Gus'));
    const { results, classList } = old;
    const activity = OLD.activities.find(({ id }) => old.id.endsWith(id));
    await db.put('activities', { ...activity, version: 3, results, classList });
    expect(JSON.stringify(await storedTexts(await tab.reload()))).not.toContain('Gus');
  });

  it('is the same in a backup of version 3', async () => {
    const tab = await newBrowser().open().then(withMarkbook);
    await expectWhole(
      await tab.drop([file('backup.json', readText('tests/fixtures/formats/5/backup.json'))]),
    );
  });
});
