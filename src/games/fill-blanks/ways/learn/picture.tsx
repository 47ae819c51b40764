// The player's own picture, in which each word grows with its stars. It is drawn from them, so it needs no storage.
import { h, type VNode } from '@stencil/core';
import { hash32 } from '../../../../core/hash';
import { oval, paths, type Shape } from '../../../../ui/drawing';
import { COLOURS } from '../../scene';
import type { Grown, SceneArt } from '../../scenes';

const MAX_WORDS = 60;
const GREEN = '#5fb65a';
/** Of a turn, in radians. */
const FIFTH = 1.26;

/** A seed, a sprout, a bud, and then a flower that grows with each review. */
const flower: Grown = (level, colour) => {
  const top = -[0, 5, 12, 16, 18, 20, 22, 24][level];
  const petals = [0, 1, 2, 3, 4].map((at): Shape => [
    oval(3.6 * Math.sin(at * FIFTH), top + 3.6 * Math.cos(at * FIFTH), 2.3),
    colour,
  ]);
  const bud: Shape = [oval(0, top - 2, 2, 3), colour];
  const stem: Shape = [`M0 0V${top}M0-4q1-5 6-5-1 5-6 5M0-3q-1-5-6-5 1 5 6 5`, GREEN];
  const flowering: Shape[] = [stem, ...petals, [oval(0, top, 2.2), '#fff3c4']];
  return [...([[], [stem], [stem, bud]][level] ?? flowering), ['M-4 0q4-4 8 0z', '#a9744f']];
};

export interface PictureProps {
  art: Pick<SceneArt, 'name' | 'grown'>;
  /** `name` is the word's own, and the player's, so that no two children have the same picture. */
  words: { name: string; level: number }[];
  label: string;
}

export function Picture({ art, words, label }: PictureProps): VNode {
  const shown =
    words.length > MAX_WORDS ? [...words].sort((a, b) => b.level - a.level).slice(0, MAX_WORDS) : words;
  const rows = Math.ceil(shown.length / 15);
  const scale = Math.min(1.7, 0.75 + 8 / shown.length);
  const spots = shown.map(({ name, level }, at) => {
    const kind = hash32(name);
    const [x, y] = [12 + (176 * (at + 0.5)) / shown.length, 57 - ((at % rows) * 14) / rows];
    return {
      y,
      place: `translate(${x} ${y})scale(${scale})`,
      shapes: (art.grown ?? flower)(level, COLOURS[kind % COLOURS.length], kind >>> 3),
    };
  });
  return (
    <div key="grown" part="grown" class={`grown ${art.grown ? art.name : ''}`} role="img" aria-label={label}>
      <svg class="drawing" viewBox="0 0 200 60" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
        <path class="ground" d="M-900 47H0q100-7 200 0h900v13H-900z" />
        {spots
          .sort((a, b) => a.y - b.y)
          .map(({ place, shapes }) => (
            <g transform={place}>{paths(shapes)}</g>
          ))}
      </svg>
    </div>
  );
}
