import type { Translate } from '../../locales/translate';
import { countUp, type CounterProps, type StatusMessage } from '../../ui/status';
import { resultWords } from '../../words/result';
import { sharedKeysRule } from '../../words/view';
import { keyFace, type WallMode } from '../../words/wall';
import { puzzleOf } from '../../words/puzzle';
import type { Wedge } from './moves';
import type { WheelContext } from './context';
import type { WheelSnapshot, WheelTexts } from './game';
import { endingOf } from './rounds';
import { canChooseLetter, currentTeam, currentWedge, smallestAmount, solveBonusOf } from './rules';
import { isRoundOver } from './teacher';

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

const sentences = (...parts: (string | false | undefined | 0)[]): string => parts.filter(Boolean).join(' ');

export function wallMode(snapshot: WheelSnapshot): WallMode {
  if (snapshot.matches('playing')) return phaseOf(snapshot) === 'solving' ? 'typing' : 'guessing';
  return snapshot.context.played.at(-1)!.solved ? 'found' : 'shown';
}

const spellingTip = (context: WheelContext, t: T): string | undefined =>
  context.played.at(-1)!.isLoose ? t('mindSpelling', { answer: puzzleOf(context).answer }) : undefined;

const UNDONE = {
  spin: 'moveSpin',
  letter: 'moveLetter',
  answer: 'moveAnswer',
  accept: 'moveAccept',
  reject: 'moveReject',
  money: 'moveMoney',
  lateMoney: 'moveMoney',
} as const;

function lastResult(context: WheelContext, t: T): string | false | undefined {
  const { note, settings } = context;
  if (!note) return undefined;
  const { kind, hits = 0, earned, undone } = note;
  const letter = keyFace(context, note.letter ?? '');
  const turnLost = settings.teams ? t('teamTurnLost', { team: settings.teams[note.team] }) : t('turnLost');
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
    undone: () => t('undone', { team: settings.teams![note.team], move: t(UNDONE[undone!], { letter }) }),
  }[kind]();
}

function spinPrompt(context: WheelContext, t: T): string | undefined {
  const { settings, team, note } = context;
  const whose = settings.teams && t('teamsTurn', { team: settings.teams[team] });
  if (!canChooseLetter(context, false)) return sentences(whose, t('noLetterLeft'));
  if (note?.kind === 'spinFirst') return whose;
  return note
    ? (whose ?? t('spinAgain'))
    : sentences(whose, (whose && bonusTip(context, t)) || t('spinPrompt'));
}

const bonusTip = (context: WheelContext, t: T): string | 0 =>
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
  const { settings, team, played } = context;
  if (!played.at(-1)!.solved) {
    const answer = t('answerWas', { answer: puzzleOf(context).answer });
    return {
      mood: 'bad',
      text: sentences(lastResult(context, t), t(settings.teams ? 'nobodySolved' : 'outOfTurns'), answer),
    };
  }
  const undone = context.note?.kind === 'undone' && lastResult(context, t);
  const won = money(currentTeam(context).money, t);
  const text = settings.teams
    ? t('teamSolved', { team: settings.teams[team], money: won })
    : sentences(t('solvedPuzzle'), t('earned', { money: won }));
  return {
    mood: 'good',
    headline: t('congratulations'),
    text: sentences(undone, spellingTip(context, t), text),
  };
}

function finalMessage(context: WheelContext, t: T, hasGrade: boolean): StatusMessage {
  const { outcome, score, percent, standings, items } = endingOf(context);
  const total = money(score, t);
  if (standings) {
    const winners = standings
      .filter((team) => team.outcome !== 'lost')
      .map(({ player }) => player)
      .join(', ');
    return outcome === 'tied'
      ? { headline: t('teamsTie'), text: t('tiedTeams', { teams: winners, money: total }) }
      : {
          mood: 'good',
          headline: t('congratulations'),
          text: t('teamWins', { team: winners, money: total }),
        };
  }
  const solved = items.filter((item) => item.solved).length;
  const text = sentences(
    !items.at(-1)!.solved &&
      sentences(lastResult(context, t), t('answerWas', { answer: puzzleOf(context).answer })),
    spellingTip(context, t),
    items.length > 1 && t('puzzlesSolved', { solved, total: items.length }),
    !hasGrade && t('finalMoney', { money: total }),
  );
  return { ...resultWords(percent!, t('youLose'), t), text };
}

/** Beside a grade, the last screen does not call the money a score. */
export function messageOf(snapshot: WheelSnapshot, t: T, hasGrade = false): StatusMessage {
  const { context } = snapshot;
  const kind = context.note?.kind;
  switch (phaseOf(snapshot)) {
    case 'awaitingSpin': {
      const mood =
        kind === 'hit' ? 'good' : kind && kind !== 'undone' && kind !== 'spinFirst' ? 'bad' : undefined;
      return { mood, text: sentences(lastResult(context, t), spinPrompt(context, t)) };
    }
    case 'spinning':
      return { text: t('spinning') };
    case 'choosingLetter':
      return { text: sentences(lastResult(context, t), letterPrompt(context, t)) };
    case 'solving':
      return { text: lastResult(context, t) || sentences(t('solvePrompt'), bonusTip(context, t)) };
    case 'roundOver':
      return roundMessage(context, t);
    case 'finished':
      return finalMessage(context, t, hasGrade);
  }
}

export function instructionsOf(context: WheelContext, t: T): (string | false)[] {
  const { turns, vowelCost, solveBonus, wedges, suddenDeath, teams } = context.settings;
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
    !!teams && t('ruleTeams', smallest),
    !!teams && t('ruleJudging'),
    !!teams && t('ruleCorrecting'),
    sentences(t('ruleTyping'), strict && t('ruleAccents'), sharedKeysRule(context, t)),
  ];
}
