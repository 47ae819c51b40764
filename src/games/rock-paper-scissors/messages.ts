import type { Translate } from '../../locales/translate';
import { addTallies } from '../../scores/rows';
import type { Tally } from '../../scores/store';
import type { StatusMessage } from '../../ui/status';
import type { Throw } from './moves';
import type { ThrowsSnapshot, ThrowsTexts } from './game';
import { isMatch, outcomeOf, THROWS, winsNeeded, type RockPaperScissorsContext } from './rules';

type T = Translate<ThrowsTexts>;

const ENERGY = { rock: 'coal', paper: 'water', scissors: 'sun' } as const;
export type Figure = Throw | (typeof ENERGY)[Throw];

/** What a throw is called, and drawn as, in the variant in play. */
export const figureOf = ({ settings }: RockPaperScissorsContext, choice: Throw): Figure =>
  settings.variant === 'energy' ? ENERGY[choice] : choice;

export const tallyOf = ({ context: { earlier, match }, value }: ThrowsSnapshot): Tally =>
  value === 'finished' ? earlier : addTallies(earlier, match);

export function messageOf({ context, value }: ThrowsSnapshot, t: T): StatusMessage {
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
  t('ruleChoose'),
  ...THROWS.map((choice) => t(`${figureOf(context, choice)}Wins`)),
  t('ruleTie'),
  isMatch(context) && t('ruleMatch', { count: winsNeeded(context) }),
];
