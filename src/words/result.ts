// How a finished word game is celebrated.
import type { Translate } from '../locales/translate';
import type { ViewProps } from '../ui/screen';
import { starsView } from '../ui/stars';
import type { StatusMessage } from '../ui/status';
import { percentSolved, type Played } from './puzzle';
import type { WordTexts } from './texts';
import type { ResultProps } from './ui/result';

type Props = Omit<ViewProps<never, WordTexts>, 'send'>;

export const starsFor = (percent: number): number =>
  percent === 100 ? 3 : percent >= 60 ? 2 : Math.sign(percent);

/** `lost` is the game's own headline for a result with no star. */
export function resultWords(
  percent: number,
  lost: string,
  t: Translate<WordTexts>,
): Omit<StatusMessage, 'text'> {
  const stars = starsFor(percent);
  const headline = [lost, t('goodStart'), t('wellDone'), t('congratulations')][stars];
  return { headline, mood: stars > 1 ? 'good' : undefined };
}

interface Outcome {
  played: Played[];
  total: number;
  score: number;
  format: (score: number) => string;
  /** A lesson's words have stars of their own, and its grade is not this game's percent. */
  isLesson?: boolean;
}

function bestView({ score, format }: Outcome, { t, bestBefore, scoreTable }: Props): ResultProps['best'] {
  const best = Math.max(score, bestBefore ?? 0);
  if (!scoreTable || !best) return undefined;
  const isNew = score > (bestBefore ?? score);
  return { isNew, text: isNew ? t('newBest') : t('personalBest', { score: format(best) }) };
}

/** On a platform the percent is the gradebook's, which is higher where the list was edited in mid-attempt. */
export function resultView(outcome: Outcome, props: Props): ResultProps {
  const { played, total, isLesson } = outcome;
  const { t, standing } = props;
  const found = percentSolved(played, total);
  const percent = standing?.grade ?? found;
  let label: keyof WordTexts = standing ? 'percentPractice' : 'percentFound';
  if (standing?.grade !== undefined) label = percent > found && !isLesson ? 'percentKept' : 'percentGrade';
  return {
    label: t(label),
    value: t('percent', { percent }),
    stars: isLesson ? undefined : starsView(starsFor(found), t),
    handIn: props.resultCode?.handIn,
    best: bestView(outcome, props),
  };
}

export const spokenResult = (result?: ResultProps): string =>
  result ? `${result.label} ${result.value}. ${result.best?.isNew ? `${result.best.text} ` : ''}` : '';
