import styles from 'sheet:games/fill-blanks/scenes/bear/bear';
import { INK, oval, type Shape } from '../../../../ui/drawing';
import { addScene } from '..';
import { bearTexts } from './texts';

const FUR = '#d9995b';
const PALE = '#fbe3c0';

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

addScene('bear', {
  friend: BEAR,
  scenery: [],
  token: (x, y, colour) => [
    [`M${x} ${y + 11}Q${x} 52 68 69`],
    [`${oval(x, y, 8.5, 10)}M${x} ${y + 10}l-1.5 2.5h3z`, colour],
    [oval(x - 3.5, y - 4, 1.2, 2), '#fff'],
  ],
  welcome: 'welcome',
  label: 'balloons',
  texts: bearTexts,
  styles,
});
