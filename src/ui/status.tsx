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
  <div key="message" part="message" class={`message ${mood ?? ''}`}>
    <p>
      {headline && <strong>{`${headline} `}</strong>}
      {text}
    </p>
  </div>
);

const COUNT_STEPS = 8;

/** The numbers that a counter runs through on its way up to `value`, one a line. */
export const countUp = (
  value: number,
  gain: number,
  format: (value: number) => string,
): string | undefined =>
  gain > 0
    ? Array.from({ length: COUNT_STEPS }, (_, step) =>
        format(Math.round(value - gain + (gain * step) / COUNT_STEPS)),
      ).join('\n')
    : undefined;

export interface CounterProps {
  value: string;
  /** From `countUp`. */
  steps?: string;
}

/** The text is the true value at once. The steps only slide past in front of it. */
export const Counter = ({ value, steps }: CounterProps): VNode => (
  <b class="counter">
    {value}
    {steps && <i key={value} aria-hidden="true" data-steps={steps} />}
  </b>
);

export interface StatProps extends CounterProps {
  label: string;
  part?: string;
  /** A bar below the number, in equal pieces. Each is named by its class. */
  trail?: string[];
  /** A bar that is filled so far, from 0 to 1. */
  share?: number;
  isHot?: boolean;
}

export const Stat = (
  { label, part, trail, share, isHot, ...counter }: StatProps,
  children: VNode[],
): VNode => (
  <p class={{ stat: true, hot: !!isHot }} part={part}>
    {children}
    <span>{label}</span> <Counter {...counter} />
    {trail && (
      <i class="meter">
        {trail.map((piece) => (
          <i class={piece} />
        ))}
      </i>
    )}
    {share !== undefined && (
      <i class="meter">
        <i class="share" style={{ '--share': String(share) }} />
      </i>
    )}
  </p>
);

/** A row of labelled numbers. */
export const Stats = ({ stats, part }: { stats: (StatProps | false)[]; part?: string }): VNode => (
  <div key="stats" class="stats" part={part}>
    {stats.map((stat) => stat && [<Stat {...stat} />, ' '])}
  </div>
);
