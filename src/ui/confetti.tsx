import { h, type VNode } from '@stencil/core';

const PIECES = 28;

export const Confetti = (): VNode => (
  <div key="confetti" class="confetti" aria-hidden="true">
    {Array.from({ length: PIECES }, (_, at) => (
      <i
        style={{ left: `${((at + 0.5) * 100) / PIECES}%`, '--lag': String(((at * 11) % PIECES) / PIECES) }}
      />
    ))}
  </div>
);
