// A visit to a class page, with the real machines of the page and of its games, and no DOM.
import { vi } from 'vitest';
import { createActor } from 'xstate';
import { childsCode } from '../../src/class-page/code';
import { platforms } from '../../src/class-page/context';
import { classPageMachine } from '../../src/class-page/machine';
import { menuView } from '../../src/class-page/menu-view';
import '../../src/class-page/platform';
import { seats } from '../../src/class-page/seat';
import { sourceOf } from '../../src/class-page/view';
import { completePage } from '../../src/publish/class-page';
import { puzzleOf } from '../../src/words/puzzle';
import { wait } from './browser-double';

export const setDate = (date, time = '16:00') => vi.setSystemTime(new Date(`${date}T${time}`));

const propertyName = (attribute) => attribute.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** `window` has a platform's API, which makes the page a zip's. */
export async function visit(browser, given, { storageLasts = true, window, preview } = {}) {
  const tab = browser.openTab(window ?? new EventTarget());
  let game, mount;
  const actor = createActor(classPageMachine, {
    inspect: browser.inspect,
    input: {
      page: { ...completePage(given), isScorm: !!window, preview },
      environment: tab.environment,
      platform: window && platforms[0],
      storageLasts,
      prepare: async ({ activity, phrases }, storage) => {
        if (child.isOffline) throw new Error('The network is down.');
        return {
          isConnected: true,
          tag: activity.game,
          attributes: { ...activity.attributes, phrases, storage },
        };
      },
      show(element, link) {
        seats.set(element, { ...link, source: () => sourceOf(actor) });
        const properties = Object.entries(element.attributes).map(([name, value]) => [
          propertyName(name),
          value,
        ]);
        mount = () =>
          tab.mount(element.tag, Object.fromEntries(properties), { lang: element.attributes.lang }, element);
        return () => [seats.delete(element), game?.host.send({ type: 'DETACH' })];
      },
    },
  });
  actor.subscribe({ error: (error) => queueMicrotask(() => Promise.reject(error)) });
  const menu = () =>
    menuView(child.context, sourceOf(actor), (chosen) => actor.send({ type: 'OPEN', ...chosen }));
  const named = ({ label, title, figure, done }) => [label, title, figure, done].filter(Boolean).join(' ');
  const sections = () => [...menu().current, ...menu().earlier()];
  const type = (text) => game.press(...[...text].map((letter) => ({ type: 'TYPE', letter })), 'CHECK');
  const child = {
    actor,
    tab,
    get game() {
      return game;
    },
    get context() {
      return actor.getSnapshot().context;
    },
    get state() {
      const { value } = actor.getSnapshot();
      return typeof value === 'string' ? value : Object.keys(value)[0];
    },
    get answer() {
      return puzzleOf(game.game).answer;
    },
    /** Each section as its title and its tasks. */
    get menu() {
      return sections().map(({ title, tasks }) => [title, ...tasks().map(named)]);
    },
    get reviews() {
      return menu().reviews.map(named);
    },
    get plants() {
      return menu().plants.map(({ level }) => level);
    },
    get code() {
      return childsCode(child.context, child.context.hasEverything);
    },
    async send(...events) {
      for (const event of events) {
        actor.send(event.type ? event : { type: event });
        await wait(10);
      }
      return child;
    },
    arrive: (name, group) => child.send({ type: 'NAME', name }, ...(group ? [{ type: 'GROUP', group }] : [])),
    /** Presses the first task that starts with these words. */
    async open(start) {
      const tasks = [...sections().flatMap(({ tasks }) => tasks()), ...menu().reviews];
      tasks.find((task) => named(task).startsWith(start)).onPress();
      await wait(10);
      if (child.state === 'playing') game = await mount();
    },
    type,
    /** Plays a lesson's turns rightly, and gives the words that came. */
    async learn(turns) {
      const asked = [];
      while (asked.length < turns) {
        await game.press('NEXT', 'PLAY_AGAIN');
        asked.push(child.answer);
        await (game.game.mode === 'guess' ? game.press(...new Set(child.answer)) : type(child.answer));
      }
      return asked;
    },
    /** Writes the rest of a test, with `wrong` in place of those words, and goes back to the menu. */
    async finishTest(wrong = {}) {
      for (let left = game.game.total - game.game.position; left > 0; left--)
        await type(wrong[child.answer] ?? child.answer);
      await game.press('HAND_IN');
      await child.send('BACK');
    },
    restore: (source) => child.send('ENTER_CODE', { type: 'RESTORE', source }),
    close() {
      actor.stop();
      tab.close();
    },
  };
  actor.start();
  await wait(10);
  return child;
}
