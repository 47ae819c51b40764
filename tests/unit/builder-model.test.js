import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Database } from '../../src/builder/storage/database';
import { allRefs } from '../../src/builder/storage/media';
import { file, gameFile, heard, mediaOf, newBrowser, picture, said, storedTexts } from './builder-tab.js';
import { codeOf } from './result-codes.js';

// Every text and picture has a token of its own. A step is allowed to take away only the tokens that it names.
const tokensIn = (value) => JSON.stringify(value).match(/tok[a-z]+en/g) ?? [];
const shownIn = (activities) =>
  Object.values(activities).flatMap(({ rows, files }) => tokensIn([rows.map(cellsOf), files]));
const cellsOf = ({ answer, clue }) => [answer, clue];
const one = (items, pick) => items[pick % items.length];

/** Each sends its events without waiting, and returns the tokens that the teacher meant to remove. */
const STEPS = {
  paste({ edit, token }) {
    edit('paste', { source: token(), text: `${token()}\t${token()}\n${token()}\t${token()}` });
  },
  type({ edit, token, row, pick }) {
    if (!row) return;
    const cell = one(['answer', 'clue'], pick >> 4);
    edit('cell', { row: row.id, cell, value: token() });
    return tokensIn(row[cell] ?? '');
  },
  removeRow({ edit, row }) {
    if (!row) return;
    edit('removeRow', { row: row.id });
    return tokensIn(cellsOf(row));
  },
  swap: ({ edit, row }) => void (row && edit('swap')),
  async dropLists({ tab, token, pick }) {
    const list = () => file(`list${pick}.txt`, `${token()}\t${token()}\n${token()}\t${token()}`);
    await tab.drop([list(), list()], one(['add', 'each'], pick));
  },
  dropPicture: ({ tab, token }) => tab.drop([picture(`${token()}.png`)]).then(() => []),
  organise({ send, tab, pick }) {
    const id = one(Object.keys(tab.context.activities), pick);
    send('ORGANISE', { command: one(['delete', 'restore'], pick >> 4), ids: [id] });
  },
};
const MOVES = {
  undo: () => {},
  redo: () => {},
  open: ({ send, tab, pick }) => tab.library.length && send('OPEN', { id: one(tab.library, pick).id }),
  new: ({ send }) => send('NEW'),
  handOut: ({ send }) => send('HANDED_OUT'),
  hear: ({ send }) => send('CHANGED_ELSEWHERE'),
  reload: ({ tab }) => tab.reload(),
};

const action = fc.record({
  name: fc.constantFrom(...Object.keys(STEPS), 'type', 'type', 'undo', ...Object.keys(MOVES)),
  who: fc.nat(1),
  pick: fc.nat(255),
  waits: fc.boolean(),
});

it('random edits, drops, undos, reloads and two tabs lose nothing', async () => {
  const histories = fc.array(action, { minLength: 15, maxLength: 40 });
  await fc.assert(
    fc.asyncProperty(histories, fc.boolean(), async (actions, isPrivate) => {
      const browser = newBrowser({ isPrivate });
      const tabs = [await browser.open()];
      await tabs[0].paste('tokfirsten\ttoksecondaen\ntokthirden\ttokfourthen');
      const made = new Set(shownIn(tabs[0].context.activities));
      tabs.push(await browser.open());
      const notes = tabs.map(() => ({ past: [], future: [] }));
      let count = 0;

      for (const { name, who, pick, waits } of actions) {
        const [tab, { past, future }] = [tabs[who], notes[who]];
        const added = [];
        const token = () => {
          const text = `tok${(++count).toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])}en`;
          return (added.push(text), text);
        };
        const send = (type, fields) => tab.actor.send({ type, ...fields });
        const edit = (type, fields) => (send('EDIT', { edit: { type, ...fields } }), send('FIELD_LEFT'));
        const tools = { tab, pick, send, edit, token, row: one(tab.activity.rows, pick) };
        const steps = tab.context.history.past.length;

        if (name === 'undo' && past.length) (future.push(past.pop()), send('UNDO'));
        else if (name === 'redo' && future.length) (past.push(future.pop()), send('REDO'));
        else if (name in MOVES) await MOVES[name](tools);
        else {
          const seen = shownIn(tab.context.activities);
          const removed = (await STEPS[name](tools)) ?? [];
          // The first token of a paste names its source.
          for (const text of added.slice(name === 'paste' ? 1 : 0)) made.add(text);
          if (tab.context.history.past.length > steps) {
            // A step may bring old words back, as when it puts last week's list in the library.
            const back =
              name === 'swap' || name === 'type' || name === 'removeRow'
                ? shownIn(tab.context.activities)
                : [];
            past.push({ added: [...added, ...back.filter((text) => !seen.includes(text))], removed });
            for (const undone of future.splice(0)) for (const text of undone.added) made.delete(text);
          }
        }
        if (waits) await tab.settle();
      }

      for (const tab of [...tabs, ...tabs]) await tab.send('CHANGED_ELSEWHERE');
      const database = new Database();
      const { records: activities } = await database.load();
      const released = notes.flatMap(({ past, future }) => [
        ...past.flatMap(({ removed }) => removed),
        ...future.flatMap(({ added }) => added),
      ]);
      const kept = new Set(shownIn(activities));
      expect([...made].filter((text) => !kept.has(text) && !released.includes(text))).toEqual([]);
      expect(await database.media.load(allRefs(activities))).toEqual([]);
      for (const tab of tabs) expect(tab.context.activities).toEqual(activities);
      for (const { rows } of Object.values(activities))
        expect(new Set(rows.map(({ id }) => id)).size).toBe(rows.length);
    }),
  );
});

it('a reload changes no row, whether the last save had arrived or not', async () => {
  const step = fc.record({
    name: fc.constantFrom('type', 'type', 'removeRow', 'reload'),
    pick: fc.nat(255),
    waits: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.array(step, { minLength: 8, maxLength: 20 }),
      fc.boolean(),
      async (steps, isPrivate) => {
        const tab = await newBrowser({ isPrivate }).open();
        await tab.paste('cat\tpurrs\ndog\tbarks\nowl\thoots\nhen\tclucks');
        const edit = (type, fields) => tab.actor.send({ type: 'EDIT', edit: { type, ...fields } });
        for (const [at, { name, pick, waits }] of steps.entries()) {
          const { words } = tab;
          if (name === 'reload') expect((await tab.reload()).words).toEqual(words);
          else STEPS[name]({ edit, pick, token: () => `word${at}`, row: one(tab.activity.rows, pick) });
          if (waits) await tab.settle();
        }
      },
    ),
  );
});

/** Each changes the builder, and the `list` that says what its table must then be. A word there is one object for life. */
const LESSON = {
  async pasteOnTop({ tab, list, newWord }) {
    list.push(newWord());
    await tab.paste(`${list.at(-1).text}\n${tab.pasted}`);
  },
  async removeRow({ tab, list, word, row }) {
    if (list.length < 5) return;
    list.splice(list.indexOf(word), 1);
    await tab.edit('removeRow', { row });
  },
  async update({ tab, list, inFile, word, newWord }) {
    if (inFile.includes(word)) word.text += 'x';
    inFile.unshift(newWord());
    list.push(inFile[0]);
    await tab.drop([file('list.txt', inFile.map(({ text }) => text).join('\n'))]);
    if (tab.context.question.answers[0].id === 'update') return tab.send('ANSWER', { answer: 'update' });
    // With little of the file left in the table, it is taken for another list.
    if (inFile.includes(word)) word.text = word.text.slice(0, -1);
    inFile.shift();
    list.pop();
    await tab.send('CANCEL');
  },
  async dropPictures({ tab, list, row }) {
    const bare = list.filter(({ image }) => !image).slice(0, 2);
    if (bare.length < 2) return;
    await tab.drop(
      bare.map((word) => picture((word.image = `${word.text}.png`))),
      undefined,
      row,
    );
  },
  async record({ tab, word, row }) {
    if (!tab.recording) return ((tab.recording = { word, text: word.text }), tab.send('RECORD', { row }));
    const { word: spoken, text } = tab.recording;
    heard.sound = `${text} ${++tab.takes}`;
    tab.recording = undefined;
    await tab.stopRecording();
    // A word that was respelled meanwhile is not surely the one that she said, so its recording waits.
    if (spoken.text === text) spoken.audio = heard.sound;
  },
  async dropWrongFile({ tab }) {
    expect(said(await tab.drop([file('backup.json', '{"classroomGamesLibrary":1,')]))).toMatch(/cut short/);
  },
  async reloadWhileReading({ tab }) {
    tab.actor.send({ type: 'DROP', files: new Promise(() => {}), names: ['slow.txt'] });
    tab.recording = undefined;
    expect(said(await tab.reload())).toMatch(/slow.txt/);
  },
  async restoreOtherPlace({ tab, pick }) {
    const { destination } = (await tab.send('BACK_UP')).activity;
    const other = destination === 'file' ? 'link' : 'file';
    await tab.edit('field', { name: 'destination', value: other });
    await tab.drop(tab.downloads.splice(0), one(['update', 'keep'], pick));
    expect(tab.activity.destination).toBe(one([destination, other], pick));
  },
  async dropOlderGame({ tab, older }) {
    const { id } = tab.activity;
    await tab.drop([older], 'keep');
    await tab.send('OPEN', { id });
  },
  async bringResult({ tab, notes }) {
    notes.hasNames = true;
    await tab.editResults('classList', { value: 'Sam' });
    await tab.drop([file('form.csv', codeOf(tab.activity, 'Sam', true))]);
  },
  async deleteNames({ tab, notes }) {
    notes.hasNames = false;
    await tab.editResults('removeResults');
  },
};

it('each word keeps its own picture and recording, a removed one stays so, and names stay apart', async () => {
  const step = fc.record({
    name: fc.constantFrom(...Object.keys(LESSON), 'record'),
    who: fc.nat(1),
    pick: fc.nat(255),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 20 }), async (steps) => {
      const letters = [...'abcdefghijklmnopqrstuvwyzäöü'];
      const newWord = () => ({ text: letters.shift().repeat(5) });
      const inFile = Array.from({ length: 6 }, newWord);
      const [list, notes, browser] = [[...inFile], { hasNames: false }, newBrowser()];
      const tabs = [await browser.open()];
      await tabs[0].drop([file('list.txt', inFile.map(({ text }) => text).join('\n'))]);
      const { id } = tabs[0].activity;
      const older = await gameFile(tabs[0].activity);
      tabs.push(await browser.open());
      tabs.forEach((tab, at) => (tab.takes = at * 100));
      const sorted = (rows) => rows.map(String).sort();

      for (const { name, who, pick } of steps) {
        const tab = await tabs[who].send('CHANGED_ELSEWHERE');
        const word = one(list, pick);
        const row = tab.activity.rows.find(({ answer }) => answer === word.text).id;
        await tab.send('SHOW', { display: { screen: 'edit' } });
        await LESSON[name]({ tab, list, inFile, word, row, pick, newWord, older, notes });
        // With most of its words gone, a list that pupils have becomes another activity.
        fc.pre(tab.activity.id === id);
        const [images, sounds] = [mediaOf(tab, 'image'), mediaOf(tab, 'audio')];
        expect(sorted(tab.words.map((text, at) => [text, images[at], sounds[at]]))).toEqual(
          sorted(list.map(({ text, image, audio }) => [text, image, audio])),
        );
        const { pupils, ...others } = await storedTexts(tab);
        const hasNames = (text) => /Sam\b|CGR\d/.test(text);
        expect([hasNames(pupils), hasNames(JSON.stringify(others))]).toEqual([notes.hasNames, false]);
        expect(new Set(tab.library.map(({ storageKey }) => storageKey)).size).toBe(tab.library.length);
      }
    }),
    { numRuns: fc.readConfigureGlobal().numRuns / 2 },
  );
});
