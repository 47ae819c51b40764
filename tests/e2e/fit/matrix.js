import { LANGUAGES } from './states.js';

export const WINDOWS = {
  'a small phone': [320, 568],
  'a phone': [375, 667],
  'a phone on its side': [740, 330],
  'a laptop at 200%': [640, 310],
  'a 450 px frame': [650, 450],
  'a 450 px frame on a phone': [360, 450],
  'Moodle’s frame': [650, 666],
  'an old projector': [1024, 768],
  'a projector': [1280, 720],
};

/** Each window, with the languages to try in it. */
export const wholeMatrix = () => Object.keys(WINDOWS).map((window) => [window, LANGUAGES]);

/** Each window with one language. The languages move on by one window with each turn. */
export const pairsAt = (turn) =>
  Object.keys(WINDOWS).map((window, at) => [window, [LANGUAGES[(at + turn) % LANGUAGES.length]]]);
