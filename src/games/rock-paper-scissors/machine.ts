import { assign, emit, setup } from 'xstate';
import { addTallies } from '../../scores/rows';
import type { Tally } from '../../scores/store';
import { moved, type HostEvent, type Signal } from '../../core/signals';
import type { Move, Throw } from './moves';
import * as rules from './rules';
import { restore, type SavedMatch } from './saved';

const REVEAL_MS = 900;
const REDUCED_REVEAL_MS = 200;

export type RockPaperScissorsEvent =
  | HostEvent<SavedMatch>
  | { type: 'THROW'; choice: Throw }
  | { type: 'TALLY'; tally: Tally }
  | { type: 'SKIP' | 'WHY' | 'PLAY_AGAIN' };

const choiceIn = (event: RockPaperScissorsEvent): Throw => (event as { choice: Throw }).choice;
const savedIn = (event: RockPaperScissorsEvent): SavedMatch => (event as { saved: SavedMatch }).saved;

const askWhy = { guard: 'hasReason', actions: 'showWhy' } as const;

export const rockPaperScissorsMachine = setup({
  types: {} as {
    context: rules.RockPaperScissorsContext;
    events: RockPaperScissorsEvent;
    input: rules.RockPaperScissorsInput | undefined;
    emitted: Signal<Move>;
  },
  delays: { revealTime: ({ context }) => (context.reducedMotion ? REDUCED_REVEAL_MS : REVEAL_MS) },
  guards: {
    isThrow: ({ event }) => rules.THROWS.includes(choiceIn(event)),
    isDecided: ({ context }) => rules.isDecided(context),
    hasReason: ({ context }) => rules.isLearning(context) && !!context.throws,
    wasRevealing: ({ event }) => savedIn(event).phase === 'revealing',
  },
  actions: {
    setName: assign(({ event }) => ('name' in event ? { player: event.name } : {})),
    setTally: assign(({ event }) => ('tally' in event ? { earlier: event.tally } : {})),
    restore: assign(({ event }) => restore(savedIn(event))),
    throwBoth: assign(({ context, event }) => rules.throwBoth(context, choiceIn(event))),
    countThrow: assign(({ context }) => rules.countThrow(context)),
    closeGame: assign(({ context }) => ({ earlier: addTallies(context.earlier, context.match) })),
    showWhy: assign({ showsWhy: true }),
    clearChoices: assign(rules.NEW_GAME),
    emitStart: emit({ type: 'start' }),
    emitThrow: emit(({ context: { throws } }) =>
      moved({ type: 'throw', ...throws!, outcome: rules.outcomeOf(throws!) }),
    ),
    emitEnd: emit(({ context }) => ({ type: 'end' as const, ending: rules.endingOf(context) })),
  },
}).createMachine({
  id: 'throws',
  description: 'Throw rock, paper or scissors against the computer.',
  context: ({ input }) => rules.firstContext(input),
  entry: 'emitStart',
  on: {
    NAME: { actions: 'setName' },
    TALLY: { actions: 'setTally' },
    FOLLOW: { target: '.choosing', actions: ['restore', 'clearChoices'] },
    RESUME: [
      { guard: 'wasRevealing', target: '.revealing', actions: 'restore' },
      { target: '.choosing', actions: 'restore' },
    ],
  },
  initial: 'choosing',
  states: {
    choosing: {
      description: 'The player picks a throw, and the computer chooses without seeing it.',
      on: { THROW: { guard: 'isThrow', target: 'revealing', actions: 'throwBoth' }, WHY: askWhy },
    },
    revealing: {
      description: 'A short wait before both throws show.',
      after: { revealTime: 'judging' },
      on: { SKIP: 'judging' },
    },
    judging: {
      description: 'The throw is counted.',
      entry: ['countThrow', 'emitThrow'],
      always: [{ guard: 'isDecided', target: 'finished' }, { target: 'choosing' }],
    },
    finished: {
      description: 'The game is over, and is recorded.',
      entry: ['closeGame', 'emitEnd'],
      on: { PLAY_AGAIN: { target: 'choosing', actions: ['clearChoices', 'emitStart'] }, WHY: askWhy },
    },
  },
});
