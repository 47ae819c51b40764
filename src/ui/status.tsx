import { h, type VNode } from '@stencil/core';

export interface Said {
  /** A few large words, such as "Congratulations!". */
  headline?: string;
  text: string;
  mood?: 'good' | 'bad';
}

export const spoken = ({ headline, text }: Said): string => (headline ? `${headline} ${text}` : text);

export const Message = ({ headline, text, mood }: Said): VNode => (
  <div part="message" class={`message ${mood ?? ''}`}>
    <p>
      {headline && <strong>{`${headline} `}</strong>}
      {text}
    </p>
  </div>
);

export const Stat = ({ label, value, part }: { label: string; value: string; part?: string }): VNode => (
  <p class="stat" part={part}>
    <span>{label}</span> <b>{value}</b>
  </p>
);
