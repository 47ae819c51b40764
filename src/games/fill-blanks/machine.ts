import { assign, emit, enqueueActions, setup } from 'xstate';
import type { Levels } from '../../scores/levels';
import { freshKey } from '../../words/puzzle';
import { canType, fitOfDraft, isDraftFull, isWallOpen } from '../../words/typing';
import { moved, type HostEvent, type Signal } from '../../core/signals';
import type { LetterEvent } from '../../words/signals';
import { categoryIndex } from '../../words/word-list';
import type { FillBlanksContext, FillBlanksInput, Medium } from './context';
import type { Move } from './moves';
import * as rules from './rules';
import { restore, type SavedFillBlanks } from './saved';

export type FillBlanksEvent =
  | HostEvent<SavedFillBlanks>
  | { type: 'CATEGORY'; name: string }
  | { type: 'LEVELS'; levels: Levels }
  | { type: 'MEDIUM_FAILED'; medium: Medium }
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
        | 'NO_VOICE'
        | 'RETRY_SOUND'
        | 'VOICE_FOUND';
    };

const letterOf = (event: FillBlanksEvent): string => ('letter' in event ? event.letter : '');
const nameIn = (event: FillBlanksEvent): string => ('name' in event ? event.name : '');
const savedIn = (event: FillBlanksEvent): SavedFillBlanks => (event as { saved: SavedFillBlanks }).saved;

/** What spelling and a scramble share. */
const answerEvents = {
  ERASE: { actions: 'erase' },
  CHECK: [
    { guard: 'isRight', target: '#blanks.playing.wordOver', actions: ['emitRight', 'findWord'] },
    { guard: 'isFilled', target: 'judging', actions: ['emitWrong', 'failTry'] },
    { actions: 'noteUnfilled' },
  ],
} as const;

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
    isWallOpen: ({ context }) => isWallOpen(context),
    isOutOfMisses: ({ context }) => context.misses > rules.missesAllowed(context),
    mustStudy: ({ context }) => rules.mustStudy(context),
    isSpelling: ({ context }) => context.mode === 'spell',
    isScrambled: ({ context }) => context.mode === 'scramble',
    canReplan: ({ context }) => context.settings.learn && !rules.hasMoved(context),
    canPlace: ({ context, event }) => rules.canPlace(context, event as LetterEvent),
    isNewLetter: ({ context, event }) => !!freshKey(context, letterOf(event)),
    hasHint: ({ context }) => rules.hintsLeft(context) > 0,
    canType: ({ context, event }) => canType(context, letterOf(event)),
    isRight: ({ context }) => !!fitOfDraft(context),
    isFilled: ({ context }) => isDraftFull(context),
    isGameOver: ({ context }) => rules.isOver(context),
    hasMissedWords: ({ context }) => rules.canPractise(context),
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
    findVoice: assign({ hasVoice: true }),
    noteFailure: assign(({ context, event }) => ({
      failed: [...context.failed, (event as { medium: Medium }).medium],
    })),
    forgetSoundFailures: assign(({ context }) => ({
      failed: context.failed.filter((medium) => medium === 'image'),
    })),
    takeLevels: assign(({ event }) => ({ levels: (event as { levels: Levels }).levels })),
    replan: assign(({ context }) => rules.replan(context)),
    guess: assign(({ context, event }) => rules.guess(context, letterOf(event))),
    hint: assign(({ context }) => rules.hint(context)),
    type: assign(({ context, event }) => rules.typed(context, event as LetterEvent)),
    erase: assign(({ context }) => rules.erased(context)),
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
    LEVELS: { actions: 'takeLevels' },
    VOICE_FOUND: { actions: 'findVoice' },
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
            VOICE_FOUND: { target: '.judging', actions: 'findVoice' },
            MEDIUM_FAILED: { target: '.judging', actions: 'noteFailure' },
            RETRY_SOUND: { target: '.judging', actions: 'forgetSoundFailures' },
            LEVELS: { guard: 'canReplan', target: '.judging', actions: ['takeLevels', 'replan'] },
          },
          initial: 'judging',
          states: {
            judging: {
              description: 'The wall and the misses decide what comes next.',
              always: [
                { guard: 'isWallOpen', target: '#blanks.playing.wordOver', actions: 'findWord' },
                { guard: 'isOutOfMisses', target: '#blanks.playing.wordOver', actions: 'loseWord' },
                { guard: 'mustStudy', target: 'studying' },
                { guard: 'isScrambled', target: 'unscrambling' },
                { guard: 'isSpelling', target: 'spelling' },
                { target: 'guessing' },
              ],
            },
            studying: {
              description: 'With no voice and no clue, the word shows until it is hidden.',
              on: { HIDE: { target: 'judging', actions: 'hideWord' } },
            },
            unscrambling: {
              description: 'The player puts the word’s letters in order. The first step of learning.',
              on: { TYPE: { guard: 'canPlace', actions: 'type' }, ...answerEvents },
            },
            guessing: {
              description: 'The player guesses one letter. The second step of learning.',
              on: { GUESS: { guard: 'isNewLetter', target: 'judging', actions: ['guess', 'emitLetter'] } },
            },
            spelling: {
              description: 'The player fills in the blanks in order. The last step of learning.',
              on: {
                TYPE: { guard: 'canType', actions: 'type' },
                ...answerEvents,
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
