import type { Throw } from './moves';
import type { RockPaperScissorsContext } from './rules';

/** A stored format: its fields are named one by one so that the context can change without it. */
export interface SavedMatch {
  phase: 'choosing' | 'revealing';
  generator: number;
  throws: [choice: Throw, computer: Throw] | null;
  match: [wins: number, losses: number, ties: number];
}

export const save = (
  { generator, throws, match }: RockPaperScissorsContext,
  phase: SavedMatch['phase'],
): SavedMatch => ({
  phase,
  generator,
  throws: throws && [throws.choice, throws.computer],
  match: [match.wins, match.losses, match.ties],
});

export function restore({
  generator,
  throws,
  match: [wins, losses, ties],
}: SavedMatch): Partial<RockPaperScissorsContext> {
  return {
    generator,
    throws: throws && { choice: throws[0], computer: throws[1] },
    match: { wins, losses, ties },
  };
}
