import { fromCallback } from 'xstate';
import { withTimeout } from '../../browser/with-timeout';
import type { GameResult, ScoreStore } from '../../scores/store';
import { STORE_TIMEOUT_MS } from '../retrying';

export interface RecordRequest {
  type: 'WRITE';
  store: ScoreStore;
  key: string;
  result: GameResult;
  /** Moves a result that is already recorded to this player. */
  newPlayer?: string;
}

/** `overdue` may still be followed by either of the others. */
export interface RecordReport extends Omit<RecordRequest, 'type'> {
  type: 'WRITE_REPORT';
  outcome: 'done' | 'failed' | 'overdue';
}

/** Sends each result to its store at once, whatever else is waiting, since the page may close at any moment. */
export const recorder = fromCallback<RecordRequest>(({ receive, sendBack }) =>
  receive((request) => {
    const { store, key, result, newPlayer } = request;
    const report = (outcome: RecordReport['outcome']) => (): void =>
      sendBack({ ...request, type: 'WRITE_REPORT', outcome });
    // The store gets a copy, so that nothing it does can change what a retry sends.
    const copy = structuredClone(result);
    const write = async (): Promise<void> =>
      newPlayer ? store.reassign?.(key, copy, newPlayer) : store.record(key, copy);
    withTimeout(write().then(report('done'), report('failed')), STORE_TIMEOUT_MS).catch(report('overdue'));
  }),
);
