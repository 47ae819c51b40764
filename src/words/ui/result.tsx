import { h, type VNode } from '@stencil/core';
import { Stars, type StarsProps } from '../../ui/stars';

export interface ResultProps {
  /** The percent, and what it is of. */
  value: string;
  label: string;
  stars?: StarsProps;
  best?: { text: string; isNew: boolean };
}

/** The first thing on the last screen. */
export const Result = ({ value, label, stars, best }: ResultProps): VNode => (
  <div key="result" class="result">
    {stars && <Stars {...stars} />}
    <p part="percent" class="percent">
      <span>{label}</span> <b>{value}</b>
    </p>
    {best && (
      <p part="best" class={{ best: true, record: best.isNew }}>
        {best.text}
      </p>
    )}
  </div>
);
