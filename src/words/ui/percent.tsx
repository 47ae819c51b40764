import { h, type VNode } from '@stencil/core';

export interface PercentProps {
  value: string;
  label: string;
}

/** The first thing on the last screen. */
export const Percent = ({ value, label }: PercentProps): VNode => (
  <p key="percent" part="percent" class="percent">
    <span>{label}</span> <b>{value}</b>
  </p>
);
