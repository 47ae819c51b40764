import { h, type VNode } from '@stencil/core';

export interface StatusMessage {
  /** A few large words, such as "Congratulations!". */
  headline?: string;
  text: string;
  mood?: 'good' | 'bad';
}

export const spoken = ({ headline, text }: StatusMessage): string =>
  headline ? `${headline} ${text}` : text;

export const Message = ({ headline, text, mood }: StatusMessage): VNode => (
  <div part="message" class={`message ${mood ?? ''}`}>
    <p>
      {headline && <strong>{`${headline} `}</strong>}
      {text}
    </p>
  </div>
);

export interface StatProps {
  label: string;
  value: string;
  part?: string;
}

/** A row of labelled numbers. */
export const Stats = ({ stats, part }: { stats: (StatProps | false)[]; part?: string }): VNode => (
  <div class="stats" part={part}>
    {stats.map(
      (stat) =>
        stat && [
          <p class="stat" part={stat.part}>
            <span>{stat.label}</span> <b>{stat.value}</b>
          </p>,
          ' ',
        ],
    )}
  </div>
);
