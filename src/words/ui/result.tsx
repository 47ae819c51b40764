import { h, type VNode } from '@stencil/core';
import { HandIn, type HandInProps } from '../../ui/result-code';
import { Stars, type StarsProps } from '../../ui/stars';

export interface ResultProps {
  /** The percent, and what it is of. */
  value: string;
  label: string;
  stars?: StarsProps;
  handIn?: HandInProps;
  best?: { text: string; isNew: boolean };
}

/** The first thing on the last screen. */
export const Result = ({ value, label, stars, handIn, best }: ResultProps): VNode => (
  <div key="result" class="result">
    {stars && <Stars {...stars} />}
    <p part="percent" class="percent">
      <span>{label}</span> <b>{value}</b>
    </p>
    {handIn && <HandIn {...handIn} />}
    {best && (
      <p part="best" class={{ best: true, record: best.isNew }}>
        {best.text}
      </p>
    )}
  </div>
);
