// The library: every activity, and the steps of Undo.
import { setup } from 'xstate';
import { msg, type TeacherMessage } from '../../locales/teacher';
import { actionsFor, languageOf, shownActivities, task, type Effects } from '../actors';
import { isPart, withParts } from '../class-page/parts';
import { isPage, listsOn, pagesWith } from '../class-page/plan';
import { pageHandedOut } from '../class-page/published';
import { showing } from '../context';
import { fitPictures, type Fitting } from '../pictures/fitting';
import { merge } from '../../merge';
import { keepTab, type Opened } from '../storage/opening';
import { splitRecords, withChanges } from '../storage/records';
import { translator } from '../translate';
import { needsFitting } from '../words/placing';
import { nameOf, type Activities, type Activity } from './activity';
import { applyCommand, type Command } from './commands';
import { committed, type Change } from './commit';
import { handedOut } from './handouts';
import { endStep, replay, type History } from './history';
import { afterFitting, afterReread, reread, staleSource, type Reread } from './upkeep';

export interface LibraryContext {
  activities: Activities;
  history: History;
}

/** The open activity's words have moved on to a new one, and `id` is what pupils were given. */
export interface Forked {
  type: 'FORKED';
  id: string;
  activity: Activity;
}

export type LibraryEvent =
  | ({ type: 'CHANGE' } & Change)
  | { type: 'ORGANISE'; command: Command; ids: string[] }
  /** Pupils may now have these versions. By default, those on screen, with a page's lists as they are now. */
  | { type: 'HANDED_OUT'; activities?: Activity[]; library?: Activities }
  /** Another tab's changes have been merged in. */
  | { type: 'STORED'; activities: Activities }
  | { type: 'UNDO' | 'REDO' | 'END_STEP' | 'PAGE_LEAVING' };

type Do = Effects<LibraryContext>;

const action = actionsFor<LibraryContext, LibraryEvent>();

function commit(library: LibraryContext, { assign, send, read }: Do, change: Change): void {
  const id = read('editor').openId;
  const { activities, history, openId, status, isNewStep } = committed(
    library,
    read('markbook').book,
    id,
    change,
  );
  const isFork = openId !== id && (change.openId ?? id) === id;
  assign({ activities, history });
  if (activities !== library.activities) send('storage', { type: 'SAVE', activities });
  send('editor', { type: 'LIBRARY_CHANGED', openId, isFork });
  if (isFork)
    for (const to of ['recorder', 'drops'] as const)
      send(to, { type: 'FORKED', id, activity: activities[openId] });
  if (status) send('page', { type: 'TELL', status });
  else if (isNewStep) send('page', { type: 'STEP_ADDED' });
}

export const libraryMachine = setup({
  types: {} as { context: LibraryContext; events: LibraryEvent; input: Opened },
  actors: {
    reread: task((read) => reread(read('library').activities, read('page').services)),
    shrink: task((read) =>
      fitPictures(Object.values(read('library').activities).find(needsFitting)!, read('page').services),
    ),
  },
  delays: { patience: 10_000 },
  guards: {
    needsNothing: ({ context: { activities } }) =>
      !staleSource(activities) && !Object.values(activities).some(needsFitting),
    hasStaleSource: ({ context }) => !!staleSource(context.activities),
    hasTooLargePictures: ({ context }) => Object.values(context.activities).some(needsFitting),
  },
  actions: {
    commit: action<'CHANGE'>(commit),
    organise: action<'ORGANISE'>((library, effects, { command, ids }) => {
      const { send, read } = effects;
      const chosen = ids.flatMap((id) => library.activities[id] ?? []);
      if (!chosen.length) return;
      const t = translator(languageOf(read('page')));
      const {
        changes,
        label,
        made = [],
      } = applyCommand(command, chosen, (title) => t('copyTitle', { title }).trim());
      const selected = made.map(({ id }) => id);
      const openId = command === 'split' ? selected[0] : undefined;
      const binned = chosen.filter(({ id, isDeleted }) => !isDeleted && changes[id]?.isDeleted);
      const pages = new Set(
        binned.flatMap((list) => pagesWith(list, withChanges(library.activities, changes))),
      );
      const notes = [...pages].map((page) => msg('planLosesLists', { name: nameOf(page) }));
      const change: Change = { changes, label, messages: [label, ...notes], openId };
      if (command === 'erase') {
        const left = withParts(withChanges(library.activities, changes));
        const gone = Object.keys(withParts(library.activities)).filter((id) => !left[id]);
        send('markbook', { type: 'ERASE', ids: gone, along: change });
      } else commit(library, effects, change);
      send('page', openId ? showing(selected) : { type: 'SHOW', display: { selected } });
    }),
    // Undo and Redo open the activity that they change, so that the teacher sees it happen.
    undoOrRedo: action<'UNDO' | 'REDO'>((library, { assign, send }, { type }) => {
      const { past, future } = endStep(library.history);
      const isUndo = type === 'UNDO';
      const step = (isUndo ? past : future).at(-1);
      if (!step) return;
      const [from, to] = isUndo ? [step.after, step.before] : [step.before, step.after];
      const openId = step.open[isUndo ? 0 : 1];
      const activities = replay(library.activities, from, to, openId);
      const history = isUndo
        ? { past: past.slice(0, -1), future: [...future, step] }
        : { past: [...past, step], future: future.slice(0, -1) };
      const message: TeacherMessage = msg(isUndo ? 'undone' : 'redone', { label: step.label });
      assign({ activities, history });
      send('storage', { type: 'SAVE', activities });
      // An activity whose making is undone waits in the bin, with its results.
      const unmade = Object.keys(from).filter((id) => !to[id] && activities[id]);
      const all = withParts(activities);
      const binned = Object.values(all).flatMap((one) => {
        const ids = isPart(one) ? [one.onPage.pageId, one.onPage.listId] : [one.id];
        return ids.some((id) => unmade.includes(id)) ? one.id : [];
      });
      send('markbook', {
        type: 'REPLAY',
        steps: step.pupilSteps,
        isUndo,
        binned,
        known: Object.keys(all),
      });
      const emptied = activities[openId] ? undefined : library.activities[openId];
      send('editor', { type: 'LIBRARY_CHANGED', openId, emptied });
      send('page', { type: 'TELL', status: { messages: [message] } });
    }),
    // A fact, and not a change to undo.
    noteHandouts: action<'HANDED_OUT'>((library, effects, event) => {
      const { activities = shownActivities(effects.read), library: then = library.activities } = event;
      const all = activities.flatMap((one) => (isPage(one) ? [one, ...listsOn(one, then)] : one));
      const changes = all.flatMap((given) => {
        const now = library.activities[given.id];
        const noted = isPage(given) ? pageHandedOut(given, then) : handedOut(given);
        return now ? [[given.id, merge(given, noted, now)] as const] : [];
      });
      commit(library, effects, { changes: Object.fromEntries(changes) });
    }),
    takeStored: action<'STORED'>((_, { assign, send }, { activities }) => {
      assign({ activities });
      send('editor', { type: 'LIBRARY_CHANGED' });
    }),
    takeReread: action<{ output: Reread }>((library, effects, { output }) =>
      commit(library, effects, afterReread(library.activities, output)),
    ),
    takeFitting: action<{ output: Fitting }>((library, effects, { output }) =>
      commit(library, effects, afterFitting(library.activities, output)),
    ),
    endStep: action(({ history }, { assign }) => assign({ history: endStep(history) })),
    keepTab: action(({ history }, { read }) =>
      keepTab(read('page').services, read('editor').openId, history),
    ),
  },
}).createMachine({
  id: 'library',
  description: 'Every activity, and the steps of Undo.',
  context: ({ input }) => ({ activities: splitRecords(input.records).activities, history: input.history }),
  on: {
    CHANGE: { actions: 'commit' },
    ORGANISE: { actions: 'organise' },
    UNDO: { actions: 'undoOrRedo' },
    REDO: { actions: 'undoOrRedo' },
    END_STEP: { actions: 'endStep' },
    HANDED_OUT: { actions: 'noteHandouts' },
    STORED: { actions: 'takeStored' },
    PAGE_LEAVING: { actions: 'keepTab' },
  },
  initial: 'idle',
  states: {
    idle: {
      description: 'Each table has the rows of its sources, and fits in a game.',
      always: [
        { guard: 'hasStaleSource', target: 'rereading' },
        { guard: 'hasTooLargePictures', target: 'shrinking' },
      ],
      on: { STORED: { target: 'deferring', actions: 'takeStored' } },
    },
    deferring: {
      description:
        'Another tab is about to finish its own change. If both did, half-typed words would be kept.',
      always: { guard: 'needsNothing', target: 'idle' },
      after: { patience: 'idle' },
      on: {
        STORED: { target: 'deferring', reenter: true, actions: 'takeStored' },
        CHANGE: { target: 'idle', actions: 'commit' },
      },
    },
    rereading: {
      description: 'A source’s text, or the way to read it, has changed.',
      invoke: { src: 'reread', onDone: { target: 'idle', actions: 'takeReread' } },
    },
    shrinking: {
      description: 'An activity’s pictures are made smaller.',
      tags: 'busy',
      invoke: { src: 'shrink', onDone: { target: 'idle', actions: 'takeFitting' } },
    },
  },
});
