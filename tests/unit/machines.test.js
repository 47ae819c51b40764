import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { getMicrosteps } from 'xstate';
import { getShortestPaths, getStateNodes } from 'xstate/graph';
import { fillBlanks } from '../../src/games/fill-blanks/game';
import { rockPaperScissors } from '../../src/games/rock-paper-scissors/game';
import { wheelOfFortune } from '../../src/games/wheel-of-fortune/game';
import { listOf, start } from './play';

const plain = (...types) => types.map((type) => ({ type }));
const letters = (text) => [...text].flatMap((letter) => ['GUESS', 'TYPE'].map((type) => ({ type, letter })));
const list = listOf([
  { answer: 'at', category: 'x' },
  { answer: 'a', category: 'x' },
  { answer: 'ta-ta', category: 'y', clue: 'bye' },
]);

// These override every other way.
const seldom = fc.constantFrom(false, false, false, true);

const CASES = [
  {
    game: wheelOfFortune,
    events: [
      ...plain(
        'SPIN',
        'SKIP',
        'SOLVE',
        'CHECK',
        'CANCEL',
        'ERASE',
        'NEXT',
        'PLAY_AGAIN',
        'UNDO',
        'ACCEPT',
        'REJECT',
      ),
      { type: 'ADJUST', team: 1, purse: 'total', amount: 50 },
      { type: 'ADJUST', team: 0, purse: 'money', amount: -50 },
      ...letters('atze'),
    ],
    timers: plain(
      'xstate.after.1100.wheel.playing.rivalWaiting',
      'xstate.after.1050.wheel.playing.rivalSpinning',
    ),
    tiny: [
      { turns: 1, rounds: 2, wedges: [100, 'bankrupt', 'miss', 'free'] },
      { turns: 2, wedges: [100], rival: 'easy' },
    ],
    settings: fc.record({
      turns: fc.integer({ min: 1, max: 3 }),
      rounds: fc.integer({ min: 1, max: 4 }),
      vowelCost: fc.constantFrom(0, 250),
      solveBonus: fc.constantFrom(0, 100),
      suddenDeath: fc.boolean(),
      wedges: fc.subarray(['free', 'miss', 'bankrupt', 300]).map((wedges) => [100, ...wedges]),
      rival: fc.constantFrom(undefined, 'easy', 'medium', 'hard'),
      teams: fc.constantFrom(undefined, ['a', 'b'], ['a', 'b', 'c', 'd', 'e', 'f']),
    }),
    // A careless player who never finds a letter.
    finish: (game) =>
      game.state === 'solving' ? game.type('zzzz').send('CHECK') : game.send('SKIP', 'NEXT', 'SOLVE'),
  },
  {
    game: fillBlanks,
    events: [
      ...plain('PLAY', 'QUIT', 'HINT', 'HIDE', 'CHECK', 'ERASE', 'NEXT', 'PLAY_AGAIN', 'PRACTISE'),
      { type: 'NAME', name: 'Ada' },
      { type: 'CATEGORY', name: 'x' },
      ...plain('START', 'HAND_IN'),
      { type: 'TURN_TO', position: 0 },
      ...[0, 1].map((option) => ({ type: 'CHOOSE', option })),
      ...letters('atze'),
    ],
    tiny: [
      {},
      { spell: true, misses: 0 },
      { scramble: true, misses: 0 },
      { learn: true, misses: 0, rounds: 1, inOrder: true, category: 'x' },
      { choose: true },
      { test: true, rounds: 1 },
    ],
    settings: fc.record({
      keepGoing: fc.boolean(),
      autostart: fc.boolean(),
      spell: fc.boolean(),
      hideLength: fc.boolean(),
      scramble: fc.boolean(),
      learn: fc.boolean(),
      choose: seldom,
      test: seldom,
      direction: fc.constantFrom('forward', 'forward', 'reverse', 'both'),
      hints: fc.nat(2),
      inOrder: fc.boolean(),
    }),
    finish: (game) =>
      game
        .send('PLAY', { type: 'NAME', name: 'Ada' }, { type: 'CATEGORY', name: 'x' }, 'START', 'HIDE')
        .send(...[0, 1, 2, 3].map((option) => ({ type: 'CHOOSE', option })))
        .guess(game.answer)
        .send(...Array(40).fill('ERASE'))
        .type(game.answer)
        .send('CHECK', 'HAND_IN', 'NEXT'),
  },
  {
    game: rockPaperScissors,
    events: [
      ...plain('SKIP', 'PLAY_AGAIN'),
      ...['rock', 'paper', 'scissors'].map((choice) => ({ type: 'THROW', choice })),
    ],
    tiny: [{}],
    settings: fc.record({ bestOf: fc.constantFrom(1, 3, 5) }),
    finish: (game) => game.send({ type: 'THROW', choice: 'rock' }, 'SKIP'),
  },
];

describe.each(CASES)('$game.tag', ({ game: definition, events, timers = [], tiny, settings, finish }) => {
  const machine = definition.machine();
  const anyPlay = fc.record({
    seed: fc.string(),
    settings,
    moves: fc.array(fc.constantFrom(...events), { maxLength: 150, size: 'max' }),
  });
  const played = ({ moves, ...input }) => start(machine, { list, ...input }).send(...moves);

  it('describes every state', () => {
    expect(
      getStateNodes(machine.root)
        .filter(({ description }) => !description)
        .map(({ id }) => id),
    ).toEqual([]);
  });

  it('reaches every state, the passing ones included', () => {
    const reached = new Set();
    // The generator is left out, or the graph would have no end.
    const serializeState = ({
      value,
      context: { guessed, draft, played, wedge, misses, mode, position, hasStarted },
    }) =>
      JSON.stringify([
        value,
        guessed?.toSorted(),
        Math.min(draft?.length, 5),
        played?.length,
        wedge,
        misses,
        mode,
        position,
        mode === 'scramble' && draft.join(),
        hasStarted,
      ]);
    for (const input of tiny.flatMap((settings) => ['a', 'b'].map((seed) => ({ list, seed, settings })))) {
      for (const { state } of getShortestPaths(machine, {
        input,
        events: [...events, ...timers],
        serializeState,
      })) {
        const passed = [...events, ...timers].flatMap((event) =>
          getMicrosteps(machine, state, event).map(([snapshot]) => snapshot),
        );
        for (const snapshot of [state, ...passed]) for (const { id } of snapshot._nodes) reached.add(id);
      }
    }
    expect([...reached].sort()).toEqual(
      [machine.root, ...getStateNodes(machine.root)].map(({ id }) => id).sort(),
    );
  });

  it('A4: gives the same game for the same seed and moves, in plain JSON', () => {
    fc.assert(
      fc.property(anyPlay, (play) => {
        const [one, other] = [played(play), played(play)];
        expect(other.signals).toEqual(one.signals);
        expect(JSON.parse(JSON.stringify(other.context))).toEqual(one.context);
      }),
    );
  });

  it('never has negative money or turns, and is always with a team that has a turn', () => {
    fc.assert(
      fc.property(anyPlay, ({ moves, ...play }) => {
        const game = played({ ...play, moves: [] });
        for (const move of moves) {
          const { teams = [], team } = game.send(move).context;
          expect(game.snapshot.status).toBe('active');
          expect(teams.flatMap(Object.values).filter((count) => count < 0)).toEqual([]);
          if (teams.length && game.snapshot.matches('playing')) expect(teams[team].turns).toBeGreaterThan(0);
        }
      }),
    );
  });

  it('has no dead end: every game can be played to its end', () => {
    fc.assert(
      fc.property(anyPlay, (play) => {
        const game = played(play);
        for (let step = 0; step < 300 && game.state !== 'finished'; step++) finish(game);
        expect(game.state).toBe('finished');
      }),
    );
  });

  it('resumes from any moment as the same game', () => {
    fc.assert(
      fc.property(
        anyPlay,
        fc.array(fc.constantFrom(...events), { maxLength: 60, size: 'max' }),
        (play, later) => {
          const game = played(play);
          const saved = JSON.parse(JSON.stringify(definition.save(game.snapshot)));
          // Between tests, only their number is saved.
          fc.pre(saved && !('restarts' in saved));
          const resumed = start(machine, {
            list,
            settings: play.settings,
            player: game.context.player,
            seed: 'another',
          }).send({ type: 'RESUME', saved });
          // A finished game is saved as the start of the next.
          if (game.state === 'finished') game.send('PLAY_AGAIN');
          expect(resumed.state).toBe(game.state);
          const [after, afterResume] = [game, resumed].map((one) => {
            one.signals.length = 0;
            return one.send(...later).signals;
          });
          expect(afterResume).toEqual(after);
        },
      ),
    );
  });
});
