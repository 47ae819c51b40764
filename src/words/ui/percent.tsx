import { h, type VNode } from '@stencil/core';

export interface PercentProps {
  value: string;
  label: string;
  isFull: boolean;
}

/** The first thing on the last screen. */
export const Percent = ({ value, label, isFull }: PercentProps): VNode => (
  <p key="percent" part="percent" class="percent">
    <span>{label}</span> <b class={{ good: isFull }}>{value}</b>
  </p>
);
