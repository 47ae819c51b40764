/** The moves that both word games report. */
export type WordMove =
  { type: 'guess' | 'hint'; letter: string; hits: number } | { type: 'solve'; correct: boolean };

export interface LetterEvent {
  type: 'GUESS' | 'TYPE';
  /** `TYPE` takes any text, spaces and single marks included. */
  letter: string;
  /** The position of the key on screen, where one was pressed. */
  key?: number;
}

export const moodOfWordMove = (move: WordMove): 'good' | 'bad' =>
  (move.type === 'solve' ? move.correct : move.hits) ? 'good' : 'bad';
