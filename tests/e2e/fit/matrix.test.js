import { expect, it } from 'vitest';
import { pairsAt, wholeMatrix, WINDOWS } from './matrix.js';
import { LANGUAGES, WALKS } from './states.js';

const namesOf = (cases) =>
  new Set(cases.flatMap(([window, languages]) => languages.map((lang) => `${window}, ${lang}`)));

// fit.test.js starts each walk at its own turn, and asserts that each state meets each window and each language.
it('the first states of the walks alone put each language in each window', () => {
  const tried = namesOf([...Object.keys(WALKS).keys()].flatMap(pairsAt));
  expect(tried).toEqual(namesOf(wholeMatrix()));
  expect(tried.size).toBe(Object.keys(WINDOWS).length * LANGUAGES.length);
});
