import { assign, emit, enqueueActions, setup } from 'xstate';
import { once, transitionsOf, withParts } from '../../core/machine-part';
import { moved, type HostEvent, type Signal } from '../../core/signals';
import { isWallOpen } from '../../words/typing';
import { categoryIndex } from '../../words/word-list';
import type { FillBlanksContext, FillBlanksInput } from './context';
import type { Move } from './moves';
import * as rules from './rules';
import { restore, type SavedFillBlanks } from './saved';
import { parts, wayOf, ways } from './way';

/** The ways and the aids add events of their own. */
export type FillBlanksEvent =
  | HostEvent<SavedFillBlanks>
  | { type: 'CATEGORY'; name: string }
  | { type: 'MEDIUM_FAILED'; medium: string }
  | { type: 'PLAY' | 'QUIT' | 'HINT' | 'HIDE' | 'NEXT' | 'PLAY_AGAIN' | 'PRACTISE' };

const nameIn = (event: FillBlanksEvent): string => ('name' in event ? event.name : '');
const savedIn = (event: FillBlanksEvent): SavedFillBlanks => (event as { saved: SavedFillBlanks }).saved;

const blanks = setup({
  types: {} as {
    context: FillBlanksContext;
    events: FillBlanksEvent;
    input: FillBlanksInput | undefined;
    emitted: Signal<Move>;
  },
  guards: {
    startsAtOnce: ({ context }) => context.settings.autostart,
    hasPlayer: ({ context }) => !!context.player,
    isName: ({ event }) => !!rules.nameFrom(nameIn(event)),
    hasNoChoice: ({ context }) => rules.settledCategory(context) >= 0,
    isCategory: ({ context, event }) => categoryIndex(context.list, nameIn(event)) >= 0,
    isWallOpen: ({ context }) => isWallOpen(context),
    isOutOfMisses: ({ context }) => context.misses > rules.missesAllowed(context),
    mustStudy: ({ context }) => rules.mustStudy(context),
    isAskedBy: ({ context }, way: string) => context.mode === way,
    hasHint: ({ context }) => rules.hintsLeft(context) > 0,
    isGameOver: ({ context }) => wayOf(context).course.isOver(context),
    hasMissedWords: ({ context }) => rules.canPractise(context),
    wasBetweenGames: ({ event }) => !savedIn(event).phase,
    wasWordOver: ({ context, event }) => !restore(context, savedIn(event)).isOpen,
  },
  actions: {
    setName: assign(({ event }) => ({ player: rules.nameFrom(nameIn(event)) })),
    askForName: assign(() => ({ note: { kind: 'needsName' as const } })),
    noteUnknownCategory: assign(() => ({ note: { kind: 'unknownCategory' as const } })),
    clearNote: assign({ note: null }),
    takeOnlyCategory: assign(({ context }) => rules.newGame(context, rules.settledCategory(context))),
    takeCategory: assign(({ context, event }) =>
      rules.newGame(context, categoryIndex(context.list, nameIn(event))),
    ),
    takeMissedWords: assign(({ context }) => rules.newPractice(context)),
    restore: assign(({ context, event }) => restore(context, savedIn(event)).change),
    takeSaved: assign(({ event }) => savedIn(event)),
    dealWord: assign(({ context }) => rules.dealWord(context)),
    hideWord: assign({ studied: true }),
    noteFailure: assign(({ context, event }) => ({
      failed: [...context.failed, (event as { medium: string }).medium],
    })),
    hint: assign(({ context }) => rules.hint(context)),
    findWord: assign(({ context }) => rules.closeWord(context, true)),
    loseWord: assign(({ context }) => rules.closeWord(context, false)),
    emitStart: emit({ type: 'start' }),
    emitLetter: emit(({ context: { note } }) =>
      moved({ type: note!.kind === 'hint' ? 'hint' : 'guess', letter: note!.letter!, hits: note!.hits! }),
    ),
    emitRight: emit(moved({ type: 'solve', correct: true })),
    emitWrong: emit(moved({ type: 'solve', correct: false })),
    emitQuit: emit({ type: 'quit' }),
    emitEnd: enqueueActions(({ context, enqueue }) => {
      if (!context.practice) enqueue.emit({ type: 'end', ending: rules.endingOf(context) });
    }),
  },
});

/** Each way that asks for a word has a state of its own. */
export const fillBlanksMachine = once(() => {
  const stops = parts.flatMap((part) => part.stops ?? []);
  const tasks = ways.flatMap(({ name, task }) => (task ? { way: name, state: task.state } : []));
  const machine = blanks.createMachine({
    id: 'blanks',
    description: 'Find each word before the misses run out.',
    context: ({ input }) => rules.firstContext(input),
    on: {
      NAME: { guard: 'isName', actions: 'setName' },
      ...transitionsOf(parts, 'root'),
      RESUME: [
        { guard: 'wasBetweenGames', target: '.settingUp.askingName', actions: 'takeSaved' },
        { guard: 'wasWordOver', target: '.playing.wordOver', actions: ['restore', 'emitStart'] },
        { target: '.playing', actions: ['restore', 'emitStart'] },
      ],
    },
    initial: 'settingUp',
    states: {
      settingUp: {
        description: 'Before the first word.',
        on: { QUIT: 'goodbye' },
        initial: 'menu',
        states: {
          menu: {
            description: 'Play, Instructions or Quit.',
            always: { guard: 'startsAtOnce', target: 'askingName' },
            on: { PLAY: 'askingName' },
          },
          askingName: {
            description: 'The player gives a name.',
            always: { guard: 'hasPlayer', target: 'choosingCategory' },
            on: { NAME: [{ guard: 'isName', actions: 'setName' }, { actions: 'askForName' }] },
          },
          choosingCategory: {
            description: 'The player picks or types a category.',
            entry: 'clearNote',
            always: {
              guard: 'hasNoChoice',
              target: '#blanks.playing',
              actions: ['takeOnlyCategory', 'dealWord', 'emitStart'],
            },
            on: {
              CATEGORY: [
                {
                  guard: 'isCategory',
                  target: '#blanks.playing',
                  actions: ['takeCategory', 'dealWord', 'emitStart'],
                },
                { actions: 'noteUnknownCategory' },
              ],
            },
          },
        },
      },
      playing: {
        description: 'A word is on the wall.',
        on: { QUIT: 'goodbye', ...transitionsOf(parts, 'playing') },
        initial: 'word',
        states: {
          word: {
            description: 'The word is still to be found.',
            on: {
              HINT: { guard: 'hasHint', target: '.judging', actions: ['hint', 'emitLetter'] },
              MEDIUM_FAILED: { target: '.judging', actions: 'noteFailure' },
              ...transitionsOf(parts, 'word'),
            },
            initial: 'judging',
            states: {
              judging: {
                description: 'The wall and the misses decide what comes next.',
                always: [
                  { guard: 'isWallOpen', target: '#blanks.playing.wordOver', actions: 'findWord' },
                  { guard: 'isOutOfMisses', target: '#blanks.playing.wordOver', actions: 'loseWord' },
                  ...stops.map(([guard, state]) => ({ guard: guard as never, target: state[0] })),
                  { guard: 'mustStudy', target: 'studying' },
                  ...tasks.map(({ way, state }) => ({
                    guard: { type: 'isAskedBy' as const, params: way },
                    target: state[0],
                  })),
                ],
              },
              studying: {
                description: 'With no voice and no clue, the word shows until it is hidden.',
                on: { HIDE: { target: 'judging', actions: 'hideWord' } },
              },
              ...(Object.fromEntries([
                ...stops.map(([, state]) => state),
                ...tasks.map(({ state }) => state),
              ]) as object),
            },
          },
          wordOver: {
            description: 'The word shows, found or lost.',
            always: { guard: 'isGameOver', target: '#blanks.finished' },
            on: { NEXT: { target: 'word', actions: 'dealWord' } },
          },
        },
      },
      finished: {
        description: 'The game is over, and is recorded unless it was practice.',
        entry: 'emitEnd',
        on: {
          PLAY_AGAIN: 'settingUp.choosingCategory',
          PRACTISE: {
            guard: 'hasMissedWords',
            target: 'playing',
            actions: ['takeMissedWords', 'dealWord'],
          },
        },
      },
      goodbye: {
        description: 'The player has quit. Nothing is recorded.',
        entry: ['clearNote', 'emitQuit'],
        on: { PLAY: 'settingUp.askingName' },
      },
    },
  });
  return withParts(parts, machine);
});
