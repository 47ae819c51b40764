import { fromTransition } from 'xstate';
import type { SafeStorage } from '../../browser/safe-storage';
import { clearCodes, countCodes, keepCode, keptCodes, type KeptCode } from '../../results/log';

export interface CodesContext {
  /** Where they are kept, and the score table that they belong to. */
  place?: { storage: SafeStorage; table: string };
  /** The table's codes, newest first. */
  kept: KeptCode[];
  /** How many the computer has, of all tables. */
  total: number;
}

export type CodesEvent =
  | { type: 'OPEN'; place: NonNullable<CodesContext['place']> }
  /** Adds a code, or replaces the one with its id. */
  | { type: 'KEEP'; kept: KeptCode }
  | { type: 'REFRESH' | 'CLEAR' };

/** The result codes of one score table. Their storage answers at once, so it has no state to wait in. */
export const codesActor = fromTransition(
  (context: CodesContext, event: CodesEvent): CodesContext => {
    const place = event.type === 'OPEN' ? event.place : context.place;
    if (!place) return context;
    const { storage, table } = place;
    if (event.type === 'KEEP') keepCode(storage, table, event.kept);
    if (event.type === 'CLEAR') clearCodes(storage, table);
    return { place, kept: keptCodes(storage, table), total: countCodes(storage) };
  },
  { kept: [], total: 0 },
);
