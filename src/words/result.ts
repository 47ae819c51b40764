// How a finished word game is celebrated.
import type { Translate } from '../locales/translate';
import type { ViewProps } from '../ui/screen';
import { starsView } from '../ui/stars';
import type { StatusMessage } from '../ui/status';
import { percentSolved, type Played } from './puzzle';
import type { WordTexts } from './texts';
import type { ResultProps } from './ui/result';

type Props = Omit<ViewProps<never, WordTexts>, 'send'>;

const starsFor = (percent: number): number => (percent === 100 ? 3 : percent >= 60 ? 2 : Math.sign(percent));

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
}

function bestView({ score, format }: Outcome, { t, bestBefore, scoreTable }: Props): ResultProps['best'] {
  const best = Math.max(score, bestBefore ?? 0);
  if (!scoreTable || !best) return undefined;
  const isNew = score > (bestBefore ?? score);
  return { isNew, text: isNew ? t('newBest') : t('personalBest', { score: format(best) }) };
}

/** It has one kind of score: the percent where that goes to a teacher, and otherwise the game's own. */
export function resultView(outcome: Outcome, props: Props): ResultProps {
  const { t } = props;
  const found = percentSolved(outcome.played, outcome.total);
  const shown = props.percent?.(found);
  const common = { stars: starsView(starsFor(found), t), beside: props.besideResult };
  return shown
    ? { ...common, part: 'percent', label: t(shown.label as never), value: t('percent', shown) }
    : {
        ...common,
        part: 'score',
        label: t('score'),
        value: outcome.format(outcome.score),
        best: bestView(outcome, props),
      };
}

/** What a screen reader hears before the `message`, which may have the figure already. */
export const spokenResult = (result: ResultProps | undefined, { text }: StatusMessage): string =>
  (!result || text.includes(result.value) ? '' : `${result.label} ${result.value}. `) +
  (result?.best?.isNew ? `${result.best.text} ` : '');
