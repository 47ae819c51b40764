import styles from 'sheet:games/fill-blanks/scenes/garden/garden';
import { INK, oval, type Shape } from '../../../../ui/drawing';
import { addScene } from '..';
import { gardenTexts } from './texts';

const PALE = '#fbe3c0';
const RED = '#ff7a66';
const YELLOW = '#ffc83d';
const GREEN = '#5fb65a';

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

addScene('garden', {
  friend: SUNFLOWER,
  scenery: [...tulip(74, 82, RED), ...tulip(89, 78, '#c9a0f5'), ...tulip(11, 82, '#7fb5ff')],
  token: (x, y, colour) => [
    [oval(x - 3, y + 4, 3) + oval(x + 3, y + 4, 3), '#fff'],
    [oval(x - 4.5, y - 2, 4.5) + oval(x + 4.5, y - 2, 4.5), colour],
    [`M${x} ${y + 6}v-11l-2-4m2 4l2-4m-2 4`, INK],
  ],
  welcome: 'welcomeGarden',
  label: 'butterflies',
  texts: gardenTexts,
  styles,
});
