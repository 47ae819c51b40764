import { assign, emit, enqueueActions, setup } from 'xstate';
import { canType, freshKey, isDraftFull, isDraftRight, shutTiles, withTyped } from '../../words/puzzle';
import { moved, type HostEvent, type Signal } from '../../core/signals';
import type { LetterEvent } from '../../words/signals';
import { categoryIndex } from '../../words/word-list';
import type { FillBlanksContext, FillBlanksInput } from './context';
import type { Move } from './moves';
import * as rules from './rules';
import { restore, type SavedFillBlanks } from './saved';

export type FillBlanksEvent =
  | HostEvent<SavedFillBlanks>
  | { type: 'CATEGORY'; name: string }
  | LetterEvent
  | {
      type:
        | 'PLAY'
        | 'QUIT'
        | 'HINT'
        | 'HIDE'
        | 'ERASE'
        | 'CHECK'
        | 'NEXT'
        | 'PLAY_AGAIN'
        | 'PRACTISE'
        | 'NO_VOICE';
    };

const letterOf = (event: FillBlanksEvent): string => ('letter' in event ? event.letter : '');
const nameIn = (event: FillBlanksEvent): string => ('name' in event ? event.name : '');
const savedIn = (event: FillBlanksEvent): SavedFillBlanks => (event as { saved: SavedFillBlanks }).saved;

export const fillBlanksMachine = setup({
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
    isWallOpen: ({ context }) => !shutTiles(context).length,
    isOutOfMisses: ({ context }) => context.misses > rules.missesAllowed(context),
    mustStudy: ({ context }) => rules.mustStudy(context),
    isSpelling: ({ context }) => context.settings.spell,
    isNewLetter: ({ context, event }) => !!freshKey(context, letterOf(event)),
    hasHint: ({ context }) => rules.hintsLeft(context) > 0,
    canType: ({ context, event }) => canType(context, event),
    isRight: ({ context }) => isDraftRight(context),
    isFilled: ({ context }) => isDraftFull(context),
    isGameOver: ({ context }) => rules.isOver(context),
    hasMissedWords: ({ context }) => rules.missedEntries(context).length > 0,
    wasWordOver: ({ context, event }) => !restore(context, savedIn(event)).isOpen,
  },
  actions: {
    setName: assign(({ event }) => ({ player: rules.nameFrom(nameIn(event)) })),
    askForName: assign(() => ({ note: { kind: 'needsName' as const } })),
    noteUnknownCategory: assign(() => ({ note: { kind: 'unknownCategory' as const } })),
    noteUnfilled: assign(() => ({ note: { kind: 'unfilled' as const } })),
    clearNote: assign({ note: null }),
    takeOnlyCategory: assign(({ context }) => rules.newGame(context, rules.settledCategory(context))),
    takeCategory: assign(({ context, event }) =>
      rules.newGame(context, categoryIndex(context.list, nameIn(event))),
    ),
    takeMissedWords: assign(({ context }) => rules.newPractice(context)),
    restore: assign(({ context, event }) => restore(context, savedIn(event)).change),
    dealWord: assign(({ context }) => rules.dealWord(context)),
    hideWord: assign({ studied: true }),
    loseVoice: assign({ hasVoice: false }),
    guess: assign(({ context, event }) => rules.guess(context, letterOf(event))),
    hint: assign(({ context }) => rules.hint(context)),
    type: assign(({ context, event }) => ({ ...withTyped(context, letterOf(event)), note: null })),
    erase: assign(({ context }) => ({ draft: context.draft.slice(0, -1), note: null })),
    failTry: assign(({ context }) => rules.failTry(context)),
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
}).createMachine({
  id: 'blanks',
  description: 'Find each word before the misses run out.',
  context: ({ input }) => rules.firstContext(input),
  on: {
    NAME: { guard: 'isName', actions: 'setName' },
    RESUME: [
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
      on: { QUIT: 'goodbye' },
      initial: 'word',
      states: {
        word: {
          description: 'The word is still to be found.',
          on: {
            HINT: { guard: 'hasHint', target: '.judging', actions: ['hint', 'emitLetter'] },
            NO_VOICE: { target: '.judging', actions: 'loseVoice' },
          },
          initial: 'judging',
          states: {
            judging: {
              description: 'The wall and the misses decide what comes next.',
              always: [
                { guard: 'isWallOpen', target: '#blanks.playing.wordOver', actions: 'findWord' },
                { guard: 'isOutOfMisses', target: '#blanks.playing.wordOver', actions: 'loseWord' },
                { guard: 'mustStudy', target: 'studying' },
                { guard: 'isSpelling', target: 'spelling' },
                { target: 'guessing' },
              ],
            },
            studying: {
              description: 'With no voice and no clue, the word shows until it is hidden.',
              on: { HIDE: { target: 'judging', actions: 'hideWord' } },
            },
            guessing: {
              description: 'The player guesses one letter.',
              on: { GUESS: { guard: 'isNewLetter', target: 'judging', actions: ['guess', 'emitLetter'] } },
            },
            spelling: {
              description: 'The player fills in the blanks in order.',
              on: {
                TYPE: { guard: 'canType', actions: 'type' },
                ERASE: { actions: 'erase' },
                CHECK: [
                  {
                    guard: 'isRight',
                    target: '#blanks.playing.wordOver',
                    actions: ['emitRight', 'findWord'],
                  },
                  { guard: 'isFilled', target: 'judging', actions: ['emitWrong', 'failTry'] },
                  { actions: 'noteUnfilled' },
                ],
              },
            },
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
        PRACTISE: { guard: 'hasMissedWords', target: 'playing', actions: ['takeMissedWords', 'dealWord'] },
      },
    },
    goodbye: {
      description: 'The player has quit. Nothing is recorded.',
      entry: ['clearNote', 'emitQuit'],
      on: { PLAY: 'settingUp.askingName' },
    },
  },
});
