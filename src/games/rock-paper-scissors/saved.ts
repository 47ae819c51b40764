import type { Throw } from './moves';
import type { RockPaperScissorsContext } from './rules';

/** A stored format: its fields are named one by one so that the context can change without it. */
export interface SavedMatch {
  phase: 'choosing' | 'revealing';
  generator: number;
  throws: [choice: Throw, computer: Throw] | null;
  match: [wins: number, losses: number, ties: number];
  /** What a learning opponent has seen: a digit for each throw. */
  seen?: string;
}

export const save = (
  { generator, throws, match, seen }: RockPaperScissorsContext,
  phase: SavedMatch['phase'],
): SavedMatch => ({
  phase,
  generator,
  throws: throws && [throws.choice, throws.computer],
  match: [match.wins, match.losses, match.ties],
  ...(seen.length > 0 && { seen: seen.join('') }),
});

export function restore({
  generator,
  throws,
  match: [wins, losses, ties],
  seen = '',
}: SavedMatch): Partial<RockPaperScissorsContext> {
  return {
    generator,
    throws: throws && { choice: throws[0], computer: throws[1] },
    match: { wins, losses, ties },
    seen: [...seen].map(Number),
    showsWhy: false,
  };
}
