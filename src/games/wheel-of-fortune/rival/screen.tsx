import { h, type VNode } from '@stencil/core';
import { Drawing, eyes, oval, type Shape } from '../../../ui/drawing';
import { Stat } from '../../../ui/status';
import type { DuelProps } from './view';

const robot = (isSad: boolean): Shape[] => [
  ['M50 30V14'],
  [oval(50, 11, 7), '#ff9580'],
  ['M4 50h92v20H4z', '#ffc83d'],
  ['M28 28h44q14 0 14 14v38q0 14-14 14H28q-14 0-14-14V42q0-14 14-14', '#8fc3ff'],
  [oval(34, 53, 10) + oval(66, 53, 10), '#fff'],
  eyes(50, 54, 16),
  isSad ? ['M38 81q12-11 24 0'] : ['M36 72q14 22 28 0z', '#fff'],
];

/** The child's money and the computer's, face to face. */
export const Duel = ({ stats, isSad }: DuelProps): VNode => (
  <div key="duel" class="stats duel" part="standings">
    {stats.map(
      (stat) =>
        stat && [<Stat {...stat}>{stat.part === 'rival' && <Drawing shapes={robot(isSad)} />}</Stat>, ' '],
    )}
  </div>
);
