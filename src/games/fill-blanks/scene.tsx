import { h, type VNode } from '@stencil/core';
import { eyes, INK, oval, paths, type Shape } from '../../ui/drawing';
import type { SceneArt } from './scenes';

export type Mood = 'calm' | 'worried' | 'happy' | 'sad';

export const COLOURS = ['#ff7a66', '#ffc83d', '#5ccbb5', '#7fb5ff', '#c9a0f5'];
/** Where each token floats, in the order in which they are added. */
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

const FACES: Record<Mood, Shape[]> = {
  calm: [eyes(42, 56, 7), ['M39 66q3 3 6 0']],
  worried: [eyes(42, 56, 7), ['M32 52l5-2m15 2l-5-2'], [oval(42, 67.5, 1.4), INK]],
  happy: [['M32 57q3-4 6 0m8 0q3-4 6 0'], ['M38.5 66q3.5 6 7 0z', '#e2533f']],
  sad: [['M32 56q3 3 6 0m8 0q3 3 6 0M39.5 68q2.5-2 5 0']],
};

export interface SceneProps {
  art: SceneArt;
  /** How many tokens it started with, and how many are still there. */
  tokens: number;
  left: number;
  mood: Mood;
  label?: string;
}

/** The misses left, as a picture. A miss lets one token float away. */
export function Scene({ art, tokens, left, mood, label }: SceneProps): VNode {
  const { name, friend, scenery, token } = art;
  return (
    <div
      key="scene"
      part="scene"
      class={`art scene ${name} ${mood}`}
      role={label && 'img'}
      aria-label={label}
    >
      <svg class="drawing" viewBox="0 0 100 100" aria-hidden="true">
        <path class="ground" d="M-200 92H0q50-14 100 0h200v8h-500z" />
        <g>{paths(scenery)}</g>
        {PLACES.slice(0, tokens)
          .map(([x, y], at) => (
            <g class={{ token: true, gone: at >= left }}>
              {paths(token(x, y, COLOURS[at % COLOURS.length]))}
            </g>
          ))
          .reverse()}
        <g key="friend" class="friend">
          {friend && paths([...friend, ...FACES[mood]])}
        </g>
      </svg>
    </div>
  );
}
