import { strToU8, zipSync } from 'fflate';
import { openDB } from 'idb';
import { describe, expect, it, vi } from 'vitest';
import { readText } from '../../scripts/project.js';
import { Database } from '../../src/builder/storage/database';
import { byId } from '../../src/builder/library/activity';
import { findActivities } from '../../src/builder/library/search';
import { toPublished, obstacleOf } from '../../src/builder/output/published';
import { adviceFor } from '../../src/builder/output/advice';
import { DESTINATIONS } from '../../src/builder/output/destinations';
import { purposeOf, PURPOSES } from '../../src/builder/output/purposes';

import { file, newBrowser, picture, said } from './builder-tab.js';

const titles = (tab) => tab.library.map(({ title }) => title).sort();
const attributesOf = (activity) => toPublished(activity, (address) => address).attributes;
const OLD_DRAFT = 'classroom-games:draft:"builder"';

async function withList(text = 'cat\ndog\nowl\nfox') {
  const browser = newBrowser();
  const tab = await browser.open();
  await tab.paste(text);
  return Object.assign(tab, { browser });
}

describe('two tabs', () => {
  it('keep both their changes, although the older one never heard of the other', async () => {
    const old = await withList();
    const newer = await old.browser.open();
    await newer.add('hen');
    await newer.type(0, 'purrs', 'clue');
    await old.edit('removeRow', { row: old.activity.rows[1].id });
    await old.type(0, 'kitten');
    expect((await newer.reload()).words).toEqual(['kitten/purrs', 'owl', 'fox', 'hen']);
  });

  it('keep both texts where both changed one cell, and a row that one changed and the other removed', async () => {
    const one = await withList();
    const other = await one.browser.open();
    await one.type(0, 'lion');
    await other.type(0, 'tiger');
    await other.type(2, 'puppy');
    await one.edit('removeRow', { row: one.activity.rows[1].id });
    expect(one.words).toEqual(['tiger', 'lion', 'puppy', 'owl', 'fox']);
  });

  it('do not undo a paste that the other made, and that they helped to read', async () => {
    const one = await withList();
    const other = await one.browser.open();
    other.actor.send({ type: 'EDIT', edit: { type: 'paste', source: 'new', text: 'hen' } });
    await one.type(0, 'lion');
    expect((await one.send('UNDO')).words).toEqual(['cat', 'dog', 'owl', 'fox', 'hen']);
  });

  it('undo only their own changes', async () => {
    const one = await withList();
    const other = await one.browser.open();
    await one.type(0, 'lion');
    await other.add('hen');
    await one.send('CHANGED_ELSEWHERE');
    expect((await one.send('UNDO')).words).toEqual(['cat', 'dog', 'owl', 'fox', 'hen']);
  });
});

describe('undo', () => {
  it('goes back over every change and forward again, through a reload', async () => {
    const tab = await newBrowser().open();
    const states = [];
    const state = () => structuredClone(tab.context.activities);
    for (const change of [
      () => tab.paste('cat - purrs\ndog - barks'),
      () => tab.title('Pets'),
      () => tab.drop([picture('cat.png')]),
      () => tab.edit('purpose', { id: 'wheel-of-fortune 0' }),
      () => tab.drop([file('a.txt', 'sun\nmoon'), file('b.txt', 'red\nblue')], 'each'),
      () => tab.edit('clear'),
      () => tab.send('ORGANISE', { command: 'erase', ids: [tab.activity.id] }),
    ]) {
      states.push(state());
      await change();
    }
    states.push(state());
    await tab.reload();
    // The two activities whose making is undone wait in the bin.
    for (const earlier of states.toReversed().slice(1))
      expect(byId((await tab.send('UNDO')).library)).toEqual(earlier);
    expect(Object.keys(tab.context.activities)).toHaveLength(2);
    for (const later of states.slice(1)) expect(byId((await tab.send('REDO')).library)).toEqual(later);
    expect(tab.context.activities).toEqual(states.at(-1));
  });

  it('takes the letters typed into a cell as one step', async () => {
    const tab = await withList();
    for (const value of ['cats', 'catsu', 'catsup'])
      await tab.edit('cell', { row: tab.activity.rows[0].id, cell: 'answer', value });
    expect((await tab.send('UNDO')).words).toEqual(['cat', 'dog', 'owl', 'fox']);
  });
});

describe('next week’s list', () => {
  it.each([
    ['pasted over the old', (tab) => tab.paste('sun\nmoon\nstar')],
    ['pasted after clearing', (tab) => tab.edit('clear').then(() => tab.paste('sun\nmoon\nstar'))],
    ['dropped in its place', (tab) => tab.drop([file('next.txt', 'sun\nmoon\nstar')], 'replace')],
    [
      'typed over the old',
      async (tab) => {
        await tab.edit('removeRow', { row: tab.activity.rows[3].id });
        for (const [at, word] of ['sun', 'moon', 'star'].entries()) await tab.type(at, word);
      },
    ],
  ])('%s has its own scores, and leaves last week’s in the library', async (_, change) => {
    const tab = await withList();
    await tab.title('Week 1');
    await tab.send('DOWNLOAD', { ids: [tab.activity.id] });
    const { id, storageKey } = tab.activity;
    await change(tab);
    expect([tab.words, tab.activity.title]).toEqual([['sun', 'moon', 'star'], 'Week 2']);
    expect(tab.activity.storageKey).not.toBe(storageKey);
    await tab.send('OPEN', { id });
    expect([tab.words, tab.activity.title, tab.activity.storageKey]).toEqual([
      ['cat', 'dog', 'owl', 'fox'],
      'Week 1',
      storageKey,
    ]);
  });

  it('is not a mended typo, or a list that nobody was given', async () => {
    const tab = await withList();
    const { storageKey } = tab.activity;
    await tab.paste('sun\nmon\nstar');
    await tab.send('HANDED_OUT');
    await tab.type(1, 'moon');
    expect(tab.library.map((activity) => activity.storageKey)).toEqual([storageKey]);
  });
});

describe('the library', () => {
  it('starts a like activity with the options, the next title and its own scores, once for a double press', async () => {
    const tab = await withList();
    await tab.title('Week 9');
    await tab.edit('purpose', { id: 'fill-blanks 2' });
    const first = tab.activity;
    for (let presses = 0; presses < 2; presses++) await tab.send('NEW', { like: tab.activity.id });
    await tab.paste('sun');
    expect([titles(tab), tab.activity.options, tab.words]).toEqual([
      ['Week 10', 'Week 9'],
      first.options,
      ['sun'],
    ]);
    expect(tab.activity.storageKey).not.toBe(first.storageKey);
  });

  it('keeps the words through every purpose, and the rules through every destination', async () => {
    const tab = await withList();
    for (const { id } of PURPOSES) {
      await tab.edit('purpose', { id });
      const rules = attributesOf(tab.activity);
      expect([purposeOf(tab.activity).id, tab.words.length, obstacleOf(tab.activity)]).toEqual([
        id,
        4,
        undefined,
      ]);
      for (const { id: value } of DESTINATIONS)
        expect(attributesOf((await tab.edit('field', { name: 'destination', value })).activity)).toEqual(
          rules,
        );
    }
  });

  it('splits a list by category, and keeps the whole in the bin', async () => {
    const tab = await withList('word,category\ncat,Red\ndog,Blue\nowl,Red');
    await tab.title('Week 1');
    await tab.send('ORGANISE', { command: 'split', ids: [tab.activity.id] });
    expect([titles(tab), tab.words]).toEqual([
      ['Week 1 – Blue', 'Week 1 – Red'],
      ['cat', 'owl'],
    ]);
    expect(Object.values(tab.context.activities).filter(({ isDeleted }) => isDeleted)).toMatchObject([
      { title: 'Week 1' },
    ]);
  });

  it('finds words whatever their accents, and orders numbers as numbers', async () => {
    const tab = await newBrowser().open();
    await tab.drop(
      [file('Unit 10.txt', 'élève\nchat'), file('Unit 2.txt', 'Élève\nchien'), file('Unit 3.txt', 'mer')],
      'each',
    );
    const found = findActivities(tab.library, 'unit eleve', 'fr');
    expect(found.flatMap(([, activities]) => activities.map(({ title }) => title))).toEqual([
      'Unit 2',
      'Unit 10',
    ]);
  });

  it('opens a new tab in the last activity', async () => {
    const tab = await withList();
    const { id } = tab.activity;
    await tab.send('NEW').then(() => tab.paste('sun'));
    await tab.send('OPEN', { id });
    expect((await tab.browser.open()).activity.id).toBe(id);
  });
});

describe('a backup', () => {
  it('brings everything into another browser, and overwrites nothing in this one', async () => {
    const tab = await withList();
    await tab.title('Pets');
    await tab.drop([picture('cat.png')]);
    await tab.send('BACK_UP');
    const before = structuredClone(tab.context.activities);
    await tab.type(1, 'wolf');
    for (let times = 0; times < 2; times++) await tab.drop(tab.downloads);
    expect([titles(tab), tab.words[1]]).toEqual([['Pets', 'Pets (from the backup)'], 'wolf']);

    const other = await newBrowser().open();
    await other.drop(tab.downloads).then(() => other.reload());
    expect(other.context.activities).toEqual(before);
    expect(new TextDecoder().decode(other.media.get(other.activity.rows[0].image))).toBe('cat.png');
  });

  it.each([
    ['{"classroomGamesLibrary":1,"activities":[{"ver', /cut short/],
    ['{"classroomGamesLibrary":9}', /newer version/],
  ])('that is %s says why it cannot be read', async (text, message) => {
    const tab = await newBrowser().open();
    expect(said(await tab.drop([file('backup.json', text)]))).toMatch(message);
  });
});

describe('storage', () => {
  const oldDraft = (version) =>
    JSON.parse(readText(`tests/fixtures/formats/${version}/draft.json`))[OLD_DRAFT];

  it.each([1, 2])('takes in a draft of version %i once, and frees localStorage', async (version) => {
    const browser = newBrowser();
    browser.local[OLD_DRAFT] = oldDraft(version);
    const tabs = await Promise.all([browser.open(), browser.open()]);
    const { storageKey, rows } = JSON.parse(oldDraft(version));
    expect((await tabs[0].reload()).library).toMatchObject([{ storageKey, rows }]);
    expect(Object.keys(browser.local)).toEqual([]);
  });

  it.each([
    ['moodle', 'true'],
    ['file', undefined],
  ])('keeps the rules that an old draft had for %s', async (destination, keepGoing) => {
    const browser = newBrowser();
    browser.local[OLD_DRAFT] = JSON.stringify({ ...JSON.parse(oldDraft(2)), options: {}, destination });
    expect(attributesOf((await browser.open()).activity)['keep-going']).toBe(keepGoing);
  });

  it('mends a damaged activity, leaves what it cannot read, and still saves', async () => {
    const tab = await withList();
    const db = await openDB('classroom-games-library');
    const [stored] = await db.getAll('activities');
    await db.put('activities', {
      ...stored,
      game: 7,
      options: null,
      sources: [3],
      rows: [null, { answer: 'cat', clue: 5 }],
    });
    await db.put('activities', { id: 'later', version: 99 });
    tab.browser.local[OLD_DRAFT] = '{"version":2,"ro';
    await tab.reload().then(() => tab.add('hen'));
    expect([(await tab.reload()).words, tab.context.unreadable.length]).toEqual([['cat', 'hen'], 2]);
    expect([await db.get('activities', 'later'), tab.browser.local[OLD_DRAFT]]).toEqual([
      { id: 'later', version: 99 },
      '{"version":2,"ro',
    ]);
  });

  it('says when a save fails, tries again, and carries the change over a reload', async () => {
    const tab = await withList();
    const save = vi.spyOn(tab.database, 'save').mockRejectedValue(new Error('full'));
    expect((await tab.add('hen')).context.hasFailed).toBe(true);
    save.mockRestore();
    tab.clock.increment(5000);
    expect((await tab.settle()).context.hasFailed).toBe(false);
    vi.spyOn(tab.database, 'save').mockRejectedValue(new Error('full'));
    await tab.drop([picture('hen.png')]).then(() => tab.reload());
    await tab.reload();
    expect([
      tab.words.length,
      !!tab.media.get(tab.activity.rows[4].image),
      Object.keys(tab.browser.local),
    ]).toEqual([5, true, []]);
  });

  it.each([
    ['an ordinary window', { isPrivate: false }],
    ['a private window', { isPrivate: true }],
  ])('takes in what a closing page left only once, in %s', async (_, kind) => {
    const browser = newBrowser(kind);
    const tab = await browser.open();
    vi.spyOn(tab.database, 'save').mockRejectedValue(new Error('closing'));
    await tab.paste('cat\ndog').then(() => tab.reload());
    await tab.type(1, 'fox');
    expect([(await tab.reload()).words, Object.keys(browser.local)]).toEqual([['cat', 'fox'], []]);
  });

  it('brings no old word back when several pages in a row close before they have saved', async () => {
    const browser = newBrowser();
    const tab = await browser.open();
    const save = vi.spyOn(Database.prototype, 'save').mockRejectedValue(new Error('full'));
    await tab.paste('cat\ndog').then(() => tab.reload());
    await tab.type(1, 'fox').then(() => tab.reload());
    await tab.type(1, 'hen');
    save.mockRestore();
    expect([(await tab.reload()).words, Object.keys(browser.local)]).toEqual([['cat', 'hen'], []]);
  });

  it('shows an open tab what another left as it closed, and brings none of it back later', async () => {
    const browser = newBrowser();
    const closing = await browser.open().then((tab) => tab.paste('cat\ndog'));
    const open = await browser.open();
    vi.spyOn(closing.database, 'save').mockRejectedValue(new Error('closing'));
    await closing.type(1, 'fox').then(() => closing.send('PAGE_LEAVING'));
    expect((await open.send('CHANGED_ELSEWHERE')).words).toEqual(['cat', 'fox']);
    await open.type(1, 'hen');
    expect([(await open.reload()).words, Object.keys(browser.local)]).toEqual([['cat', 'hen'], []]);
  });

  it('carries an unsaved change through a visit on which the library would not open', async () => {
    const tab = await withList('cat\ndog');
    vi.spyOn(tab.database, 'save').mockRejectedValue(new Error('closing'));
    await tab.type(1, 'fox');
    const library = indexedDB;
    globalThis.indexedDB = undefined;
    expect((await tab.reload()).words).toEqual(['cat', 'fox']);
    await tab.type(0, 'hen');
    globalThis.indexedDB = library;
    expect((await tab.reload()).words).toEqual(['hen', 'fox']);
  });

  it('says so where there is none, and keeps the old draft', async () => {
    const browser = newBrowser();
    browser.local[OLD_DRAFT] = oldDraft(2);
    globalThis.indexedDB = undefined;
    const tab = await browser.open();
    expect([tab.context.persistence, tab.words.length, OLD_DRAFT in browser.local]).toEqual([
      'none',
      3,
      true,
    ]);
  });

  it('writes the library back when the browser has cleared it under an open tab', async () => {
    const tab = await withList();
    await (await openDB('classroom-games-library')).clear('activities');
    await tab.send('CHANGED_ELSEWHERE');
    expect((await tab.browser.open()).words).toHaveLength(4);
  });

  it('drops a picture only when nothing has used it for a week', async () => {
    const tab = await withList();
    await tab.drop([picture('cat.png'), picture('dog.png')]);
    await tab.edit('removeMedium', { row: tab.activity.rows[0].id, medium: 'image' });
    const db = await openDB('classroom-games-library');
    const counts = [];
    for (const day of [0, 6, 8])
      counts.push(await tab.database.sweep(day * 86_400_000).then(() => db.count('media')));
    expect(counts).toEqual([2, 2, 1]);
  });
});

describe('slips', () => {
  it('keeps in the bin the activities whose making was undone, through a reload', async () => {
    const tab = await withList();
    await tab.drop([file('Week 1.txt', 'ant\nbee'), file('Week 2.txt', 'elk\nram')], 'each');
    await tab.send('UNDO');
    await tab.reload();
    const binned = Object.values(tab.context.activities).filter(({ isDeleted }) => isDeleted);
    expect([tab.library.length, binned.map(({ title }) => title).sort()]).toEqual([1, ['Week 1', 'Week 2']]);
  });

  it('says that a paste has replaced the list, and offers Undo', async () => {
    const tab = await withList();
    await tab.paste('cat\ndog\nowl\nfox\nant');
    expect(said(tab)).toBeUndefined();
    await tab.paste('red\nblue\ngreen');
    expect([said(tab), tab.context.status.offersUndo]).toEqual([
      expect.stringMatching(/were replaced/),
      true,
    ]);
  });

  it('reads a zip as the folder that it was', async () => {
    const tab = await withList();
    const files = {
      'term/Unité 1.txt': 'chat\nchien',
      'term/Unité 2.txt': 'loup\nours',
      '__MACOSX/._x': '?',
    };
    const zip = zipSync(
      Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])),
    );
    await tab.drop([file('term.zip', zip)], 'each');
    expect(titles(tab)).toEqual(['', 'Unité 1', 'Unité 2']);
  });

  it('says that a zip is cut short, and reads the files beside it', async () => {
    const tab = await withList();
    const zip = zipSync({ 'a.txt': strToU8('chat\nchien'), 'b.txt': strToU8('loup\nours') });
    const files = [
      file('term.zip', zip.subarray(0, 60)),
      file('c.txt', 'hen\nowl'),
      file('d.txt', 'ox\nelk'),
    ];
    await tab.drop(files, 'each');
    expect(titles(tab)).toEqual(['', 'c', 'd']);
    expect(said(tab)).toMatch(/term\.zip.*cut short/);
  });

  it('asks about the language of words that have another’s letters', async () => {
    const tab = await withList('été - summer\nélève - pupil\nchat - cat');
    const advice = () => adviceFor(tab.activity).map(({ text }) => tab.context.t(text).slice(0, 19));
    expect(advice()).toEqual(['Many of these words']);
    await tab.edit('option', { name: 'lang', value: 'fr' });
    expect(advice()).toEqual([]);
  });
});
