import { h, type VNode } from '@stencil/core';
import { Stars, type StarsProps } from '../../ui/stars';

export interface ResultProps {
  /** Which of the two the last screen shows. It never shows both. */
  part: 'percent' | 'score';
  value: string;
  label: string;
  stars?: StarsProps;
  beside?: () => VNode | undefined;
  best?: { text: string; isNew: boolean };
}

/** The first thing on the last screen. */
export const Result = ({ part, value, label, stars, beside, best }: ResultProps): VNode => (
  <div key="result" class="result">
    {stars && <Stars {...stars} />}
    <p part={part} class="figure">
      <span>{label}</span> <b>{value}</b>
    </p>
    {beside?.()}
    {best && (
      <p part="best" class={{ best: true, record: best.isNew }}>
        {best.text}
      </p>
    )}
  </div>
);
