import { commonTexts } from '../ui/texts';

/** The English texts of both word games. */
export const puzzleTexts = {
  next: 'Next',
  check: 'Check',
  erase: 'Erase',
  score: 'Score',
  congratulations: 'Congratulations!',
  wall: 'Puzzle',
  wordOf: { one: 'Word {position}, {count} letter', other: 'Word {position}, {count} letters' },
  blank: 'blank',
  picture: 'Picture clue',
  clue: 'Clue',
  letters: 'Letters',
  typeLetter: 'Type with your own keyboard',
  keyHit: '{letter}, in the puzzle',
  keyMissed: '{letter}, not in the puzzle',
  readOut: 'Read the puzzle out',
  missed: 'Missed',
  nothingMissed: 'none',
  hit: { one: 'Yes! There is one {letter}.', other: 'Yes! {letter} is there {count} times.' },
  miss: 'There is no {letter}.',
  unfilled: 'Fill in every tile first.',
  answerWas: 'The answer was “{answer}”.',
  review: 'The words of this game',
  wordFound: 'Found',
  wordMissed: 'Missed',
  ruleTyping: 'Press the letters on the screen, or type them.',
  ruleAccents: 'Letters with accents have their own keys.',
  takesCategory: 'a category of the list, and this list has none',
  percent: '{percent}%',
  space: 'space',
  shift: 'Capital letter',
  mindSpelling: 'Look: it is written “{answer}”.',
  ruleSharedKeys: 'When you guess, one key can open several letters: {letter} also opens {other}.',
  wellDone: 'Well done!',
  goodStart: 'A good start!',
  newBest: 'New personal best!',
  personalBest: 'Your best: {score}',
};

export const wordTexts = { ...commonTexts, ...puzzleTexts };

export type WordTexts = typeof wordTexts;
