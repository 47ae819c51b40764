// The pictures beside the word. Each has a friend, whose face is at 42, 60, and a token for each miss that is left.
import { INK, oval, type Shape } from '../../ui/drawing';
import type { FillBlanksSettings } from './options';
import type { fillBlanksTexts } from './texts';

export interface SceneArt {
  friend: Shape[];
  /** What stays on the ground when the friend hops. */
  scenery: Shape[];
  token: (x: number, y: number, colour: string) => Shape[];
  /** The keys of the menu's greeting, and of the picture's description. */
  welcome: keyof typeof fillBlanksTexts;
  label: keyof typeof fillBlanksTexts;
}

const FUR = '#d9995b';
const PALE = '#fbe3c0';
const RED = '#ff7a66';
const YELLOW = '#ffc83d';
const GREEN = '#5fb65a';

const BEAR: Shape[] = [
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

const ROCKET: Shape[] = [
  ['M34 84q0 10 8 15 8-5 8-15z', '#ff9f43'],
  ['M38.5 84q0 6 3.5 9 3.5-3 3.5-9z', '#ffe9a8'],
  ['M27 66q-12 8-10 24l14-8zM57 66q12 8 10 24l-14-8z', RED],
  ['M42 27q26 22 12 58H30q-14-36 12-58z', '#f4f7fb'],
  ['M42 27q9 7.5 13 17H29q4-9.5 13-17zM28 79h28l-2 6H30z', RED],
  [oval(42, 60.5, 13), '#bfe6f7'],
];

const PETALS = Array.from({ length: 10 }, (_, at) =>
  oval(42 + 16 * Math.sin((at * Math.PI) / 5), 60 + 16 * Math.cos((at * Math.PI) / 5), 6),
);

const SUNFLOWER: Shape[] = [
  ['M40.5 76h3v21h-3zM43 93q3-13 18-11-3 12-18 11zM41 94q-3-11-16-10 2 11 16 10z', GREEN],
  ...PETALS.map((petal): Shape => [petal, YELLOW]),
  [oval(42, 60, 14), PALE],
];

const tulip = (x: number, y: number, colour: string): Shape[] => [
  [`M${x} ${y}v13m0-2q1-6 6-6-1 5-6 6`, GREEN],
  [`M${x - 5} ${y - 10}l3 3 2-4 2 4 3-3q1 10-5 10t-5-10z`, colour],
];

export const SCENES: Record<FillBlanksSettings['scene'], SceneArt> = {
  bear: {
    friend: BEAR,
    scenery: [],
    token: (x, y, colour) => [
      [`M${x} ${y + 11}Q${x} 52 68 69`],
      [`${oval(x, y, 8.5, 10)}M${x} ${y + 10}l-1.5 2.5h3z`, colour],
      [oval(x - 3.5, y - 4, 1.2, 2), '#fff'],
    ],
    welcome: 'welcome',
    label: 'balloons',
  },
  rocket: {
    friend: ROCKET,
    scenery: [
      [oval(82, 68, 8), '#c9a0f5'],
      ['M74 66q-12 6-3 7t19-4 0-4', 'none'],
      [oval(80, 95, 6, 1.8) + oval(12, 97, 4, 1.3), '#aab4bf'],
    ],
    token: (x, y) => [
      [`M${x} ${y - 8}l2.6 5.2 5.7.8-4.1 4 1 5.7-5.2-2.7-5.2 2.7 1-5.7-4.1-4 5.7-.8z`, YELLOW],
    ],
    welcome: 'welcomeRocket',
    label: 'rocketStars',
  },
  garden: {
    friend: SUNFLOWER,
    scenery: [...tulip(74, 82, RED), ...tulip(89, 78, '#c9a0f5'), ...tulip(11, 82, '#7fb5ff')],
    token: (x, y, colour) => [
      [oval(x - 3, y + 4, 3) + oval(x + 3, y + 4, 3), '#fff'],
      [oval(x - 4.5, y - 2, 4.5) + oval(x + 4.5, y - 2, 4.5), colour],
      [`M${x} ${y + 6}v-11l-2-4m2 4l2-4m-2 4`, INK],
    ],
    welcome: 'welcomeGarden',
    label: 'butterflies',
  },
};
