// Reads what was dropped, one drop at a time, and asks where it should go.
import { assign, fromCallback, setup, type AnyEventObject } from 'xstate';
import { msg, type TeacherMessage } from '../../locales/teacher';
import type { Markbook } from '../../markbook/book';
import { actionsFor, languageOf, openActivity, readerOf, type Effects } from '../actors';
import { isPage, listsOn } from '../class-page/plan';
import { showing } from '../context';
import { activityLike } from '../library/activity';
import type { Change } from '../library/commit';
import { deliveryOf } from '../markbook/routing';
import type { RecorderContext } from '../recorder/machine';
import { noteUnread } from '../storage/opening';
import { withChanges } from '../storage/records';
import { translator } from '../translate';
import { applyDrop } from './apply-drop';
import { questionFor, type Answer, type Question } from './question';
import { readDrop, type Drop, type Dropped, type Progress } from './read-drop';
import type { Forked } from '../library/machine';

export interface DropsContext {
  /** The first is being read, or asked about. */
  queue: Drop[];
  progress?: Progress;
  dropped?: Dropped;
  question?: Question;
  /** Those of earlier drops in the queue, which the teacher has had no time to read. */
  failures: TeacherMessage[];
}

export type DropsEvent =
  /** `names` are needed where the files are still being listed. `row` is the id of the row under the pointer. */
  | {
      type: 'DROP';
      files: Drop['files'];
      names?: string[];
      row?: string;
      target?: RecorderContext['target'];
      isResults?: boolean;
      isClassList?: boolean;
    }
  | { type: 'PROGRESS'; progress: Progress }
  | { type: 'READ'; dropped: Dropped }
  | { type: 'ANSWER'; answer: Answer }
  | { type: 'CANCEL' }
  | Forked;

type Do = Effects<DropsContext>;

const action = actionsFor<DropsContext, DropsEvent>();

/** A reload ends the reading, so the names are noted for the next page to tell. */
function setQueue({ assign, read }: Do, queue: Drop[]): void {
  assign({ queue });
  noteUnread(
    read('page').services,
    queue.flatMap(({ names }) => names),
  );
}

function ask({ assign, read }: Do, dropped: Dropped): void {
  assign({ dropped, question: questionFor(dropped, read('library').activities, read('page').settings) });
}

/** Results, class lists and a backup's markbook go to the markbook, which passes the library's change on. */
function deliver({ read, send }: Do, { results }: Dropped, change: Change, restored?: Markbook): void {
  const { book, intake } = read('markbook');
  const files = results.filter(({ classLists }) => !classLists.length);
  const activities = withChanges(read('library').activities, change.changes);
  const waiting = intake?.strays ?? [];
  const delivery = deliveryOf(files, waiting, { activities, book, openId: read('editor').openId }, restored);
  const hasResults = files.length > 0 || delivery.strays.length < waiting.length;
  // Pasting a deleted code by itself is a way to have it back.
  const isAskedFor = files.length === 1 && !files[0].name && files[0].results.length === 1;
  const along = { ...change, isRestoring: !!restored, staysOnScreen: !hasResults };
  if (hasResults || restored) send('markbook', { type: 'TAKE_IN', delivery, isAskedFor, along });
  else send('library', { type: 'CHANGE', ...change, label: change.messages?.[0] ?? msg('filesDropped') });
  const lists = results.flatMap(({ classLists }) => classLists);
  if (!lists.length) return;
  send('markbook', { type: 'REVIEW_CLASS_LISTS', lists });
  send('page', { type: 'SHOW', display: { screen: 'markbook' } });
}

export const dropsMachine = setup({
  types: {} as { context: DropsContext; events: DropsEvent },
  actors: {
    read: fromCallback<AnyEventObject, Drop>(({ input, system, sendBack }) => {
      const onProgress = (progress: Progress): void => sendBack({ type: 'PROGRESS', progress });
      void readDrop(input, readerOf(system)('page').services, onProgress).then((dropped) =>
        sendBack({ type: 'READ', dropped }),
      );
    }),
  },
  guards: {
    hasDrop: ({ context }) => context.queue.length > 0,
    isClear: ({ context }) => !context.question,
  },
  actions: {
    add: action<'DROP'>(({ queue }, effects, { files, names, target, ...event }) => {
      const { display } = effects.read('page');
      const screen = target ? 'edit' : display.screen;
      const open = target?.activity ?? openActivity(effects.read);
      // A class page has no words, so its first list stands in for it.
      const activity = isPage(open)
        ? (listsOn(open, effects.read('library').activities)[0] ?? activityLike(open))
        : open;
      const drop: Drop = {
        files,
        names: names ?? (files as File[]).map(({ name }) => name),
        activity,
        row: target?.row ?? activity.rows.find(({ id }) => id === event.row),
        medium: target?.medium,
        known: Object.values(effects.read('library').activities).flatMap(({ sources }) => sources),
        isOnBlank: !(activity.id in effects.read('library').activities) && !activity.rows.length,
        isOnLibrary: screen === 'library' || isPage(open),
        pageId: screen === 'edit' && isPage(open) ? open.id : undefined,
        isResults: event.isResults ?? screen === 'markbook',
        isClassList: event.isClassList ?? (screen === 'markbook' && display.place.view === 'classes'),
      };
      setQueue(effects, [...queue, drop]);
      if (!queue.length) effects.send('page', { type: 'TELL' });
    }),
    ask: action<'READ'>(({ queue: [{ activity }] }, effects, { dropped }) =>
      ask(effects, { ...dropped, activity }),
    ),
    followFork: action<'FORKED'>(({ queue }, { assign }, { id, activity }) =>
      assign({ queue: queue.map((drop) => (drop.activity.id === id ? { ...drop, activity } : drop)) }),
    ),
    takeAnswer: action<'ANSWER'>(({ dropped, question }, effects, { answer }) =>
      ask(effects, { ...dropped!, answers: { ...dropped!.answers, [question!.about]: answer } }),
    ),
    apply: action((context, effects) => {
      const { assign, send, read } = effects;
      const dropped = context.dropped!;
      const { changes, restored, settings, shown, messages } = applyDrop(dropped, {
        activities: read('library').activities,
        book: read('markbook').book,
        settings: read('page').settings,
        languages: read('page').services.languages,
        t: translator(languageOf(read('page'))),
      });
      const failures = [...context.failures, ...dropped.failures];
      assign({ failures });
      if (settings) send('page', { type: 'SET', settings });
      if (dropped.backup) send('page', { type: 'SHOW', display: { screen: 'library' } });
      if (shown.length) send('page', showing(shown));
      if (dropped.row) send('editor', { type: 'ROW_CHANGED' });
      const change = {
        changes,
        messages,
        failures,
        openId: shown[0],
        keepsScores: dropped.answers.games === 'update' || dropped.answers.lists === 'toPage',
      };
      deliver(effects, dropped, change, restored);
    }),
    next: action(({ queue }, effects) => {
      effects.assign({ dropped: undefined, question: undefined, progress: undefined });
      if (queue.length < 2) effects.assign({ failures: [] });
      setQueue(effects, queue.slice(1));
    }),
  },
}).createMachine({
  id: 'drops',
  description: 'Reads dropped files, and asks where they should go.',
  context: { queue: [], failures: [] },
  on: { DROP: { actions: 'add' }, FORKED: { actions: 'followFork' } },
  initial: 'idle',
  states: {
    idle: { description: 'No drop is in hand.', always: { guard: 'hasDrop', target: 'reading' } },
    reading: {
      description: 'Each file is read. The library does not change yet.',
      tags: 'busy',
      invoke: { src: 'read', input: ({ context }) => context.queue[0] },
      on: {
        PROGRESS: { actions: assign({ progress: ({ event }) => event.progress }) },
        READ: { target: 'asking', actions: 'ask' },
      },
    },
    asking: {
      description:
        'Lists, games and a backup may each need an answer. Then the library changes, in one step of Undo.',
      always: { guard: 'isClear', target: 'idle', actions: ['apply', 'next'] },
      on: { ANSWER: { actions: 'takeAnswer' }, CANCEL: { target: 'idle', actions: 'next' } },
    },
  },
});
