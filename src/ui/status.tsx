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
  /** From 0 to 1: draws a bar that is so far filled. */
  share?: number;
}

/** A row of labelled numbers. */
export const Stats = ({ stats, part }: { stats: (StatProps | false)[]; part?: string }): VNode => (
  <div class="stats" part={part}>
    {stats.map(
      (stat) =>
        stat && [
          <p class="stat" part={stat.part}>
            <span>{stat.label}</span> <b>{stat.value}</b>
            {stat.share !== undefined && <i class="meter" style={{ '--share': String(stat.share) }} />}
          </p>,
          ' ',
        ],
    )}
  </div>
);
