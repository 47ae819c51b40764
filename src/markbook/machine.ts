// Owns all children's data. It tells its parent of each change, which saves it and makes it a step of the library's Undo.
import { assign, enqueueActions, setup } from 'xstate';
import { msg, type TeacherMessage } from '../locales/teacher';
import { isEqual, merge } from '../merge';
import { NO_RESULTS, resultsOf, type Markbook } from './book';
import { applyEdit, newId, type MarkbookEdit } from './edits';
import { pupilsIn, withKnownClass, type ClassList } from './intake/class-list';
import type { Delivery, Intake } from './intake/intake';
import { joinMarkbooks } from './intake/join';
import { countDeletions, withoutDeleted } from './people/deletion';
import { enrolled } from './people/enrolment';

export interface MarkbookContext {
  book: Markbook;
  /** For Undo, by id. They are never stored, so a deleted name lasts only as long as the page. */
  steps: Record<string, [before: Markbook, after: Markbook]>;
  intake?: Intake;
  /** The first is shown for the teacher to check. */
  classLists: ClassList[];
}

/** `along` is the library's part of the same step, which comes back in `MarkbookChanged`. */
export type MarkbookEvent<Along = object> =
  | { type: 'APPLY'; edit: MarkbookEdit; along?: Along }
  /** `isAskedFor` brings back what was deleted. */
  | { type: 'TAKE_IN'; delivery: Delivery; isAskedFor?: boolean; along?: Along }
  | { type: 'ERASE'; ids: string[]; along: Along }
  /** `known` are the activities that the library now has. Those that are `binned` keep their results. */
  | { type: 'REPLAY'; steps: string[]; isUndo: boolean; known: string[]; binned: string[] }
  /** Another tab's changes have been merged in. */
  | { type: 'STORED'; book: Markbook }
  | { type: 'REVIEW_CLASS_LISTS'; lists: ClassList[] }
  | { type: 'CHANGE_CLASS_LIST'; change: Partial<ClassList> }
  | { type: 'ENROL' | 'SKIP_CLASS_LIST' | 'BRING_BACK' | 'CLOSE_INTAKE' };

export interface MarkbookChanged<Along = object> {
  type: 'MARKBOOK_CHANGED';
  book: Markbook;
  /** The id of its step of Undo, where the teacher changed anything. */
  step?: string;
  label?: TeacherMessage;
  isQuiet?: boolean;
  intake?: Intake;
  /** The class that was added to. */
  classId?: string;
  along?: Along;
}

type News = Omit<MarkbookChanged, 'type' | 'step'>;
type Decided = Partial<MarkbookContext> & { news?: News; isStep?: boolean };

/** Makes an action from a function that gives the new context, and what to tell the parent. */
const action = <Type extends MarkbookEvent['type']>(
  decide: (context: MarkbookContext, event: MarkbookEvent & { type: Type }) => Decided,
): ReturnType<
  typeof enqueueActions<
    MarkbookContext,
    MarkbookEvent,
    undefined,
    MarkbookEvent,
    never,
    never,
    never,
    never,
    never
  >
> =>
  enqueueActions(({ context, event, enqueue }) => {
    const { news, isStep = true, ...change } = decide(context, event as never);
    enqueue.assign(() => change);
    if (!news) return;
    const step = isStep && !isEqual(news.book, context.book) ? newId() : undefined;
    const book = isStep && !step ? context.book : news.book;
    enqueue.assign({ book });
    if (step) enqueue.assign({ steps: { ...context.steps, [step]: [context.book, book] } });
    enqueue.sendParent({ ...news, type: 'MARKBOOK_CHANGED', book, step });
  });

function takenIn(own: Markbook, delivery: Delivery, isAskedFor?: boolean, along?: object): Decided {
  const { book, ...outcome } = joinMarkbooks(own, delivery.given, isAskedFor);
  const intake = { ...delivery, ...outcome };
  return { intake, news: { book, intake, along } };
}

/** Makes the change from `from` to `to`, and keeps whatever else has happened since, as in another tab. */
function replayed(now: Markbook, from: Markbook, to: Markbook, spared: string[]): Markbook {
  const ids = Object.keys({ ...from.activities, ...to.activities }).filter(
    (id) => from.activities[id] !== to.activities[id] && !spared.includes(id),
  );
  const changed = ids.map(
    (id) => [id, merge(resultsOf(from, id), resultsOf(now, id), resultsOf(to, id))] as const,
  );
  return {
    register: merge(from.register, now.register, to.register),
    activities: { ...now.activities, ...Object.fromEntries(changed) },
  };
}

const withOnly = (book: Markbook, isKept: (id: string) => boolean): Markbook => ({
  ...book,
  activities: Object.fromEntries(
    Object.entries(book.activities).filter(([id, data]) => isKept(id) && data !== NO_RESULTS),
  ),
});

function cleaned(stored: Markbook): Decided {
  const book = withoutDeleted(stored);
  return book === stored ? { book } : { news: { book }, isStep: false };
}

export const markbookMachine = setup({
  types: {} as { context: MarkbookContext; events: MarkbookEvent; input: Markbook },
  guards: {
    hasClassList: ({ context }) => context.classLists.length > 0,
    hasNoClassList: ({ context }) => !context.classLists.length,
    hasIntake: ({ context }) => !!context.intake,
    hasNoIntake: ({ context }) => !context.intake,
    hasPupils: ({ context }) => pupilsIn(context.classLists[0]).length > 0,
  },
  actions: {
    clean: action(({ book }) => cleaned(book)),
    apply: action<'APPLY'>(({ book, intake }, { edit, along }) => ({
      news: { ...applyEdit(book, edit), along },
      // It may name the same children.
      intake: edit.type.startsWith('delete') ? undefined : intake,
    })),
    takeIn: action<'TAKE_IN'>(({ book }, event) =>
      takenIn(book, event.delivery, event.isAskedFor, event.along),
    ),
    bringBack: action(({ book, intake }) => takenIn(book, intake!, true)),
    erase: action<'ERASE'>(({ book }, { ids, along }) => ({
      news: { book: withOnly(book, (id) => !ids.includes(id)), along },
    })),
    replay: action<'REPLAY'>(({ book: now, steps: all }, { steps, isUndo, known, binned }) => {
      const changes = steps.filter((id) => id in all).map((id) => all[id]);
      const book = isUndo
        ? changes.reduceRight((sum, [before, after]) => replayed(sum, after, before, binned), now)
        : changes.reduce((sum, [before, after]) => replayed(sum, before, after, binned), now);
      if (book === now) return {};
      const news = { book: withoutDeleted(withOnly(book, (id) => known.includes(id))) };
      return { news, isStep: false, intake: undefined };
    }),
    takeStored: action<'STORED'>(({ book }, event) => ({
      ...cleaned(event.book),
      // Undo in this tab must not bring back a child that another has deleted.
      ...(countDeletions(event.book) > countDeletions(book) && { steps: {}, intake: undefined }),
    })),
    enrol: action(({ book: own, classLists: [list, ...classLists] }) => {
      // Another tab may have deleted that class meanwhile.
      const usual = own.register.classes.find(({ id }) => id === list.classId)?.id;
      const { book, classId, added } = enrolled(own, pupilsIn(list), newId, usual);
      const label = added ? msg('pupilsAdded', { count: added }) : msg('classListChanged');
      return { classLists, news: { book, classId, label } };
    }),
    queue: action<'REVIEW_CLASS_LISTS'>(({ book, classLists }, { lists }) => ({
      classLists: [...lists.map((list) => withKnownClass(list, book.register)), ...classLists],
    })),
    changeList: action<'CHANGE_CLASS_LIST'>(({ classLists }, { change }) => ({
      classLists: classLists.with(0, { ...classLists[0], ...change }),
    })),
    skipList: assign({ classLists: ({ context }) => context.classLists.slice(1) }),
  },
}).createMachine({
  id: 'markbook',
  description: 'The classes, the pupils and their results.',
  context: ({ input }) => ({ book: input, steps: {}, classLists: [] }),
  entry: 'clean',
  on: {
    APPLY: { actions: 'apply' },
    TAKE_IN: { actions: 'takeIn' },
    ERASE: { actions: 'erase' },
    REPLAY: { actions: 'replay' },
    STORED: { actions: 'takeStored' },
    REVIEW_CLASS_LISTS: { actions: 'queue' },
  },
  initial: 'idle',
  states: {
    idle: {
      description: 'Nothing has just come in.',
      always: [
        { guard: 'hasClassList', target: 'reviewing' },
        { guard: 'hasIntake', target: 'reporting' },
      ],
    },
    reporting: {
      description: 'What came of the last results shows. Codes of unknown activities wait for the next drop.',
      always: [
        { guard: 'hasClassList', target: 'reviewing' },
        { guard: 'hasNoIntake', target: 'idle' },
      ],
      on: { BRING_BACK: { actions: 'bringBack' }, CLOSE_INTAKE: { actions: assign({ intake: undefined }) } },
    },
    reviewing: {
      description: 'The teacher checks how a class list was read. Nobody is added before that.',
      always: { guard: 'hasNoClassList', target: 'idle' },
      on: {
        CHANGE_CLASS_LIST: { actions: 'changeList' },
        ENROL: { guard: 'hasPupils', actions: 'enrol' },
        SKIP_CLASS_LIST: { actions: 'skipList' },
      },
    },
  },
});
