export type Outcome = 'won' | 'lost' | 'tied';

export interface Tally {
  wins: number;
  losses: number;
  ties: number;
}

export interface Item {
  answer: string;
  solved: boolean;
  misses: number;
}

/** A finished game: the `detail` of `game-end`. */
export interface GameResult {
  /** The same for a retry, and for a game that ends in two tabs. A store counts each id once. */
  id?: string;
  game: string;
  player: string;
  outcome: Outcome;
  score: number;
  /** 0 to 100, or null for a game that is not graded. */
  percent: number | null;
  items: Item[];
  /** The milliseconds since `game-start`, pauses included. A saved game that goes on has a new `game-start`. */
  duration?: number;
  /** Identifies the words, as `listId` does. It is null for a game that has none. */
  list?: number | null;
  /** The teams of a match, best first. */
  standings?: { player: string; score: number; outcome: Outcome }[];
  /** The throws of a match, which count in place of its outcome. */
  tally?: Tally;
}

export interface ScoreRow extends Tally {
  player: string;
  best: number;
  last: number;
  games: number;
}

/** Where scores, and optionally unfinished games, are kept. `key` names one table. */
export interface ScoreStore {
  record(key: string, result: GameResult): Promise<void>;
  list(key: string): Promise<ScoreRow[]>;
  clear(key: string): Promise<void>;
  /** Moves a recorded result to the name that its player gave afterwards. Without it, the result stays. */
  reassign?(key: string, result: GameResult, player: string): Promise<void>;
  /** Takes in the rows of a `Score.txt`. Without it the table has no Load button. */
  merge?(key: string, rows: ScoreRow[]): Promise<void>;
  /** `null` removes the saved game. */
  saveProgress?(key: string, player: string, text: string | null): Promise<void>;
  loadProgress?(key: string, player: string): Promise<string | null | undefined>;
}
