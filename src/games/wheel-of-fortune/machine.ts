import { assign, emit, setup } from 'xstate';
import { freshKey, hitsOf, shutTiles } from '../../words/puzzle';
import { canType, fitOfDraft, isDraftFull, withErased, withTyped, withWrongTry } from '../../words/typing';
import { once, transitionsOf, withParts } from '../../core/machine-part';
import { moved, type HostEvent, type Signal } from '../../core/signals';
import type { LetterEvent } from '../../words/signals';
import type { WheelContext, WheelInput } from './context';
import { closeRound, endsAtOnce, firstContext, nextGame, openRound, wasLastRound } from './rounds';
import { lineUpOf, lineUps } from './line-up';
import type { Move } from './moves';
import * as rules from './rules';
import { restore, type SavedWheel } from './saved';

/** In milliseconds. The style sheet turns the wheel for as long. */
export const spinTime = ({ reducedMotion }: WheelContext): number => (reducedMotion ? 300 : 2000);

export type WheelEvent =
  | HostEvent<SavedWheel>
  | LetterEvent
  | {
      type: 'SPIN' | 'SKIP' | 'SOLVE' | 'ERASE' | 'CHECK' | 'CANCEL' | 'NEXT' | 'PLAY_AGAIN';
    };

const letterOf = (event: WheelEvent): string => ('letter' in event ? event.letter : '');
const savedIn = (event: WheelEvent): SavedWheel => (event as { saved: SavedWheel }).saved;

/** A line-up may keep the moves, to take them back. */
const remembering = (kind: string) => ({ type: 'remember', params: kind }) as const;

const wheel = setup({
  types: {} as {
    context: WheelContext;
    events: WheelEvent;
    input: WheelInput | undefined;
    emitted: Signal<Move>;
  },
  delays: { spinTime: ({ context }) => spinTime(context) },
  guards: {
    isBankrupt: ({ context }) => rules.currentWedge(context) === 'bankrupt',
    isMissATurn: ({ context }) => rules.currentWedge(context) === 'miss',
    isFreeSpin: ({ context }) => rules.currentWedge(context) === 'free',
    hasNoLetterToBuy: ({ context }) => !rules.canChooseLetter(context),
    isChoosable: ({ context, event }) => !!rules.choosableKey(context, letterOf(event)),
    isWallOpen: ({ context }) => !shutTiles(context).length,
    isHit: ({ context }) => hitsOf(context, context.guessed.at(-1)) > 0,
    canType: ({ context, event }) => canType(context, letterOf(event)),
    isRight: ({ context }) => !!fitOfDraft(context),
    isFilled: ({ context }) => isDraftFull(context),
    isNewLetter: ({ context, event }) => !!freshKey(context, letterOf(event)),
    hasSpinInHand: ({ context }) => context.spinInHand,
    hasTurnsLeft: ({ context }) => rules.nextTeam(context) >= 0,
    isShuffled: ({ context }) => !context.settings.inOrder,
    wasLastRound: ({ context }) => wasLastRound(context),
    endsAtOnce: ({ context }) => endsAtOnce(context),
    wasSpinning: ({ context, event }) => restore(context, savedIn(event)).phase === 'spinning',
    wasSolving: ({ context, event }) => restore(context, savedIn(event)).phase === 'solving',
    wasRoundOver: ({ context, event }) => restore(context, savedIn(event)).phase === 'roundOver',
  },
  actions: {
    setName: assign(({ event }) => ('name' in event ? { player: event.name } : {})),
    restore: assign(({ context, event }) => restore(context, savedIn(event)).change),
    pickWedge: assign(({ context }) => rules.spin(context)),
    keepSpin: assign({ spinInHand: true }),
    dropSpin: assign({ spinInHand: false }),
    goBankrupt: assign(({ context }) => rules.goBankrupt(context)),
    noteMissATurn: assign(({ context }) => rules.noted(context, 'missTurn')),
    noteSpinFirst: assign(({ context }) => rules.noted(context, 'spinFirst')),
    noteCannotPay: assign(({ context }) => rules.noted(context, 'cannotPay')),
    remember: assign(
      ({ context }, kind: string) => lineUpOf(context.settings).remember?.(context, kind) ?? {},
    ),
    guess: assign(({ context, event }) => rules.guess(context, letterOf(event))),
    type: assign(({ context, event }) => ({
      ...withTyped(context, letterOf(event), (event as LetterEvent).key !== undefined),
      note: null,
    })),
    erase: assign(({ context }) => ({ ...withErased(context), note: null })),
    noteWrongTry: assign(({ context }) => (context.teams.length > 1 ? {} : withWrongTry(context))),
    clearDraft: assign({ draft: [], note: null }),
    noteUnfilled: assign(({ context }) => rules.noted(context, 'unfilled')),
    failSolution: assign(({ context }) => rules.failSolution(context)),
    loseTurn: assign(({ context }) => rules.loseTurn(context)),
    passPlay: assign(({ context }) => ({ team: rules.nextTeam(context) })),
    winRound: assign(({ context }) => closeRound(context, true)),
    loseRound: assign(({ context }) => closeRound(context, false)),
    openRound: assign(({ context }) => openRound(context)),
    nextGame: assign(({ context }) => nextGame(context)),
    skipSeen: assign(({ context }) =>
      nextGame(context, context.played.length + Number(!rules.isRoundOver(context))),
    ),
    emitStart: emit({ type: 'start' }),
    emitSpin: emit(({ context }) => moved({ type: 'spin', wedge: rules.currentWedge(context) })),
    emitGuess: emit(({ context, event }) => {
      const letter = freshKey(context, letterOf(event))!;
      return moved({ type: 'guess', letter, hits: hitsOf(context, letter) });
    }),
    emitRight: emit(moved({ type: 'solve', correct: true })),
    emitWrong: emit(moved({ type: 'solve', correct: false })),
    emitEnd: emit(({ context }) => ({
      type: 'end' as const,
      ending: lineUpOf(context.settings).endingOf(context),
    })),
  },
});

export const wheelOfFortuneMachine = once(() => {
  const machine = wheel.createMachine({
    id: 'wheel',
    description: 'Spin, guess letters and solve the puzzle.',
    context: ({ input }) => firstContext(input),
    entry: 'emitStart',
    on: {
      NAME: { actions: 'setName' },
      FOLLOW: { guard: 'isShuffled', target: '.playing', actions: ['restore', 'skipSeen'] },
      RESUME: [
        { guard: 'wasSpinning', target: '.playing.spinning', actions: 'restore' },
        { guard: 'wasSolving', target: '.playing.solving', actions: 'restore' },
        { guard: 'wasRoundOver', target: '.roundOver', actions: 'restore' },
        { target: '.playing.continuing', actions: 'restore' },
      ],
    },
    initial: 'playing',
    states: {
      playing: {
        description: 'A puzzle is on the wall.',
        on: { ...transitionsOf(lineUps, 'playing') },
        initial: 'awaitingSpin',
        states: {
          awaitingSpin: {
            description: 'The player may spin or solve.',
            always: lineUps.flatMap(({ beforeSpin }) => beforeSpin ?? []) as [],
            on: {
              SPIN: { target: 'spinning', actions: [remembering('spin'), 'pickWedge'] },
              GUESS: { guard: 'isNewLetter', actions: 'noteSpinFirst' },
              SOLVE: { target: 'solving', actions: 'clearDraft' },
            },
          },
          spinning: {
            description: 'The wheel turns to the wedge that was drawn.',
            after: { spinTime: 'landed' },
            on: { SKIP: 'landed' },
          },
          landed: {
            description: 'The wedge takes effect.',
            entry: 'emitSpin',
            always: [
              { guard: 'isBankrupt', target: 'turnLost', actions: 'goBankrupt' },
              { guard: 'isMissATurn', target: 'turnLost', actions: 'noteMissATurn' },
              { target: 'choosingLetter', actions: 'keepSpin' },
            ],
          },
          choosingLetter: {
            description: 'The spin buys one consonant or vowel.',
            always: { guard: 'hasNoLetterToBuy', target: 'awaitingSpin', actions: 'dropSpin' },
            on: {
              GUESS: [
                {
                  guard: 'isChoosable',
                  target: 'guessed',
                  actions: [remembering('letter'), 'emitGuess', 'guess'],
                },
                { guard: 'isNewLetter', actions: 'noteCannotPay' },
              ],
              SOLVE: { target: 'solving', actions: 'clearDraft' },
            },
          },
          guessed: {
            description: 'The letter opens its tiles, or misses.',
            always: [
              { guard: 'isWallOpen', target: '#wheel.roundOver', actions: 'winRound' },
              { guard: 'isHit', target: 'awaitingSpin' },
              { guard: 'isFreeSpin', target: 'awaitingSpin' },
              { target: 'turnLost' },
            ],
          },
          solving: {
            description: 'The player fills in the shut tiles.',
            on: {
              TYPE: { guard: 'canType', actions: 'type' },
              ERASE: { actions: 'erase' },
              CANCEL: { target: 'continuing', actions: 'clearDraft' },
              CHECK: [
                {
                  guard: 'isRight',
                  target: '#wheel.roundOver',
                  actions: [remembering('answer'), 'emitRight', 'winRound', 'clearDraft'],
                },
                {
                  guard: 'isFilled',
                  target: 'turnLost',
                  actions: [remembering('answer'), 'emitWrong', 'noteWrongTry', 'clearDraft', 'failSolution'],
                },
                { actions: 'noteUnfilled' },
              ],
            },
          },
          continuing: {
            description: 'Play goes on where it was, with any unused spin.',
            always: [{ guard: 'hasSpinInHand', target: 'choosingLetter' }, { target: 'awaitingSpin' }],
          },
          turnLost: {
            description: 'A turn goes, and play passes to the next team that has one.',
            entry: 'loseTurn',
            always: [
              { guard: 'hasTurnsLeft', target: 'awaitingSpin', actions: 'passPlay' },
              { target: '#wheel.roundOver', actions: 'loseRound' },
            ],
          },
          ...(Object.assign({}, ...lineUps.map(({ states }) => states)) as object),
        },
      },
      roundOver: {
        description: 'The answer shows, and the money is added up.',
        always: { guard: 'endsAtOnce', target: 'finished' },
        on: {
          NEXT: [
            { guard: 'wasLastRound', target: 'finished' },
            { target: 'playing', actions: 'openRound' },
          ],
          ...transitionsOf(lineUps, 'roundOver'),
        },
      },
      finished: {
        description: 'The game is over, and is recorded.',
        entry: 'emitEnd',
        on: { PLAY_AGAIN: { target: 'playing', actions: ['nextGame', 'emitStart'] } },
      },
    },
  });
  return withParts(lineUps, machine);
});
