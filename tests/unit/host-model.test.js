// Random pages, players, stores and tabs, against a model that knows only which letters were guessed.
import fc from 'fast-check';
import { Scorm12API } from 'scorm-again/scorm12';
import { afterEach, expect, it, vi } from 'vitest';
import { getStateNodes } from 'xstate/graph';
import { modulesOf } from '../../src/element/register';
import { fillBlanks } from '../../src/games/fill-blanks/game';
import { hostMachine } from '../../src/host/machine';
import { createLocalStore, createMemoryStore } from '../../src/scores';
import { strictPlatform } from '../strict-scorm';
import { fakeBrowser, fakeServer, wait } from './browser-double';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

// A word that allows two misses, so that the third letter of the alphabet ends each game.
const GAME = { phrases: 'zyx', misses: '2', autostart: true, player: 'Ada', storageKey: 'k' };
const LETTERS = 'ABC';
/** Long enough for every timeout and retry. */
const SETTLE_MS = 120_000;

const HARMLESS = [
  { sound: true },
  { hints: '0' },
  { hints: undefined },
  { colorScheme: 'dark' },
  { uiLang: 'fr' },
];

const step = fc.oneof(
  { weight: 8, arbitrary: fc.record({ type: fc.constant('move') }) },
  fc.record({ type: fc.constant('harmless'), change: fc.constantFrom(...HARMLESS) }),
  fc.record({ type: fc.constant('page'), lang: fc.constantFrom('en', 'es', 'de') }),
  fc.record({ type: fc.constantFrom('badAttribute', 'otherGame', 'detach', 'newStore') }),
  { weight: 2, arbitrary: fc.record({ type: fc.constantFrom('reload', 'switchTab') }) },
  fc.record({ type: fc.constant('reloadInMidWrite'), delay: fc.constantFrom(300, 1500) }),
  fc.record({ type: fc.constant('wait'), ms: fc.constantFrom(10, 1000, 6000) }),
  {
    weight: 2,
    arbitrary: fc.record({
      type: fc.constant('weather'),
      delay: fc.constantFrom(0, 0, 300, 1500, 7000),
      failures: fc.nat(2),
    }),
  },
);

async function run(usesServer, steps, inspect) {
  vi.useFakeTimers();
  const browser = Object.assign(fakeBrowser(), { inspect });
  const backend = createMemoryStore();
  const server = fakeServer(backend);
  const open = () =>
    browser.openTab().mount('fill-blanks', { ...GAME, storage: usesServer ? server.connect() : undefined });
  let [game, other] = [await open(), await open()];
  const model = { guessed: [], games: 0 };

  /** Does what a player would do to get back to the game: wait, and answer what is asked. */
  async function getBack() {
    for (let tries = 0; game.state !== 'playing' || game.session.finished; tries++) {
      expect(tries).toBeLessThan(50);
      const { offer, finished } = game.session ?? {};
      if (game.state === 'offering') await game.send(offer.reason === 'late' ? 'KEEP' : 'CONTINUE');
      else if (game.state === 'playing' && finished) await game.press('PLAY_AGAIN');
      else await wait(500);
    }
  }

  /** A player who is told that something is not saved waits, and presses Retry, before leaving. */
  async function settle() {
    Object.assign(server, { delay: () => 0, fails: () => false });
    await wait(SETTLE_MS);
    if (game.snapshotOf('scores').context.unsaved.length) await game.to('scores', 'RETRY');
    await wait(SETTLE_MS);
    expect(game.state === 'playing' ? game.notices : []).toEqual([]);
  }

  const STEPS = {
    async move() {
      await getBack();
      expect(game.game.guessed).toEqual(model.guessed);
      model.guessed.push(LETTERS[model.guessed.length]);
      await game.press(model.guessed.at(-1));
      if (model.guessed.length === LETTERS.length)
        Object.assign(model, { guessed: [], games: model.games + 1 });
    },
    harmless: ({ change }) => game.set(change),
    page: ({ lang }) =>
      settleIf(!game.session?.hasPlayed, () =>
        game.set({}, { lang, baseUrl: `https://school.example/${lang}/` }),
      ),
    async badAttribute() {
      await game.set({ misses: 'many' });
      await wait(1000);
      await game.set({ misses: GAME.misses });
    },
    otherGame: () =>
      settleIf(true, async () => {
        await game.set({ keepGoing: true });
        await game.set({ keepGoing: false });
      }),
    async detach() {
      await game.send('DETACH');
      await wait(700);
      await game.send('ATTACH');
    },
    newStore: () => usesServer && game.set({ storage: server.connect() }),
    reload: () =>
      settleIf(
        true,
        async () => (game = await game.reload({ storage: usesServer ? server.connect() : undefined })),
      ),
    // The server has the request, and answers it only after the page has gone and come back.
    async reloadInMidWrite({ delay }) {
      await settle();
      await getBack();
      server.delay = () => delay;
      await STEPS.move();
      game = await game.reload({ storage: usesServer ? server.connect() : undefined });
      await wait(delay + 10);
    },
    switchTab: () => settleIf(true, () => ([game, other] = [other, game])),
    wait: ({ ms }) => wait(ms),
    weather({ delay, failures }) {
      server.delay = () => delay;
      server.fails = () => failures-- > 0;
    },
  };

  /** `localStorage` needs no time, so there a step comes straight after the last move. */
  async function settleIf(opensGame, act) {
    if (opensGame && usesServer) await settle();
    await act();
    await wait(10);
  }

  for (const one of steps) await STEPS[one.type](one);
  await settle();
  await STEPS.reload();
  await getBack();
  expect(game.game.guessed).toEqual(model.guessed);

  vi.stubGlobal('localStorage', browser.localStorage);
  const rows = await (usesServer ? backend : createLocalStore()).list('k');
  expect(rows.reduce((sum, { games }) => sum + games, 0)).toBe(model.games);
  for (const { tab } of [game, other]) tab.close();
  vi.clearAllTimers();
}

it('no move is lost, and no game is recorded twice', async () => {
  await fc.assert(fc.asyncProperty(fc.boolean(), fc.array(step, { maxLength: 40, size: 'max' }), run), {
    numRuns: 3 * fc.readConfigureGlobal().numRuns,
  });
});

it('the host and its actors describe, and reach, every state', async () => {
  const actors = [
    ...Object.values(hostMachine.implementations.actors),
    ...modulesOf(fillBlanks).map(({ actor }) => actor?.logic),
  ];
  const machines = [hostMachine, ...actors].filter((logic) => logic?.root);
  const nodes = machines.flatMap(({ root }) => getStateNodes(root));
  expect(nodes.filter(({ description }) => !description)).toEqual([]);

  const reached = new Set();
  const inspect = ({ snapshot }) => snapshot?._nodes?.forEach(({ id }) => reached.add(id));
  const steps = (...types) => types.map((type) => (type.type ? type : { type }));
  const failing = { type: 'weather', delay: 0, failures: 2 };
  await run(
    true,
    steps('move', 'badAttribute', 'detach', failing, 'move', 'switchTab', failing, 'newStore', 'move'),
    inspect,
  );

  const browser = Object.assign(fakeBrowser(), { inspect });
  const server = fakeServer(createMemoryStore());
  const shown = await browser.openTab().mount('fill-blanks', { ...GAME, storage: server.connect() });
  server.fails = () => true;
  await shown.send({ type: 'WRITTEN_ELSEWHERE', key: shown.snapshotOf('savedGame').context.slot.sharedKey });
  await shown.to('scores', 'REFRESH');
  await browser.openTab().mount('fill-blanks', { ...GAME, learn: true, storage: server.connect() });
  await wait(SETTLE_MS);

  let game = await browser.openTab().mount('fill-blanks', GAME);
  await game.to('scoreFile', { type: 'LOAD_FILE', file: { size: Infinity } });
  await game.to('scores', 'CLEAR');
  await game.press('A');
  game = await game.reload();
  await game.send('DROP', 'INSPECT', 'GAME_CRASHED');
  for (const key of Object.keys(browser.localStorage)) browser.localStorage[key] = '{';
  game = await game.reload();
  await game.reload({ storage: 'scorm' });
  await wait(6000);

  const lesson = { ...GAME, learn: true, player: undefined, phrases: [{ answer: 'a', image: 'a.png' }] };
  game = await browser.openTab().mount('fill-blanks', lesson);
  await game.press({ type: 'NAME', name: 'Player' }, { type: 'TYPE', letter: 'a' }, 'CHECK');
  game = await game.reload();
  await game.press({ type: 'NAME', name: 'Bo' });
  await wait(SETTLE_MS);

  const onPlatform = () => {
    const page = Object.assign(new EventTarget(), { API: strictPlatform(Scorm12API, {}).API });
    return browser.openTab(page).mount('fill-blanks', { ...GAME, storage: 'scorm' });
  };
  game = await onPlatform();
  await game.press(...LETTERS);
  await game.to('platform', 'FINISH');
  await onPlatform();
  await wait(600_000);

  expect(
    nodes
      .filter(({ type }) => type !== 'history')
      .map(({ id }) => id)
      .filter((id) => !reached.has(id)),
  ).toEqual([]);
});
