import type { Shape } from '../../../../ui/drawing';
import type { Grown } from '..';

export const NEAR = '#1c2045';
export const FAR = '#3a3470';

/** A tower that stands at x, y. `lit` picks the windows that shine. */
export function tower(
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

export const grownTower: Grown = (level, colour, kind) =>
  tower(
    -5,
    0,
    3,
    level && Math.min(9, level + 1 + (kind % 3)),
    level < 3 ? FAR : NEAR,
    colour,
    level < 3 ? 0 : kind | (kind >> 3),
  );
