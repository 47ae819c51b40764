import type { TeacherMessage } from '../../locales/teacher';
import type { Activity, Activities } from './activity';
import { isEqual, merge } from '../../merge';
import { idsIn, pick, withChanges } from '../storage/records';

const MAX_STEPS = 200;

/** One change, as the activities that it touched. An id that one side lacks was made or erased by it. */
export interface Step {
  label: TeacherMessage;
  /** Changes that follow each other with the same key are one step, such as the letters typed into a cell. */
  key?: string;
  before: Activities;
  after: Activities;
  /** The activity that was open before it, and after. */
  open: [before: string, after: string];
  /** The ids of its changes to children's data, which the markbook keeps. */
  pupilSteps: string[];
}

export interface History {
  past: Step[];
  future: Step[];
}

export const NO_HISTORY: History = { past: [], future: [] };

/** Makes a change part of the latest step that caused it. With none, as when another tab did, it is not for Undo. */
export function amend(
  history: History,
  { before, after, open, pupilSteps }: Omit<Step, 'label'>,
  isCause: (step: Step) => boolean,
): History {
  const at = history.past.findLastIndex(isCause);
  const cause = history.past[at];
  if (!cause) return history;
  const known = idsIn(cause.before, cause.after);
  const joined = idsIn(before, after).map((id): [string, Activity] => [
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
    pupilSteps: [...cause.pupilSteps, ...pupilSteps],
  };
  return { ...history, past: history.past.with(at, step) };
}

export function record(history: History, step: Step): History {
  const last = history.past.at(-1);
  const goesOn = step.key && step.key === last?.key && !history.future.length;
  return goesOn && (step.pupilSteps.length || Object.keys(step.before).some((id) => id in last.after))
    ? amend(history, step, (one) => one === last)
    : { past: [...history.past.slice(1 - MAX_STEPS), step], future: [] };
}

/** The next change starts a new step, whatever its key. */
export function endStep({ past, future }: History): History {
  return { past: past.map((step) => (step.key ? { ...step, key: undefined } : step)), future };
}

/** Makes the change from `from` to `to`, and keeps whatever else has happened since, as in another tab. */
export function replay(activities: Activities, from: Activities, to: Activities, openId: string): Activities {
  const changes = idsIn(from, to).map((id): [string, Activity | undefined] => {
    const now = activities[id];
    // Redo does not outlast the page, so an activity whose making is undone waits in the bin. The open one is emptied.
    const isKept = now && (!isEqual(now, from[id]) || (!now.isDeleted && now.rows.length && id !== openId));
    if (!to[id]) return [id, isKept ? { ...now, isDeleted: true } : undefined];
    if (!from[id]) return [id, now ? { ...now, isDeleted: to[id].isDeleted } : to[id]];
    return [id, merge(from[id], now, to[id])];
  });
  return withChanges(activities, Object.fromEntries(changes));
}
