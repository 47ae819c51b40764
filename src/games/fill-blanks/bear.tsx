import { h, type VNode } from '@stencil/core';
import { eyes, INK, oval, paths, type Shape } from '../../ui/drawing';

export type Mood = 'calm' | 'worried' | 'happy' | 'sad';

const FUR = '#d9995b';
const PALE = '#fbe3c0';
const COLOURS = ['#ff7a66', '#ffc83d', '#5ccbb5', '#7fb5ff', '#c9a0f5'];
/** Where each balloon floats, in the order in which they are added. */
const PLACES = [
  [66, 27],
  [48, 21],
  [83, 22],
  [31, 26],
  [64, 12],
  [15, 21],
  [38, 12],
  [86, 40],
  [15, 40],
  [83, 12],
  [22, 12],
  [52, 32],
];
const PAW = [68, 69];

const BODY: Shape[] = [
  [oval(42, 82, 15, 13), FUR],
  [oval(42, 85, 8, 7), PALE],
  ['M53 73l11-6a4.5 4.5 0 0 1 5 7l-13 8M30 75l-7 8a4 4 0 0 0 6 5', FUR],
  [oval(32, 94, 7, 4) + oval(52, 94, 7, 4), FUR],
  [oval(29, 48, 6) + oval(55, 48, 6), FUR],
  [oval(42, 60, 17, 15), FUR],
  ['M30 72q12 6 24 0l1 4q-13 7-26 0z', '#e2533f'],
  [oval(42, 65, 7.5, 6), PALE],
  [oval(42, 62.5, 1.6, 1), INK],
];

const FACES: Record<Mood, Shape[]> = {
  calm: [eyes(42, 56, 7), ['M39 66q3 3 6 0']],
  worried: [eyes(42, 56, 7), ['M32 52l5-2m15 2l-5-2'], [oval(42, 67.5, 1.4), INK]],
  happy: [['M32 57q3-4 6 0m8 0q3-4 6 0'], ['M38.5 66q3.5 6 7 0z', '#e2533f']],
  sad: [['M32 56q3 3 6 0m8 0q3 3 6 0M39.5 68q2.5-2 5 0']],
};

export interface BearProps {
  /** How many balloons it started with, and how many it still holds. */
  balloons: number;
  left: number;
  mood: Mood;
  label?: string;
}

/** The misses left, as balloons. A miss lets one float away. */
export const Bear = ({ balloons, left, mood, label }: BearProps): VNode => (
  <div key="bear" class={`art bear ${mood}`} role={label && 'img'} aria-label={label}>
    <svg class="drawing" viewBox="0 0 100 100" aria-hidden="true">
      <path class="grass" d="M0 92q50-14 100 0v8H0z" />
      {PLACES.slice(0, balloons)
        .map(([x, y], at) => (
          <g class={{ balloon: true, gone: at >= left }}>
            <path class="string" d={`M${x} ${y + 11}Q${x} 52 ${PAW.join(' ')}`} />
            {paths([[`${oval(x, y, 8.5, 10)}M${x} ${y + 10}l-1.5 2.5h3z`, COLOURS[at % COLOURS.length]]])}
            <path class="shine" d={`M${x - 5} ${y - 2}q0-4 4-5`} />
          </g>
        ))
        .reverse()}
      <g key="bear" class="body">
        {paths([...BODY, ...FACES[mood]])}
      </g>
    </svg>
  </div>
);
