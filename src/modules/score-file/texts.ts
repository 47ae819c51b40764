import { scoreErrorTexts } from '../../scores/texts';

export const scoreFileTexts = {
  ...scoreErrorTexts,
  saveScores: 'Save Score.txt',
  loadScores: 'Load Score.txt',
  scoresLoaded: { one: 'Loaded {count} row.', other: 'Loaded {count} rows.' },
  fileNotSaved: 'Score.txt could not be written. Save it again.',
  fileKept: 'Your saved Score.txt keeps its rows, and is no longer updated.',
};
