import styles from 'sheet:games/fill-blanks/scenes/city/city';
import type { Shape } from '../../../../ui/drawing';
import { addScene } from '..';
import { cityTexts } from './texts';
import { FAR, grownTower, NEAR, tower } from './tower';

const LIGHT = '#ffd98a';

const skyline = (step: number, lowest: number, wall: string, light: string): Shape[] =>
  Array.from({ length: 16 }, (_, at) =>
    tower(step * (at - 5), 100, 3 + (at % 2), lowest + ((at * 5) % 7), wall, light, 0x5b6d93a7 * (at + 3)),
  ).flat();

addScene('city', {
  scenery: [...skyline(19, 11, FAR, '#6f66b0'), ...skyline(16, 6, NEAR, LIGHT)],
  token: (x, y) => [[`M${x} ${y - 6}q1 5 6 6-5 1-6 6-1-5-6-6 5-1 6-6z`, '#fff3c4']],
  grown: grownTower,
  welcome: 'welcomeCity',
  label: 'cityStars',
  texts: cityTexts,
  styles,
});
