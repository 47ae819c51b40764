/** The first is sharp on a projector. A list that is too large for a game moves down until it fits. */
export const PICTURE_SIZES = [
  { side: 480, quality: 0.75 },
  { side: 360, quality: 0.65 },
  { side: 260, quality: 0.6 },
  { side: 180, quality: 0.55 },
];
