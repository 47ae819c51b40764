import type { TeacherMessage } from '../../locales/teacher';
import type { Draft, Drafts } from './draft';
import { isEqual, merge } from './merge';

const MAX_STEPS = 200;

/** One change, as the activities that it touched. An id that one side lacks was made or erased by it. */
export interface Step {
  label: TeacherMessage;
  /** Changes that follow each other with the same key are one step, such as the letters typed into a cell. */
  key?: string;
  before: Drafts;
  after: Drafts;
  /** The activity that was open before it, and after. */
  open: [before: string, after: string];
}

export interface History {
  past: Step[];
  future: Step[];
}

export const NO_HISTORY: History = { past: [], future: [] };

export const idsIn = (...all: object[]): string[] => [...new Set(all.flatMap(Object.keys))];

export const changedIds = (a: Drafts, b: Drafts): string[] => idsIn(a, b).filter((id) => a[id] !== b[id]);

export const pick = (drafts: Drafts, ids: string[]): Drafts =>
  Object.fromEntries(ids.flatMap((id) => (drafts[id] ? [[id, drafts[id]]] : [])));

/** An undefined change removes that activity. */
export function withChanges(drafts: Drafts, changes: Record<string, Draft | undefined>): Drafts {
  const next = { ...drafts, ...changes } as Drafts;
  return pick(next, Object.keys(next));
}

/** Makes a change part of the latest step that caused it. With none, as when another tab did, it is not for Undo. */
export function amend(
  history: History,
  { before, after, open }: Omit<Step, 'label'>,
  isCause: (step: Step) => boolean,
): History {
  const at = history.past.findLastIndex(isCause);
  const cause = history.past[at];
  if (!cause) return history;
  const known = idsIn(cause.before, cause.after);
  const joined = idsIn(before, after).map((id): [string, Draft] => [
    id,
    known.includes(id) ? merge(before[id], after[id], cause.after[id]) : after[id],
  ]);
  const step: Step = {
    ...cause,
    before: {
      ...cause.before,
      ...pick(
        before,
        Object.keys(before).filter((id) => !known.includes(id)),
      ),
    },
    after: withChanges(cause.after, Object.fromEntries(joined)),
    open: [cause.open[0], open[0] === open[1] ? cause.open[1] : open[1]],
  };
  return { ...history, past: history.past.with(at, step) };
}

export function record(history: History, step: Step): History {
  const last = history.past.at(-1);
  const goesOn = step.key && step.key === last?.key && !history.future.length;
  return goesOn && Object.keys(step.before).some((id) => id in last.after)
    ? amend(history, step, (one) => one === last)
    : { past: [...history.past.slice(1 - MAX_STEPS), step], future: [] };
}

/** The next change starts a new step, whatever its key. */
export function endStep({ past, future }: History): History {
  return { past: past.map((step) => (step.key ? { ...step, key: undefined } : step)), future };
}

/** Makes the change from `from` to `to`, and keeps whatever else has happened since, as in another tab. */
export function replay(drafts: Drafts, from: Drafts, to: Drafts, openId: string): Drafts {
  const changes = idsIn(from, to).map((id): [string, Draft | undefined] => {
    const now = drafts[id];
    // Redo does not outlast the page, so an activity whose making is undone waits in the bin. The open one is emptied.
    const isKept = now && (!isEqual(now, from[id]) || (!now.isDeleted && now.rows.length && id !== openId));
    if (!to[id]) return [id, isKept ? { ...now, isDeleted: true } : undefined];
    if (!from[id]) return [id, now ? { ...now, isDeleted: to[id].isDeleted } : to[id]];
    return [id, merge(from[id], now, to[id])];
  });
  return withChanges(drafts, Object.fromEntries(changes));
}
