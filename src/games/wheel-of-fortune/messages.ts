import type { Translate } from '../../locales/translate';
import { countUp, type CounterProps, type StatusMessage } from '../../ui/status';
import { resultWords } from '../../words/result';
import { sharedKeysRule } from '../../words/view';
import { guessFace, type WallMode } from '../../words/wall';
import { puzzleOf } from '../../words/puzzle';
import type { Wedge } from './moves';
import type { WheelContext } from './context';
import type { WheelSnapshot, WheelTexts } from './game';
import { SOLO } from './line-up';
import {
  canChooseLetter,
  currentTeam,
  currentWedge,
  isRoundOver,
  smallestAmount,
  solveBonusOf,
} from './rules';

type T = Translate<WheelTexts>;
export type Phase = 'awaitingSpin' | 'spinning' | 'choosingLetter' | 'solving' | 'roundOver' | 'finished';

export const phaseOf = ({ value }: WheelSnapshot): Phase =>
  (typeof value === 'string' ? value : value.playing) as Phase;

export const money = (amount: number, t: T): string => t('money', { amount });

/** The playing team's money, which counts up to what the last move has won. */
export function moneyCounter(context: WheelContext, amount: number, t: T): CounterProps {
  const isSolved = isRoundOver(context) && context.played.at(-1)!.solved;
  const gain = (isSolved && solveBonusOf(context)) || (context.note?.earned ?? 0);
  return { value: money(amount, t), steps: countUp(amount, gain, (step) => money(step, t)) };
}

export const wedgeName = (wedge: Wedge, t: T): string =>
  typeof wedge === 'number' ? money(wedge, t) : t(wedge === 'miss' ? 'missTurn' : wedge);

export const sentences = (...parts: (string | false | undefined | 0)[]): string =>
  parts.filter(Boolean).join(' ');

export function wallMode(snapshot: WheelSnapshot): WallMode {
  if (snapshot.matches('playing')) return phaseOf(snapshot) === 'solving' ? 'typing' : 'guessing';
  return snapshot.context.played.at(-1)!.solved ? 'found' : 'shown';
}

export const spellingTip = (context: WheelContext, t: T): string | undefined =>
  context.played.at(-1)!.isLoose ? t('mindSpelling', { answer: puzzleOf(context).answer }) : undefined;

export function lastResult(context: WheelContext, t: T): string | false | undefined {
  const { note, settings } = context;
  if (!note) return undefined;
  const { kind, hits = 0, earned } = note;
  const letter = guessFace(context, note.letter ?? '');
  const turnLost = t('turnLost');
  return {
    hit: () =>
      sentences(t('hit', { letter, count: hits }), earned && t('earned', { money: money(earned, t) })),
    wrongLetter: () => sentences(t('miss', { letter }), turnLost),
    freeMiss: () => sentences(t('miss', { letter }), t('turnKept')),
    missTurn: () => t('missTurnSaid'),
    bankrupt: () => t('bankruptSaid'),
    wrongSolution: () => sentences(t('wrongSolution'), !settings.suddenDeath && turnLost),
    unfilled: () => t('unfilled'),
    spinFirst: () => canChooseLetter(context, false) && t('spinFirst'),
    cannotPay: () => t('cannotPay'),
    undone: () => undefined,
  }[kind]();
}

function spinPrompt(context: WheelContext, t: T): string | false {
  const { note } = context;
  if (!canChooseLetter(context, false)) return t('noLetterLeft');
  return note?.kind !== 'spinFirst' && t(note ? 'spinAgain' : 'spinPrompt');
}

export const bonusTip = (context: WheelContext, t: T): string | 0 =>
  solveBonusOf(context) && t('bonusNow', { money: money(solveBonusOf(context), t) });

function letterPrompt(context: WheelContext, t: T): string {
  const wedge = currentWedge(context);
  const { vowelCost } = context.settings;
  if (wedge === 'free') return t('pickOnFree');
  const hasPrice = vowelCost && context.list.alphabet.vowels;
  return sentences(
    t('pickLetter', { money: wedgeName(wedge, t) }),
    hasPrice && t('vowelPrice', { money: money(vowelCost, t) }),
  );
}

function roundMessage(context: WheelContext, t: T): StatusMessage {
  if (!context.played.at(-1)!.solved) {
    const answer = t('answerWas', { answer: puzzleOf(context).answer });
    return { mood: 'bad', text: sentences(lastResult(context, t), t('outOfTurns'), answer) };
  }
  const earned = t('earned', { money: money(currentTeam(context).money, t) });
  return {
    mood: 'good',
    headline: t('congratulations'),
    text: sentences(spellingTip(context, t), t('solvedPuzzle'), earned),
  };
}

function finalMessage(context: WheelContext, t: T, showsPercent: boolean): StatusMessage {
  const { score, percent, items } = SOLO.endingOf(context);
  const solved = items.filter((item) => item.solved).length;
  const text = sentences(
    !items.at(-1)!.solved &&
      sentences(lastResult(context, t), t('answerWas', { answer: puzzleOf(context).answer })),
    spellingTip(context, t),
    items.length > 1 && t('puzzlesSolved', { solved, total: items.length }),
    !showsPercent && t('finalMoney', { money: money(score, t) }),
  );
  return { ...resultWords(percent!, t('youLose'), t), text };
}

/** Beside a percent, the last screen does not name the money. */
export function messageOf(snapshot: WheelSnapshot, t: T, showsPercent = false): StatusMessage {
  const { context } = snapshot;
  const kind = context.note?.kind;
  switch (phaseOf(snapshot)) {
    case 'spinning':
      return { text: t('spinning') };
    case 'choosingLetter':
      return { text: sentences(lastResult(context, t), letterPrompt(context, t)) };
    case 'solving':
      return { text: lastResult(context, t) || sentences(t('solvePrompt'), bonusTip(context, t)) };
    case 'roundOver':
      return roundMessage(context, t);
    case 'finished':
      return finalMessage(context, t, showsPercent);
    default: {
      const mood =
        kind === 'hit' ? 'good' : kind && kind !== 'undone' && kind !== 'spinFirst' ? 'bad' : undefined;
      return { mood, text: sentences(lastResult(context, t), spinPrompt(context, t)) };
    }
  }
}

export function instructionsOf(context: WheelContext, t: T): (string | false)[] {
  const { turns, vowelCost, solveBonus, wedges, suddenDeath } = context.settings;
  const { vowels, strict } = context.list.alphabet;
  const smallest = { money: money(smallestAmount(context), t) };
  return [
    t('ruleSpin'),
    !!vowels && (vowelCost ? t('rulePaidVowel', { money: money(vowelCost, t) }) : t('ruleFreeVowel')),
    sentences(
      t('ruleTurns', { count: turns }),
      wedges.includes('miss') && t('ruleMiss'),
      wedges.includes('bankrupt') && t('ruleBankrupt'),
    ),
    wedges.includes('free') && t('ruleFree', smallest),
    t(suddenDeath ? 'ruleSuddenDeath' : 'ruleSolve'),
    solveBonus > 0 && t('ruleBonus', { money: money(solveBonus, t) }),
    context.rounds > 1 && t('ruleRounds', { count: context.rounds }),
    sentences(t('ruleTyping'), strict && t('ruleAccents'), sharedKeysRule(context, t)),
  ];
}
