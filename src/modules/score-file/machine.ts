import { assign, fromPromise, setup, type AnyActorRef, type SnapshotFrom } from 'xstate';
import { saveTextFile, type FileWriter } from '../../browser/download';
import { withTimeout } from '../../browser/with-timeout';
import type { HostInput } from '../../host/context';
import { STORE_TIMEOUT_MS } from '../../host/retrying';
import { announceRows, type ScoresContext, type scoresMachine } from '../../host/scores/machine';
import { readRows } from '../../host/scores/table';
import { getReaders } from '../../list-readers/get-readers';
import type { Message } from '../../locales/translate';
import { ScoreFileError } from '../../scores/errors';
import { ANONYMOUS, rowOf } from '../../scores/rows';
import { MAX_SCORE_FILE_BYTES, parseScoreFile, writeScoreFile } from '../../scores/score-file';
import type { ScoreRow } from '../../scores/store';

export interface ScoreFileContext {
  /** The game's tag. */
  game: string;
  /** The `Score.txt` that follows a table, and the rows that it holds. */
  linked?: { write: FileWriter; key: string; rows: ScoreRow[] };
  /** How the last Save, Load or write went, and for which table. */
  status?: Message & { table: string };
  /** The table has changed since the last job began. */
  isBehind?: boolean;
}

export type ScoreFileEvent =
  { type: 'SAVE_FILE' | 'ROWS_READ' | 'CLEARED' } | { type: 'LOAD_FILE'; file: Blob };

type Change = Partial<ScoreFileContext>;

/** A game reads UTF-8. Any other encoding needs list-readers.js, which an HTML file or a zip may not have. */
async function textOf(bytes: Uint8Array): Promise<string> {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return getReaders().then(
      ({ decodeText }) => decodeText(bytes).text,
      () => Promise.reject(new ScoreFileError('score-file-encoding')),
    );
  }
}

async function load(file: Blob, { game }: ScoreFileContext, scores: ScoresContext): Promise<Message> {
  if (file.size > MAX_SCORE_FILE_BYTES) throw new ScoreFileError('score-file-large');
  const rows = parseScoreFile(await textOf(new Uint8Array(await file.arrayBuffer())), game);
  await withTimeout(scores.table.store.merge!(scores.table.key, rows), STORE_TIMEOUT_MS);
  announceRows(scores);
  return { key: 'scoresLoaded', values: { count: rows.length } };
}

async function save({ game, linked }: ScoreFileContext, { table }: ScoresContext): Promise<Change> {
  const { rows } = await withTimeout(readRows(table), STORE_TIMEOUT_MS);
  const write = await saveTextFile('Score.txt', writeScoreFile(rows, game));
  return { linked: write ? { write, key: table.key, rows } : linked, status: undefined };
}

const gamesIn = (rows: ScoreRow[]): number => rows.reduce((sum, { games }) => sum + games, 0);

/** Whether writing the table to the file would lose games. A nameless game may have moved to a name. */
const wouldLose = (held: ScoreRow[], rows: ScoreRow[]): boolean =>
  gamesIn(rows) < gamesIn(held) ||
  held.some(({ player, games }) => player !== ANONYMOUS && (rowOf(rows, player)?.games ?? -1) < games);

/** Does what the event asks for. After any other, it brings the linked file up to date. */
async function work(
  context: ScoreFileContext,
  event: ScoreFileEvent,
  scores: ScoresContext,
): Promise<Change> {
  const { game, linked } = context;
  const { rows, table } = scores;
  const saying = (message: Message): Change => ({ status: { ...message, table: table.key } });
  try {
    if (event.type === 'SAVE_FILE') return await save(context, scores);
    if (event.type === 'LOAD_FILE') return saying(await load(event.file, context, scores));
  } catch (error) {
    return saying(error instanceof ScoreFileError ? error.reason : { key: 'changeFailed' });
  }
  if (linked?.key !== table.key || JSON.stringify(linked.rows) === JSON.stringify(rows)) return {};
  const unlinked = (key: string): Change => ({ linked: undefined, ...saying({ key }) });
  if (wouldLose(linked.rows, rows)) return unlinked('fileKept');
  return linked.write(writeScoreFile(rows, game)).then(
    () => ({ linked: { ...linked, rows } }),
    () => unlinked('fileNotSaved'),
  );
}

/** Saves and loads `Score.txt`. The file that the user chose follows the table, as long as that loses nothing. */
export const scoreFileMachine = setup({
  types: {} as { context: ScoreFileContext; events: ScoreFileEvent; input: HostInput },
  actors: {
    work: fromPromise<Change, [ScoreFileContext, ScoreFileEvent]>(({ input, system }) => {
      const scores = (system.get('scores') as AnyActorRef).getSnapshot() as SnapshotFrom<
        typeof scoresMachine
      >;
      return work(...input, scores.context);
    }),
  },
  guards: { isBehind: ({ context }) => !!context.isBehind, isLinked: ({ context }) => !!context.linked },
}).createMachine({
  id: 'scoreFile',
  description: 'Saves and loads Score.txt, and keeps a saved one up to date.',
  context: ({ input }) => ({ game: input.game.tag }),
  on: {
    ROWS_READ: { guard: 'isLinked', actions: assign({ isBehind: true }) },
    CLEARED: { actions: assign({ status: undefined }) },
  },
  initial: 'idle',
  states: {
    idle: {
      description: 'There is no linked file, or it is up to date.',
      always: { guard: 'isBehind', target: 'working' },
      on: { SAVE_FILE: 'working', LOAD_FILE: 'working' },
    },
    working: {
      description: 'A file is being saved, loaded or brought up to date.',
      entry: assign({ isBehind: false }),
      invoke: {
        src: 'work',
        input: ({ context, event }) => [context, event],
        onDone: { target: 'idle', actions: assign(({ event }) => event.output) },
      },
    },
  },
});
