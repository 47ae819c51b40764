import { h, type VNode } from '@stencil/core';

const PIECES = 28;

/** The pieces start a moment late, so that the frame which shows the win does not wait for their animations. */
const release = ({ currentTarget }: Event): void => (currentTarget as Element).classList.add('falls');

export const Confetti = (): VNode => (
  <div key="confetti" class="confetti" aria-hidden="true" onAnimationEnd={release}>
    {Array.from({ length: PIECES }, (_, at) => (
      <i
        style={{ left: `${((at + 0.5) * 100) / PIECES}%`, '--lag': String(((at * 11) % PIECES) / PIECES) }}
      />
    ))}
  </div>
);
