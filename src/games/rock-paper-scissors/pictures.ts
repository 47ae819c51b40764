import { eyes, face, INK, oval, type Shape } from '../../ui/drawing';
import type { Figure } from './messages';

const WHITE = '#fffdf8';
const PINK = '#ffb3b8';
const HEAD = oval(50, 58, 34, 30);

export const FIGURES: Record<Figure, Shape[]> = {
  rock: [
    ['M12 66q-2-18 12-30t30-14q24 4 32 26t-4 32q-30 8-58 2-10-4-12-16z', '#aab4bf'],
    ['M60 30l7 8 8 2M22 68l6 5'],
    ...face(48, 54),
  ],
  paper: [
    ['M22 10h40l17 17v63H22z', WHITE],
    ['M62 10v17h17z', '#ffd98a'],
    ['M32 24h18M32 35h22M32 78h37'],
    ...face(50, 52),
  ],
  scissors: [
    ['M58 66L24 8q22 10 38 46z', '#dbe4ec'],
    ['M42 66L76 8Q54 18 38 54z', '#dbe4ec'],
    [oval(31, 77, 15) + oval(69, 77, 15), '#ff7a66'],
    [oval(31, 78, 7) + oval(69, 78, 7), WHITE],
    [oval(50, 52, 15), '#ffc83d'],
    ...face(50, 48, 6),
  ],
  coal: [
    [oval(66, 18, 13, 8) + oval(44, 14, 6, 5), '#d5d5dc'],
    ['M12 68l10-26 24-12 28 6 14 26-10 24H26z', '#5c5a68'],
    [oval(39, 56, 7) + oval(61, 56, 7) + 'M42 70q8 12 16 0z', WHITE],
    eyes(50, 57, 11),
  ],
  water: [['M50 8q30 36 30 54a30 29 0 0 1-60 0q0-18 30-54z', '#6fc1ff'], ...face(50, 60)],
  sun: [
    [
      'M50 4l9 16 17-7 1 18 18 4-10 15 10 15-18 4-1 18-17-7-9 16-9-16-17 7-1-18-18-4 10-15L5 35l18-4 1-18 17 7z',
      '#ff9f43',
    ],
    [oval(50, 50, 25), '#ffd94d'],
    ...face(50, 46),
  ],
};

export const AVATARS = {
  fox: [
    ['M18 48l2-36 26 20zM82 48l-2-36-26 20z', '#f58a3c'],
    [HEAD, '#f58a3c'],
    ['M17 62q20-4 33 12 13-16 33-12-4 26-33 26T17 62z', WHITE],
    eyes(50, 54, 14),
    [oval(50, 74, 3, 2), INK],
  ],
  panda: [
    [oval(24, 30, 12) + oval(76, 30, 12), '#4b4650'],
    [HEAD, WHITE],
    [oval(36, 55, 8, 9) + oval(64, 55, 8, 9), '#a09aa8'],
    eyes(50, 55, 14),
    ['M44 72q6 6 12 0'],
  ],
  frog: [
    [oval(50, 60, 38, 27), '#7fd069'],
    [oval(31, 34, 13) + oval(69, 34, 13), WHITE],
    eyes(50, 34, 19),
    ['M32 64q18 16 36 0'],
  ],
  rabbit: [
    [oval(36, 24, 8, 20) + oval(64, 24, 8, 20), PINK],
    [oval(50, 64, 30, 27), '#ece6f5'],
    ...face(50, 62, 12),
  ],
  chick: [
    ['M50 30q-12-18 0-14 12-8 4 14', '#ffd94d'],
    [HEAD, '#ffd94d'],
    eyes(50, 52, 14),
    ['M42 62l8-4 8 4-8 8z', '#ff7a66'],
  ],
  pig: [
    ['M18 46l2-24 22 10zM82 46l-2-24-22 10z', PINK],
    [HEAD, PINK],
    [oval(50, 67, 13, 9), '#ff929c'],
    eyes(50, 50, 15),
    ['M46 66v2m8-2v2'],
  ],
} satisfies Record<string, Shape[]>;

export type Avatar = keyof typeof AVATARS;

export const ROBOT: Shape[] = [
  ['M50 28V16M10 50v16m80-16v16'],
  [oval(50, 13, 5), '#ff7a66'],
  ['M28 28h44q12 0 12 12v34q0 12-12 12H28q-12 0-12-12V40q0-12 12-12z', '#9fd8d0'],
  [oval(36, 51, 8) + oval(64, 51, 8) + 'M36 68h28v8H36z', WHITE],
  eyes(50, 51, 14),
];

const fist = (skin: string, cuff: string): Shape[] => [
  ['M4 38h18v38H4z', cuff],
  ['M22 40q8-16 26-16h16v60H44q-14 0-22-10z', skin],
  ...[69, 54, 39, 24].map((y): Shape => [`M62 ${y}h20a7.5 7.5 0 0 1 0 15H62a7.5 7.5 0 0 1 0-15z`, skin]),
  ['M34 30q14-16 34-6 8 6 2 22a7.5 7.5 0 0 1-14-5q2-6-10-1', skin],
];

/** The player's and the computer's. */
export const FISTS = [fist('#ffc83d', '#ff7a66'), fist('#9fd8d0', '#7fb5ff')];
