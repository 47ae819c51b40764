// Makes a finished word game's result code, and keeps it.
import { fromTransition } from 'xstate';
import type { SafeStorage } from '../../browser/safe-storage';
import { hash32 } from '../../core/hash';
import { storageAreaOf } from '../../host/environment';
import type { SessionNews } from '../../host/module';
import type { SessionContext } from '../../host/session/context';
import { activityId } from '../../results/format';
import { clearCodes, countCodes, keepCode, keptCodes, type KeptCode } from '../../results/log';
import { writeCode } from '../../results/write';
import { isNameless } from '../../scores/rows';
import type { GameResult } from '../../scores/store';
import { playedWords, type Played } from '../../words/puzzle';
import type { WordList } from '../../words/word-list';

export interface Codes {
  /** Where they are kept, and the score table that they belong to. */
  storage?: SafeStorage;
  table: string;
  /** The table's codes, newest first. */
  kept: KeptCode[];
  /** How many the computer has, of all tables. */
  total: number;
  /** The last result that was given a code. */
  coded?: GameResult;
}

export type CodesEvent =
  | SessionNews
  /** Replaces the code with its id. */
  | { type: 'KEEP'; kept: KeptCode }
  | { type: 'CLEARED' | 'PAGE_SHOWN' | 'ROWS_READ' };

export const handInOf = ({ config }: SessionContext): string | undefined =>
  config.settings.handIn as string | undefined;

/** A page with a store of its own has chosen where children's results go. The browser keeps only one to hand in. */
const storageOf = (session: SessionContext): SafeStorage =>
  (session.config.store && !handInOf(session) ? session.environment.memory : storageAreaOf(session)).storage;

function codeOf(
  session: SessionContext,
  { id = '', player, percent }: GameResult,
  kept: KeptCode[],
): KeptCode {
  const { game, play } = session;
  const { list, played } = play.snapshot.context as { list: WordList; played: Played[] };
  // A name that is added afterwards makes a new code for the same moment.
  const time = kept.find((one) => one.id === id)?.time ?? Date.now();
  const code = writeCode({
    activity: activityId(session.tableKey, game.tag),
    list: session.list!.id,
    seconds: Math.floor(time / 1000),
    salt: hash32(id),
    percent: percent!,
    player: isNameless(player) ? '' : player,
    items: playedWords(list, played),
    ...game.playedGame?.(play.snapshot),
  });
  return { id, code, player, percent: percent!, time, isDue: !!handInOf(session) };
}

const reread = (codes: Codes): Codes =>
  codes.storage
    ? { ...codes, kept: keptCodes(codes.storage, codes.table), total: countCodes(codes.storage) }
    : codes;

function follow(codes: Codes, session: SessionContext): Codes {
  const result = session.finished?.result;
  const table = session.tableKey;
  // A store that is set on the last screen does not take that screen's code away.
  const storage = result && codes.coded ? codes.storage! : storageOf(session);
  // A team match has no percent, and no code: it is no one pupil's.
  const isNew = result && result !== codes.coded && result.percent !== null;
  // A result that is shown again after a reload has its code already.
  const kept = isNew && keptCodes(storage, table);
  if (kept && !kept.some(({ id, player }) => id === result.id && player === result.player))
    keepCode(storage, table, codeOf(session, result, kept));
  return isNew || storage !== codes.storage || table !== codes.table
    ? reread({ ...codes, storage, table, coded: result })
    : codes;
}

/** The result codes of one score table. Their storage answers at once, so it has no state to wait in. */
export const codesActor = fromTransition(
  (codes: Codes, event: CodesEvent): Codes => {
    const { storage, table } = codes;
    if (event.type === 'SESSION') return follow(codes, event.session);
    if (storage && event.type === 'KEEP') keepCode(storage, table, event.kept);
    // A table's codes name its players too, so they go with it.
    if (storage && event.type === 'CLEARED') clearCodes(storage, table);
    return /KEEP|CLEARED|PAGE_SHOWN|ROWS_READ/.test(event.type) ? reread(codes) : codes;
  },
  { table: '', kept: [], total: 0 },
);
