import styles from 'sheet:games/fill-blanks/scenes/rocket/rocket';
import { oval, type Shape } from '../../../../ui/drawing';
import { addScene } from '..';
import { rocketTexts } from './texts';

const RED = '#ff7a66';
const YELLOW = '#ffc83d';

const ROCKET: Shape[] = [
  ['M34 84q0 10 8 15 8-5 8-15z', '#ff9f43'],
  ['M38.5 84q0 6 3.5 9 3.5-3 3.5-9z', '#ffe9a8'],
  ['M27 66q-12 8-10 24l14-8zM57 66q12 8 10 24l-14-8z', RED],
  ['M42 27q26 22 12 58H30q-14-36 12-58z', '#f4f7fb'],
  ['M42 27q9 7.5 13 17H29q4-9.5 13-17zM28 79h28l-2 6H30z', RED],
  [oval(42, 60.5, 13), '#bfe6f7'],
];

addScene('rocket', {
  friend: ROCKET,
  scenery: [
    [oval(82, 68, 8), '#c9a0f5'],
    ['M74 66q-12 6-3 7t19-4 0-4', 'none'],
    [oval(80, 95, 6, 1.8) + oval(12, 97, 4, 1.3), '#aab4bf'],
  ],
  token: (x, y) => [[`M${x} ${y - 8}l2.6 5.2 5.7.8-4.1 4 1 5.7-5.2-2.7-5.2 2.7 1-5.7-4.1-4 5.7-.8z`, YELLOW]],
  welcome: 'welcomeRocket',
  label: 'rocketStars',
  texts: rocketTexts,
  styles,
});
