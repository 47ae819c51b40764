import type { GameResult, Outcome } from '../../scores/store';

export type Throw = 'rock' | 'paper' | 'scissors';
export type Wedge = number | 'free' | 'miss' | 'bankrupt';

export type Move =
  | { type: 'spin'; wedge: Wedge }
  | { type: 'guess'; letter: string; hits: number }
  | { type: 'solve'; correct: boolean }
  | { type: 'hint'; letter: string; hits: number }
  | { type: 'throw'; choice: Throw; computer: Throw; outcome: Outcome };

export type Ending = Omit<GameResult, 'game' | 'player'>;

/** What every game's machine emits. The shell turns these into `game-*` events. */
export type Signal =
  { type: 'start' } | { type: 'move'; move: Move } | { type: 'end'; ending: Ending } | { type: 'quit' };

/** What every game's machine takes from the shell. */
export type ShellEvent<Saved> = { type: 'NAME'; name: string } | { type: 'RESUME'; saved: Saved };

export interface GameInput<Settings> {
  /** Without one, the game is seeded from `crypto`. */
  seed?: string;
  player?: string;
  settings?: Partial<Settings>;
  /** Shortens the waits for animations, for a player who asked for reduced motion. */
  calm?: boolean;
  /** A learning platform's limit on the words of one game. */
  mostWords?: number;
}

export const moved = (move: Move): Signal => ({ type: 'move', move });

export interface LetterEvent {
  type: 'GUESS' | 'TYPE';
  letter: string;
  byKeyboard?: boolean;
}
