import { createActor, SimulatedClock } from 'xstate';
import { prepareList } from '../../src/games/machines';
import { puzzleOf } from '../../src/words/puzzle';

export const listOf = (entries, lang, strict) =>
  prepareList(
    entries.map((entry) => (typeof entry === 'string' ? { answer: entry } : entry)),
    lang,
    strict,
  );

/** A running machine, with what it has emitted. */
export function start(machine, input) {
  const clock = new SimulatedClock();
  const actor = createActor(machine, { input: { seed: 'test', ...input }, clock });
  const signals = [];
  actor.on('*', (signal) => signals.push(signal));
  actor.start();
  const game = {
    clock,
    signals,
    get snapshot() {
      return actor.getSnapshot();
    },
    get context() {
      return actor.getSnapshot().context;
    },
    get state() {
      return JSON.stringify(game.snapshot.value).match(/(\w+)"\}*$/)[1];
    },
    get answer() {
      return puzzleOf(game.context).answer;
    },
    get endings() {
      return signals.filter(({ type }) => type === 'end').map(({ ending }) => ending);
    },
    send(...events) {
      for (const event of events) actor.send(typeof event === 'string' ? { type: event } : event);
      return game;
    },
    guess: (letters) => game.send(...[...letters].map((letter) => ({ type: 'GUESS', letter }))),
    type: (letters) => game.send(...[...letters].map((letter) => ({ type: 'TYPE', letter }))),
  };
  return game;
}

/** Pearson's statistic for counts that should all be equal. */
export function chiSquare(counts) {
  const expected = counts.reduce((sum, count) => sum + count) / counts.length;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}
