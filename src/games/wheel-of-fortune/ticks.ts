import type { Tune } from '../../ui/screen';

/** The pegs of a wheel that slows down over `seconds`. */
export const ticks = (seconds: number): Tune =>
  Array.from({ length: 22 }, (_, peg) => [seconds * (1 - (1 - peg / 22) ** 0.4), 1300, 0.025]);
