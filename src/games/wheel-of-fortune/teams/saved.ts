// What a match adds to the wheel's saved game. This is a stored format.
import { restoreBoard, saveBoard, type SavedBoard, type SavedWheel } from '../saved';
import type { MatchContext, PastMove } from './rules';

/** Guesses only add up during a round, so a move need keep no more than their number. */
type SavedMove = [
  kind: PastMove['kind'],
  mover: number,
  teams: SavedBoard['teams'],
  team: number,
  wedge: number,
  guesses: number,
  misses: number,
  spinInHand: number,
];

export interface SavedMatch extends SavedWheel {
  history?: SavedMove[];
}

function saveMove({ kind, team: mover, before }: PastMove): SavedMove {
  const { teams, team, wedge, guessed, misses, spinInHand } = saveBoard(before);
  return [kind, mover, teams, team, wedge, guessed.length, misses, Number(spinInHand)];
}

export const save = ({ history }: MatchContext): Partial<SavedMatch> => ({ history: history.map(saveMove) });

export const restore = ({ history = [], board: { guessed } }: SavedMatch): Partial<MatchContext> => ({
  history: history.map(([kind, mover, teams, team, wedge, guesses, misses, spinInHand]) => ({
    kind,
    team: mover,
    before: restoreBoard({
      teams,
      team,
      wedge,
      guessed: guessed.slice(0, guesses),
      misses,
      spinInHand: !!spinInHand,
    }),
  })),
});

/** In place of `history`, version 1 has the board before the last guess, and whether that was an Accept. */
export function migrate({
  undo,
  accepted,
  ...saved
}: SavedWheel & { undo?: SavedBoard; accepted?: boolean }): SavedMatch {
  if (!undo) return saved;
  const kind = accepted ? 'accept' : saved.board.guessed.length > undo.guessed.length ? 'letter' : 'answer';
  return { ...saved, history: [saveMove({ kind, team: undo.team, before: restoreBoard(undo) })] };
}
