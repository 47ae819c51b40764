import type { Translate } from '../../locales/translate';
import { addTallies } from '../../scores/rows';
import type { Tally } from '../../scores/store';
import type { StatusMessage } from '../../ui/status';
import type { Throw } from './moves';
import type { ThrowsSnapshot, ThrowsTexts } from './game';
import {
  isLearning,
  isMatch,
  outcomeOf,
  reasonOf,
  THROWS,
  winsNeeded,
  type RockPaperScissorsContext,
} from './rules';

type T = Translate<ThrowsTexts>;

export const COUNTS = ['wins', 'losses', 'ties'] as const;
const ENERGY = { rock: 'coal', paper: 'water', scissors: 'sun' } as const;
export type Figure = Throw | (typeof ENERGY)[Throw];

/** What a throw is called, and drawn as, in the variant in play. */
export const figureOf = ({ settings }: RockPaperScissorsContext, choice: Throw): Figure =>
  settings.variant === 'energy' ? ENERGY[choice] : choice;

export const tallyOf = ({ context: { earlier, match }, value }: ThrowsSnapshot): Tally =>
  value === 'finished' ? earlier : addTallies(earlier, match);

export const bothThrew = (context: RockPaperScissorsContext, t: T): string =>
  t('bothThrew', {
    choice: t(figureOf(context, context.throws!.choice)),
    computer: t(figureOf(context, context.throws!.computer)),
  });

function whyOf(context: RockPaperScissorsContext, t: T, lang: string): string {
  const { expected, habit } = reasonOf(context);
  const name = (choice: Throw): string => {
    const label = t(figureOf(context, choice));
    // German nouns keep their capital inside a sentence.
    return /^de\b/.test(lang) ? label : label.toLowerCase();
  };
  if (!habit) return t(context.seen.length > 1 ? 'whyGuess' : 'whyChance');
  const { after, step, count, total } = habit;
  const [first, second] = after?.map((hand) => name(THROWS[hand])) ?? [];
  const key = after
    ? (['whyOften', 'whyAfter', 'whyAfterTwo'] as const)[after.length]
    : (['whyKept', 'whyBeats', 'whyLoses'] as const)[step!];
  const choices = { expected: name(expected), computer: name(context.throws!.computer) };
  const last = after ? '' : ` ${t('whyLast', { last: name(THROWS[context.seen.at(-2)!]) })}`;
  return `${t(key, { first, second, ...choices, times: t('timesOutOf', { count, total }) })}${last} ${t('whySo', choices)}`;
}

export const messageOf = (snapshot: ThrowsSnapshot, t: T, lang: string): StatusMessage =>
  snapshot.context.showsWhy ? { text: whyOf(snapshot.context, t, lang) } : verdictOf(snapshot, t);

export function reportOf(snapshot: ThrowsSnapshot, t: T): string[] {
  const { context } = snapshot;
  const { headline, text } = verdictOf(snapshot, t);
  const counts = (tally: Tally): string => COUNTS.map((count) => `${t(count)}: ${tally[count]}`).join(', ');
  return [
    t('throwsTitle'),
    ...(isMatch(context)
      ? [headline!, counts(context.match)]
      : [bothThrew(context, t), `${headline} ${text}`]),
    t('allGames', { counts: counts(tallyOf(snapshot)) }),
  ];
}

function verdictOf({ context, value }: ThrowsSnapshot, t: T): StatusMessage {
  const { throws } = context;
  if (!throws) return { text: t('choose') };
  if (value === 'revealing') return { text: t('revealing') };
  const outcome = outcomeOf(throws);
  const next = value === 'choosing' ? ` ${t('chooseAgain')}` : '';
  if (outcome === 'tied') return { headline: t('tie'), text: t('sameChoice') + next };
  const endsMatch = value === 'finished' && isMatch(context);
  const text = t(`${figureOf(context, outcome === 'won' ? throws.choice : throws.computer)}Wins`) + next;
  return outcome === 'won'
    ? { mood: 'good', headline: t(endsMatch ? 'matchWon' : 'youWin'), text }
    : { mood: 'bad', headline: t(endsMatch ? 'matchLost' : 'computerWins'), text };
}

export const instructionsOf = (context: RockPaperScissorsContext, t: T): (string | false)[] => [
  t(isLearning(context) ? 'ruleLearning' : 'ruleChoose'),
  ...THROWS.map((choice) => t(`${figureOf(context, choice)}Wins`)),
  t('ruleTie'),
  isMatch(context) && t('ruleMatch', { count: winsNeeded(context) }),
];
