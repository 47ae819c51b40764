import styles from 'sheet:games/fill-blanks/scenes/city/city';
import type { Shape } from '../../../../ui/drawing';
import { addScene } from '..';
import { cityTexts } from './texts';

const NEAR = '#1c2045';
const FAR = '#3a3470';
const LIGHT = '#ffd98a';

/** A tower that stands at x, y. `lit` picks the windows that shine. */
function tower(
  x: number,
  y: number,
  columns: number,
  floors: number,
  wall: string,
  light: string,
  lit: number,
): Shape[] {
  const [width, top] = [columns * 3 + 1.5, y - floors * 3 - 1.5];
  const windows = Array.from({ length: columns * floors }, (_, at) =>
    (lit >> (at % 29)) & 1
      ? `M${x + 1.5 + (at % columns) * 3} ${top + 1.5 + Math.floor(at / columns) * 3}h1.5v1.7h-1.5z`
      : '',
  );
  return [
    [`M${x} ${y}V${top}h${width}V${y}z`, wall],
    [windows.join(''), light],
  ];
}

const skyline = (step: number, lowest: number, wall: string, light: string): Shape[] =>
  Array.from({ length: 16 }, (_, at) =>
    tower(step * (at - 5), 100, 3 + (at % 2), lowest + ((at * 5) % 7), wall, light, 0x5b6d93a7 * (at + 3)),
  ).flat();

addScene('city', {
  scenery: [...skyline(19, 11, FAR, '#6f66b0'), ...skyline(16, 6, NEAR, LIGHT)],
  token: (x, y) => [[`M${x} ${y - 6}q1 5 6 6-5 1-6 6-1-5-6-6 5-1 6-6z`, '#fff3c4']],
  grown: (level, colour, kind) =>
    tower(
      -5,
      0,
      3,
      level && Math.min(9, level + 1 + (kind % 3)),
      level < 3 ? FAR : NEAR,
      colour,
      level < 3 ? 0 : kind | (kind >> 3),
    ),
  welcome: 'welcomeCity',
  label: 'cityStars',
  texts: cityTexts,
  styles,
});
