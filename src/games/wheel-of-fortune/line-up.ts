// Who plays the wheel. A module may add another line-up to the lone player.
import type { MachinePart } from '../../core/machine-part';
import type { Ending } from '../../core/signals';
import type { Screen } from '../../ui/screen';
import type { StatusMessage } from '../../ui/status';
import { itemsOf, percentSolved, type Played } from '../../words/puzzle';
import type { WheelContext } from './context';
import type { SavedWheel } from './saved';

export interface LineUp<Context extends WheelContext = WheelContext> extends MachinePart<never, never> {
  /** How many sides these settings give it, or 0 where they do not ask for it. */
  size(settings: object): number;
  /** Its own fields of the context, as each round starts. */
  freshRound?(context: Context): object;
  /** What a side keeps of the money that it has won in a round. */
  kept(context: Context, won: number, hasSolved: boolean): number;
  /** What it changes in the record of a puzzle that ends. */
  recordOf?(context: Context, solved: boolean): Partial<Played>;
  /** Further states inside `playing`, and the transition that leads there in place of the player's spin. */
  states?: object;
  beforeSpin?: object;
  /** The last round does not end the game by itself. */
  waitsForNext?(context: Context): boolean;
  /** Called before each move of this kind. */
  remember?(context: Context, kind: string): object;
  endingOf(context: Context): Ending;
  /** Its own part of the saved game. */
  save?(context: Context): object;
  restore?(saved: SavedWheel): object;
  /** What it shows in place of a lone player's message, numbers and result. */
  view?(snapshot: never, props: never): { message: StatusMessage; moreRules: string[] };
  /** Or what it changes in a lone player's finished view. */
  adapt?(view: never, snapshot: never, props: never): object;
  /** Draws that. */
  draw?(view: never): Partial<Screen> & { standings: Screen['body'] };
}

export const SOLO: LineUp = {
  size: () => 1,
  kept: (_, won) => won,
  endingOf: ({ list, played, rounds, teams }) => ({
    outcome: played.every(({ solved }) => solved) ? 'won' : 'lost',
    score: teams[0].total,
    percent: percentSolved(played, rounds),
    items: itemsOf(list, played),
  }),
};

export const lineUps: LineUp[] = [];

export const lineUpOf = (settings: object): LineUp => lineUps.find((one) => one.size(settings)) ?? SOLO;
