// Every change to the library goes through `committed`, which makes it a step of Undo.
import { msg, type TeacherMessage } from '../../locales/teacher';
import { opensLater } from '../class-page/published';
import type { Status } from '../context';
import type { Markbook } from '../../markbook/book';
import { isEqual } from '../../merge';
import { changedIds, pick, withChanges, type Changes } from '../storage/records';
import { nameOf, type Activity } from './activity';
import { fork } from './handouts';
import { amend, record, type Step } from './history';
import type { LibraryContext } from './machine';

export interface Change {
  changes: Changes<Activity>;
  /** Names it for Undo. A change with none is no step of its own. */
  label?: TeacherMessage;
  key?: string;
  /** It is a late result of such a step, and joins that. */
  isCause?: (step: Step) => boolean;
  /** What the page says, beside an Undo button. */
  messages?: TeacherMessage[];
  failures?: TeacherMessage[];
  openId?: string;
  /** The teacher has said that these are the same activities, however much their words change. */
  keepsScores?: boolean;
  /** The id under which the markbook keeps its part of the step. */
  pupilStep?: string;
}

export function committed(
  library: LibraryContext,
  book: Markbook,
  wasOpen: string,
  { label, key, isCause, pupilStep, failures = [], ...change }: Change,
): LibraryContext & { openId: string; status?: Status; isNewStep?: boolean } {
  const changes = { ...change.changes };
  const messages = [...(change.messages ?? [])];
  let openId = change.openId ?? wasOpen;
  for (const [id, after] of Object.entries(change.changes)) {
    const before = library.activities[id];
    if (isEqual(before, after)) delete changes[id];
    const [old, next] = (before && after && !change.keepsScores && fork(before, after)) || [];
    if (!old || !next || opensLater(before, library.activities, book)) continue;
    Object.assign(changes, { [id]: old, [next.id]: next });
    if (id === openId) openId = next.id;
    messages.push(msg('newListOwnScores', { name: nameOf(old) }));
  }
  const activities = withChanges(library.activities, changes);
  const ids = changedIds(library.activities, activities);
  const isChange = ids.length > 0 || !!pupilStep;
  const told = [...messages, ...failures];
  const status = told.length
    ? { messages: told, offersUndo: isChange, isError: failures.length > 0 }
    : undefined;
  if (!isChange) return { ...library, openId, status };

  const step: Omit<Step, 'label'> = {
    before: pick(library.activities, ids),
    after: pick(activities, ids),
    open: [wasOpen, openId],
    pupilSteps: pupilStep ? [pupilStep] : [],
  };
  const history = label
    ? record(library.history, { ...step, label, key })
    : amend(library.history, step, isCause ?? (() => false));
  const isNewStep = !!label && !(key && key === library.history.past.at(-1)?.key);
  return { activities, history, openId, status, isNewStep };
}
