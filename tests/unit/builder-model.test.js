import fc from 'fast-check';
import { expect, it } from 'vitest';
import { assignmentOf } from '../../src/builder/markbook/assignments';
import { Database } from '../../src/builder/storage/database';
import { allRefs } from '../../src/builder/storage/media';
import { resultsOf } from '../../src/markbook/book';
import { markerFor } from '../../src/markbook/marking/attempts';
import { allResults } from '../../src/markbook/people/identify';
import { readCode } from '../../src/results/read';
import { file, gameFile, heard, mediaOf, newBrowser, picture, said, storedTexts } from './builder-tab.js';
import { withMarkbook, withRivers } from './markbook-tab.js';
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
    await tab.enrol('Sam').then(() => tab.form([tab.code('Sam', true)]));
  },
  async deleteNames({ tab, notes }) {
    notes.hasNames = false;
    await tab.mark('deleteClass', { id: tab.view.scope.classId });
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
      const tabs = [await browser.open().then(withMarkbook)];
      await tabs[0].drop([file('list.txt', inFile.map(({ text }) => text).join('\n'))]);
      const { id } = tabs[0].activity;
      const older = await gameFile(tabs[0].activity);
      tabs.push(await browser.open().then(withMarkbook));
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

/**
 * Each changes the builder, and the `term` that says what the markbook must then be. A child there is one object for life,
 * with every game that she has played. The form keeps every row, and is downloaded whole each time.
 */
const TERM = {
  async enrol({ tab, child }) {
    await tab.enrol(`Name,Email,Class\n${child.name},${child.address},${child.className}`);
    child.isListed = true;
  },
  async play({ tab, term, child, pick }) {
    const words = [true, pick % 2 ? 'glacier' : 'glacer', pick % 3 > 0];
    const game = {
      words,
      code: codeOf(term.handedOut, one([child.name, child.nickname], pick >> 2), ...words),
    };
    // Unlisted, an address with two unlike names is taken for a family's.
    if (!child.isListed) game.code = codeOf(term.handedOut, child.name, ...words);
    child.games.push(game);
    term.rows.push([child.address, game.code]);
    await TERM.download({ tab, term });
  },
  download: ({ tab, term }) => term.rows.length > 1 && tab.form(...term.rows),
  async overrule({ tab, child, person, pick }) {
    if (!child.games.length) return;
    const at = pick % child.games.length;
    const results = allResults(person).filter(({ time }) => time === readCode(child.games[at].code).time);
    if (!results.length) return;
    child.games[at].overruled = !!(pick & 8);
    await tab.mark('overrule', { result: results[0].id, ref: '2', isRight: child.games[at].overruled });
  },
  async correct({ tab, term }) {
    term.isCorrected = true;
    await tab.mark('correct', { activity: term.handedOut.id, label: 'glasier', to: 'glacier' });
  },
  group: ({ tab, person, pick }) =>
    person && tab.mark('changePupils', { ids: [person.id], change: { group: `G${pick}` } }),
  async deleteChild({ tab, term, child, person }) {
    if (!person || term.children.length < 2) return;
    term.children.splice(term.children.indexOf(child), 1);
    term.deleted.push(child);
    await tab.mark('deletePupil', { id: person.id });
  },
  async deleteAndUndo({ tab, person }) {
    if (person) await tab.mark('deletePupil', { id: person.id }).then(() => tab.send('UNDO'));
  },
  async backUp({ tab, term }) {
    [term.backup] = (await tab.send('BACK_UP')).downloads.splice(0);
  },
  restore: ({ tab, term }) => term.backup && tab.drop([term.backup]),
  wrongFile: ({ tab }) => tab.send('DROP', { files: [file('words.txt', 'cat\ndog')], isResults: true }),
  reload: ({ tab }) => tab.reload(),
};

it('each child keeps her own results and marks through a term, and a deleted one is nowhere', async () => {
  const step = fc.record({
    name: fc.constantFrom(...Object.keys(TERM), 'play', 'play'),
    who: fc.nat(1),
    pick: fc.nat(255),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 25 }), async (steps) => {
      const first = await withRivers({}, 'delta - a mouth\nglasier - slow ice\nestuary - a wide mouth');
      const tabs = [first, await first.openOther()];
      const children = ['Sam Taylor', 'Sam Okafor', 'Ana Ruiz', 'Bo Lee'].map((name, at) => ({
        ...{
          name,
          nickname: name.split(' ')[0],
          address: `child${at}@x.example`,
          className: `4${'BC'[at % 2]}`,
        },
        games: [],
      }));
      const term = { children, deleted: [], rows: [['Email', 'Code']], handedOut: first.activity };
      const personOf = (tab, { address }) =>
        [...tab.view.people.values()].find(({ addresses }) => addresses.includes(address));
      const rightIn = ({ words, overruled = words[2] }) =>
        1 + (!!term.isCorrected && words[1] === 'glacier') + overruled;

      for (const { name, who, pick } of steps) {
        const tab = await tabs[who].send('CHANGED_ELSEWHERE');
        const child = one(children, pick >> 5);
        await TERM[name]({ tab, term, child, pick, person: personOf(tab, child) });
        const { book, activities } = tab.context;
        const marker = markerFor(
          assignmentOf(activities[term.handedOut.id]),
          resultsOf(book, term.handedOut.id),
        );
        const present = children.filter(({ isListed, games }) => isListed || games.length);
        expect(
          present.map((own) =>
            allResults(personOf(tab, own)).map((result) => marker.attemptOf(result).right),
          ),
        ).toEqual(present.map(({ games }) => games.map(rightIn)));
        expect(tab.view.people.size).toBe(present.length);
        const stored = JSON.stringify(await storedTexts(tab));
        expect(
          term.deleted.filter((gone) => stored.includes(gone.name) || stored.includes(gone.address)),
        ).toEqual([]);
      }
    }),
    { numRuns: fc.readConfigureGlobal().numRuns / 2 },
  );
});
