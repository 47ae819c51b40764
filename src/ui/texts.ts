import { HAS_CODES, HAS_LEARNING, HAS_PLATFORM } from '../core/features';
import { scoreErrorTexts } from '../scores/texts';

const platformTexts = {
  finish: 'Finish',
  platformName: 'This name comes from your learning platform. If it is not yours, sign out there.',
  graded: 'This game is graded. Games after it are practice.',
  completion: 'Finishing this game marks it as done. No grade is sent.',
  practice: 'This is practice. Nothing is sent.',
  resultSent: 'Your result was sent.',
  platformRefused: 'The learning platform did not take your result.',
  platformFinished: 'All done. You can close this window.',
  noPlatform: 'No learning platform was found, so no grade is sent.',
  practiceTitle: 'Practice',
  previewTitle: 'Preview',
  previewHow: 'This is practice, and nothing is sent. To play for real, leave and enter the activity again.',
  gradeStands: 'The grade of your last attempt stays {percent}%.',
  retakeHow: 'To try for a new one, leave and choose “Start a new attempt”, or ask your teacher.',
  completionSent: 'This game is marked as done. It has no grade.',
  savedCarried:
    'The game has changed since you left. You keep the words that are still in it, and your grade cannot fall.',
  gradedLearning: 'Your grade is the share of words that you have learned. Every game counts.',
  supersededTitle: 'This tab does not count',
  supersededHow: 'You opened the game in another tab. Play there, or reload this page.',
};

const levelTexts = {
  levelsUnreadable:
    'The record of your learned words is damaged, or from a newer version. It will not be saved over.',
  levelsNotSaved: 'Your learned words cannot be read or saved right now.',
};

const codeTexts = {
  resultCode: 'Result code',
  handIn: 'Hand in',
  handInAgain: 'Hand in again',
  nameFirst: 'Add your name before you hand in.',
  notHandedIn: 'Not handed in: {name}, {percent}%',
  showResult: 'Show',
  myResults: 'My results',
  copyCode: 'Copy code',
  saveCodes: 'Save result codes ({number})',
  codesToo: 'The result codes go too.',
  takesHttps: 'an address that starts with https://, with no gap or @ in its host',
};

/** The English texts of the frame around every game. */
export const frameTexts = {
  instructions: 'Instructions',
  playAgain: 'Play again',
  continue: 'Continue',
  newGame: 'New game',
  back: 'Back',
  cancel: 'Cancel',
  retry: 'Retry',
  fullScreen: 'Full screen',
  mute: 'Mute',
  loading: 'Loading…',
  cannotStart: 'This game cannot start',

  player: 'Player',
  profile: 'Profile',
  addName: 'Add your name',
  noName: 'Play without a name',
  notYou: 'Not you?',
  askName: 'What is your name?',
  save: 'Save',

  unfinished: 'You have an unfinished game.',
  savedChanged: 'The game has changed since you left, so this is a fresh one.',
  savedUnreadable:
    'Your saved game is damaged, or from a newer version. This game will not be saved over it.',
  removeSaved: 'Remove it',
  progressNotSaved: 'This game cannot be saved for later right now.',

  scores: 'Scores',
  best: 'Best',
  last: 'Last',
  games: 'Games',
  wins: 'Wins',
  losses: 'Losses',
  ties: 'Ties',
  noScores: 'No scores yet.',
  saveScores: 'Save Score.txt',
  loadScores: 'Load Score.txt',
  clearScores: 'Clear scores',
  confirmClear: 'Delete everyone’s scores from this table?',
  yesClear: 'Yes, delete',
  scoresLoaded: { one: 'Loaded {count} row.', other: 'Loaded {count} rows.' },
  fileNotSaved: 'Score.txt could not be written. Save it again.',
  scoreNotSaved: 'Your score was not saved.',
  storeFailed: 'The score table could not be reached.',
  storageBlocked:
    'Scores are not saved: storage is blocked, full or damaged. They last until you leave this page.',

  inspected: 'This game was changed by the inspector, so nothing is recorded.',

  copyResult: 'Copy result',
  printResult: 'Print',
  selfReported: 'Self-reported result',
  resultScore: 'Score: {score}',
  resultPercent: 'Words found: {percent}%',
  resultFound: '{answer}: found',
  resultMissed: '{answer}: missed',
  copied: 'Copied.',
  copyByHand: 'Select the text to copy it.',

  badAttribute: 'The attribute “{name}” cannot be “{value}”. It takes {takes}.',
  takesText: 'a text',
  takesFlag: 'no value, “true” or “false”',
  takesNumber: 'a whole number from {least} to {most}',
  takesOneOf: 'one of: {choices}',
  takesName: 'a name of up to 40 characters',
  movedElsewhere: 'This game has gone on in another tab.',
  endedElsewhere: 'This game has ended in another tab.',
  foundLate: 'You also have an older unfinished game.',
  keepThisGame: 'Go on with this one',
  openOlderGame: 'Open the older one',
  changeFailed: 'That did not work. Try again.',
  fileKept: 'Your saved Score.txt keeps its rows, and is no longer updated.',
  rowDamaged: 'The earlier scores of “{name}” are damaged, and cannot be shown.',
  removeDamaged: 'Remove them',
  takesStore: 'a store with the methods record, list and clear, and this one has no “{name}”',
  crashed: 'Something went wrong inside the game. Any saved game is kept.',
  outOf: '{position} / {total}',
  stars: 'Stars: {level} of {total}',
  keepPlaying: 'Keep playing',
  ...(HAS_PLATFORM && platformTexts),
  ...(HAS_LEARNING && levelTexts),
  ...(HAS_CODES && codeTexts),
};

export const commonTexts = { ...frameTexts, ...scoreErrorTexts };

export type CommonTexts = typeof commonTexts;
