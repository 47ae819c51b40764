import type { GameResult, Outcome, ScoreRow, Tally } from './store';

/** The name under which a game with no player is recorded, in every interface language. */
export const ANONYMOUS = 'Player';
export const MAX_NAME_LENGTH = 40;
export const COUNTS = ['best', 'last', 'games', 'wins', 'losses', 'ties'] as const;
export const NO_TALLY: Tally = { wins: 0, losses: 0, ties: 0 };

export const tidyName = (name: string): string => name.replace(/\s+/g, ' ').trim().normalize();

export const clipName = (name: string): string => [...tidyName(name)].slice(0, MAX_NAME_LENGTH).join('');

/** What makes two names the same. Going through upper case also joins ß with SS, and ς with σ. */
export const foldName = (name: string): string =>
  tidyName(name).toUpperCase().toLowerCase().replaceAll('i\u0307', 'i');

export const tallyOf = (outcome: Outcome): Tally => ({
  wins: Number(outcome === 'won'),
  losses: Number(outcome === 'lost'),
  ties: Number(outcome === 'tied'),
});

export const addTallies = (a: Tally, b: Tally): Tally => ({
  wins: a.wins + b.wins,
  losses: a.losses + b.losses,
  ties: a.ties + b.ties,
});

export const isNameless = (player: string): boolean => !player || player === ANONYMOUS;

export const isRow = (row: Partial<ScoreRow> | null | undefined): row is ScoreRow =>
  typeof row?.player === 'string' && COUNTS.every((count) => Number.isFinite(row[count]));

export const rowOf = (rows: ScoreRow[], player: string): ScoreRow | undefined =>
  rows.find((row) => foldName(row.player) === foldName(player));

export const ranked = <Row extends ScoreRow>(rows: Row[]): Row[] =>
  [...rows].sort((a, b) => b.best - a.best || b.wins - a.wins || (a.player < b.player ? -1 : 1));

/** A player's row with later games added. */
export const addRows = (
  row: ScoreRow | undefined,
  later: Omit<ScoreRow, 'player'>,
  player: string,
): ScoreRow => ({
  player: row?.player ?? (tidyName(player) || ANONYMOUS),
  best: Math.max(row?.best ?? later.best, later.best),
  last: later.last,
  games: (row?.games ?? 0) + later.games,
  ...addTallies(row ?? NO_TALLY, later),
});

/** A player's row after one more game. */
export const rowAfter = (
  row: ScoreRow | undefined,
  { player, score, outcome, tally }: GameResult,
): ScoreRow => addRows(row, { best: score, last: score, games: 1, ...(tally ?? tallyOf(outcome)) }, player);

/** A row with one game taken out of its counts. Its best and last score cannot be told apart, and stay. */
export function rowWithout(row: ScoreRow, { outcome, tally }: GameResult): ScoreRow {
  const { wins, losses, ties } = tally ?? tallyOf(outcome);
  return { ...row, games: row.games - 1, ...addTallies(row, { wins: -wins, losses: -losses, ties: -ties }) };
}

/** The best score, and the counts of the row with more games: loading a file twice adds nothing. */
export function mergeRow(row: ScoreRow | undefined, loaded: ScoreRow): ScoreRow {
  if (!row) return loaded;
  return {
    ...(loaded.games > row.games ? loaded : row),
    player: row.player,
    best: Math.max(row.best, loaded.best),
  };
}
