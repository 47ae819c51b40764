/** Rounded, but 100 only for the whole. */
export const percentOf = (part: number, whole: number): number =>
  Math.min(Math.round((100 * part) / (whole || 1)), part < whole ? 99 : 100);
