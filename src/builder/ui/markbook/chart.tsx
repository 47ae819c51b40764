// A pupil's results over time, beside the class's average.
import { h, type VNode } from '@stencil/core';
import { timeOf, type Progress } from '../../../markbook/reports/progress';
import type { MarkbookProps } from '../../markbook/view';

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [640, 170, 66, 610, 12, 142];
const MAX_DATES = 6;
/** With fewer pupils, a parent could work another child's result out from the average. */
const MIN_FOR_AVERAGE = 5;

export function Chart({ view, entries }: MarkbookProps & Pick<Progress, 'entries'>): VNode | null {
  const { t, percent } = view;
  const points = entries
    .flatMap(({ column, work }) =>
      work && work.counted.kind !== 'oneGame'
        ? { column, attempt: work.counted, time: timeOf({ column, work }) }
        : [],
    )
    .reverse()
    .map((point, at, { length }) => ({
      ...point,
      x: LEFT + (RIGHT - LEFT) * (length > 1 ? at / (length - 1) : 0.5),
    }));
  if (!points.length) return null;
  const y = (share: number): number => BOTTOM - (BOTTOM - TOP) * share;
  const scored = points.filter(({ attempt }) => attempt.kind === 'scored');
  const averaged = scored.filter(
    ({ column }) => column.kind === 'scored' && column.work.size >= MIN_FOR_AVERAGE,
  );
  const every = Math.ceil(points.length / MAX_DATES);
  return (
    <figure class="chart">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={t('resultsOverTime')}>
        {[0, 0.5, 1].map((share) => [
          <line class="rule" x1={LEFT - 14} x2={WIDTH} y1={y(share)} y2={y(share)} />,
          <text x={LEFT - 20} y={y(share) + 4} text-anchor="end">
            {percent(share)}
          </text>,
        ])}
        <polyline
          class="others"
          points={averaged.map(({ x, column }) => `${x},${y(column.average!)}`).join(' ')}
        />
        <polyline class="own" points={scored.map(({ x, attempt }) => `${x},${y(attempt.score)}`).join(' ')} />
        {points.map(({ x, attempt, time }, at) => [
          attempt.kind === 'scored' ? (
            <circle cx={x} cy={y(attempt.score)} r={points.length > 40 ? 2 : 4} />
          ) : (
            <text class="star" x={x} y={y(attempt.score) + 5} text-anchor="middle">
              ★
            </text>
          ),
          (points.length - 1 - at) % every === 0 && (
            <text x={x} y={HEIGHT - 8} text-anchor="middle">
              {`\u2068${view.day(time)}\u2069`}
            </text>
          ),
        ])}
      </svg>
      <figcaption>
        <span hidden={!scored.length}>{`● ${t('score')}`}</span>
        <span hidden={averaged.length < 2}>{`╌ ${t('classAverage')}`}</span>
        <span hidden={scored.length === points.length}>{`★ ${t('learnedHelp')}`}</span>
      </figcaption>
    </figure>
  );
}
