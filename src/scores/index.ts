export { ScoreFileError } from './errors';
export { readScoreFile } from './read-file';
export { writeScoreFile } from './score-file';
export type { GameResult, Item, Outcome, ScoreRow, ScoreStore, Tally } from './store';
export { createLocalStore, createMemoryStore, type BuiltInStore } from './stores';
