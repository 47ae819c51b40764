// How a mark and a score are put, on screen and in a spreadsheet.
import { MAX_STARS, type Attempt, type Mark, type Outcome } from '../../markbook/marking/attempts';
import type { Translate } from '../translate';

const SIGNS: Record<Mark, string> = { right: '✓', helped: '△', missed: '✗', learning: '☆' };

export const signOf = ({ mark, stars }: Pick<Outcome, 'mark' | 'stars'>): string =>
  stars === undefined ? SIGNS[mark] : '★'.repeat(stars).padEnd(MAX_STARS, '☆');

/** Only a scored attempt is a percent. */
export function scoreText<Percent>(
  { t, percent }: { t: Translate; percent: (share: number) => Percent },
  { kind, score, right, total }: Attempt,
): Percent | string {
  return kind === 'scored'
    ? percent(score)
    : t(kind === 'lesson' ? 'learnedOf' : 'rightInOneGame', { right, total });
}
