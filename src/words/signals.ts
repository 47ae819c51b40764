/** The moves that both word games report. */
export type WordMove =
  { type: 'guess' | 'hint'; letter: string; hits: number } | { type: 'solve'; correct: boolean };

export interface LetterEvent {
  type: 'GUESS' | 'TYPE';
  letter: string;
  byKeyboard?: boolean;
}

export const moodOfWordMove = (move: WordMove): 'good' | 'bad' =>
  (move.type === 'solve' ? move.correct : move.hits) ? 'good' : 'bad';
