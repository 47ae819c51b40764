// Makes the files that the teacher downloads, one at a time.
import { setup } from 'xstate';
import { msg, type TeacherMessage } from '../../locales/teacher';
import { practiceNames } from '../../markbook/book';
import { actionsFor, openActivity, task, type Read } from '../actors';
import { telling } from '../context';
import { messageOfError } from '../failures';
import type { Activities, Activity } from '../library/activity';
import { exportedMarkbook } from '../markbook/export';
import { writeBackup } from '../storage/backup';

export type DownloadEvent = { type: 'DOWNLOAD'; ids: string[] } | { type: 'BACK_UP' | 'EXPORT_RESULTS' };

export interface Done {
  message?: TeacherMessage;
  failures?: TeacherMessage[];
  /** The activities that pupils may now get. */
  activities?: Activity[];
  /** The library that they were made from. */
  library?: Activities;
  isBackup?: boolean;
}

async function packGames(read: Read, ids: string[]): Promise<Done> {
  const { services, settings } = read('page');
  const library = read('library').activities;
  const wanted = ids.map((id) => library[id] ?? openActivity(read));
  const { file, ...packed } = await services.packFiles(
    wanted,
    library,
    settings,
    practiceNames(read('markbook').book),
  );
  if (file) services.download(file.name, file.content);
  const key = packed.activities.length > 1 ? 'downloadedZip' : 'downloaded';
  return { ...packed, library, message: file && msg(key, { name: file.name }) };
}

async function backUp(read: Read): Promise<Done> {
  const { services, settings } = read('page');
  const { records, unreadable } = read('storage');
  const name = `classroom-games-library-${new Date().toLocaleDateString('sv')}.json`;
  services.download(name, await writeBackup(records, unreadable, settings, services.media));
  return { message: msg('downloadedBackup', { name }), isBackup: true };
}

function exportResults(read: Read): Done {
  const { name, content } = exportedMarkbook(read);
  read('page').services.download(name, content);
  return { message: msg('downloaded', { name }) };
}

const action = actionsFor<object, DownloadEvent>();

export const downloadsMachine = setup({
  types: {} as { context: object; events: DownloadEvent },
  actors: {
    make: task(async (read, event: DownloadEvent) =>
      'ids' in event
        ? packGames(read, event.ids)
        : event.type === 'BACK_UP'
          ? backUp(read)
          : exportResults(read),
    ),
  },
  actions: {
    finish: action<{ output: Done }>(
      (_, { send }, { output: { message, failures = [], activities, library, isBackup } }) => {
        if (activities) send('library', { type: 'HANDED_OUT', activities, library });
        if (isBackup) send('page', { type: 'SET', settings: { lastBackup: Date.now() } });
        send('page', telling(message ? [message, ...failures] : failures, failures.length > 0));
      },
    ),
    report: action<{ error: unknown }>((_, { send }, { error }) =>
      send('page', telling([messageOfError(error)], true)),
    ),
  },
}).createMachine({
  id: 'downloads',
  description: 'Makes the files that the teacher downloads.',
  initial: 'idle',
  states: {
    idle: {
      description: 'Nothing is asked for.',
      on: { DOWNLOAD: 'making', BACK_UP: 'making', EXPORT_RESULTS: 'making' },
    },
    making: {
      description: 'A second press does nothing meanwhile.',
      tags: 'busy',
      invoke: {
        src: 'make',
        input: ({ event }) => event,
        onDone: { target: 'idle', actions: 'finish' },
        onError: { target: 'idle', actions: 'report' },
      },
    },
  },
});
