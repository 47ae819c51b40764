import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Database } from '../../src/builder/library/database';
import { allRefs } from '../../src/builder/library/media';
import { file, newBrowser, picture } from './builder-tab.js';

// Every text and picture has a token of its own. A step is allowed to take away only the tokens that it names.
const tokensIn = (value) => JSON.stringify(value).match(/tok[a-z]+en/g) ?? [];
const shownIn = (drafts) =>
  Object.values(drafts).flatMap(({ rows, files }) => tokensIn([rows.map(cellsOf), files]));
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
    const id = one(Object.keys(tab.context.drafts), pick);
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
      const made = new Set(shownIn(tabs[0].context.drafts));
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
        const tools = { tab, pick, send, edit, token, row: one(tab.draft.rows, pick) };
        const steps = tab.context.history.past.length;

        if (name === 'undo' && past.length) (future.push(past.pop()), send('UNDO'));
        else if (name === 'redo' && future.length) (past.push(future.pop()), send('REDO'));
        else if (name in MOVES) await MOVES[name](tools);
        else {
          const seen = shownIn(tab.context.drafts);
          const removed = (await STEPS[name](tools)) ?? [];
          // The first token of a paste names its source.
          for (const text of added.slice(name === 'paste' ? 1 : 0)) made.add(text);
          if (tab.context.history.past.length > steps) {
            // A step may bring old words back, as when it puts last week's list in the library.
            const back =
              name === 'swap' || name === 'type' || name === 'removeRow' ? shownIn(tab.context.drafts) : [];
            past.push({ added: [...added, ...back.filter((text) => !seen.includes(text))], removed });
            for (const undone of future.splice(0)) for (const text of undone.added) made.delete(text);
          }
        }
        if (waits) await tab.settle();
      }

      for (const tab of [...tabs, ...tabs]) await tab.send('CHANGED_ELSEWHERE');
      const database = new Database();
      const { drafts } = await database.load();
      const released = notes.flatMap(({ past, future }) => [
        ...past.flatMap(({ removed }) => removed),
        ...future.flatMap(({ added }) => added),
      ]);
      const kept = new Set(shownIn(drafts));
      expect([...made].filter((text) => !kept.has(text) && !released.includes(text))).toEqual([]);
      expect(await database.media.load(Object.values(drafts).flatMap(allRefs))).toEqual([]);
      for (const tab of tabs) expect(tab.context.drafts).toEqual(drafts);
      for (const { rows } of Object.values(drafts))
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
          else STEPS[name]({ edit, pick, token: () => `word${at}`, row: one(tab.draft.rows, pick) });
          if (waits) await tab.settle();
        }
      },
    ),
  );
});
