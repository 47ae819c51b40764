import { h, type VNode } from '@stencil/core';

/** A path and its fill, on a 100 × 100 grid. One with no fill is a line. */
export type Shape = [path: string, fill?: string];

export const INK = '#3a2a24';

export const oval = (x: number, y: number, width: number, height = width): string =>
  `M${x - width} ${y}a${width} ${height} 0 1 0 ${2 * width} 0a${width} ${height} 0 1 0 ${-2 * width} 0`;

export const eyes = (x: number, y: number, apart = 10): Shape => [
  oval(x - apart, y, 1.8) + oval(x + apart, y, 1.8),
  INK,
];

export const face = (x: number, y: number, apart?: number): Shape[] => [
  eyes(x, y, apart),
  [`M${x - 5} ${y + 7}q5 6 10 0`],
];

export const paths = (shapes: Shape[]): VNode[] =>
  shapes.map(([d, fill = 'none']) => <path d={d} fill={fill} />);

export const Drawing = ({ shapes }: { shapes: Shape[] }): VNode => (
  <svg class="drawing" viewBox="0 0 100 100" aria-hidden="true">
    {paths(shapes)}
  </svg>
);
