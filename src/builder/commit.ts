// Every change to the library goes through `commit`, which makes it a step of Undo and keeps an activity open.
import { msg, type TeacherMessage } from '../locales/teacher';
import { languageOf, openDraft, type Context } from './context';
import { liveDrafts, nameOf, newDraft, newId, type Draft } from './library/draft';
import { fork } from './library/handouts';
import { amend, changedIds, pick, record, withChanges, type Step } from './library/history';
import { isEqual } from './library/merge';

/** How a change enters the history. With no label, it is a late result of an earlier step, and joins that. */
interface Entry {
  label?: TeacherMessage;
  key?: string;
  isCause?: (step: Step) => boolean;
  /** What the page says, beside an Undo button. */
  messages?: TeacherMessage[];
  openId?: string;
}

/** English buttons are the same in every region, and a game starts sooner without one. */
export const languageOptions = (lang: string): Draft['options'] => ({
  lang,
  'ui-lang': lang.replace(/^en-.*/, 'en'),
});

/** An empty activity in the builder's language, for the place and the form that the open one has. */
export function blankFor(context: Context): Draft {
  const lang = languageOf(context);
  const { destination, form, options } = openDraft(context);
  const handIn = options['hand-in'] && { 'hand-in': options['hand-in'] };
  return { ...newDraft(), options: { ...languageOptions(lang), ...handIn }, destination, form };
}

export function opening(context: Context, openId: string): Context {
  if (openId === context.openId) return context;
  const display = { ...context.display, page: 0, onlyRows: undefined, showsQr: false, pupil: undefined };
  return { ...context, openId, pasting: newId(), display };
}

/** Another activity takes the place of one that is deleted. */
export function withOpenDraft(context: Context): Context {
  const { drafts, openId, blank } = context;
  if (drafts[openId] ? !drafts[openId].isDeleted : openId === blank.id) return context;
  const other = liveDrafts(drafts).at(-1);
  const fresh = blankFor(context);
  return opening({ ...context, blank: fresh }, (other ?? fresh).id);
}

export function commit(context: Context, given: Record<string, Draft | undefined>, entry: Entry): Context {
  const changes = { ...given };
  const messages = [...(entry.messages ?? [])];
  let openId = entry.openId ?? context.openId;
  let { pasting } = context;
  for (const [id, after] of Object.entries(given)) {
    const before = context.drafts[id];
    if (isEqual(before ?? (id === context.blank.id ? context.blank : undefined), after)) delete changes[id];
    const [old, next] = (before && after && fork(before, after)) || [];
    if (!old || !next) continue;
    Object.assign(changes, { [id]: old, [next.id]: next });
    if (id === openId) openId = next.id;
    messages.push(
      msg('newListOwnScores', {
        name: nameOf(old),
      }),
    );
  }
  if (entry.openId && entry.openId !== context.openId) pasting = newId();
  const drafts = withChanges(context.drafts, changes);
  const ids = changedIds(context.drafts, drafts);
  const next = withOpenDraft({ ...opening({ ...context, drafts }, openId), pasting });
  const status = messages.length ? { messages, offersUndo: ids.length > 0 } : undefined;
  if (!ids.length) return { ...next, drafts: context.drafts, status: status ?? context.status };

  const open: [string, string] = [context.openId, next.openId];
  const step = { before: pick(context.drafts, ids), after: pick(drafts, ids), open };
  const { label, key } = entry;
  // Undo in an earlier message would now take back this change, and an error has been read by now.
  const isSpent = context.status?.offersUndo || context.status?.isError;
  const isKept = !label || (key && key === context.history.past.at(-1)?.key) || !isSpent;
  return {
    ...next,
    history: label
      ? record(context.history, { ...step, label, key })
      : amend(context.history, step, entry.isCause!),
    status: status ?? (isKept ? context.status : undefined),
  };
}

/** Several activities are shown in the library, selected, and one is opened. */
export function showing(context: Context, ids: string[]): Context {
  if (!ids.length) return context;
  const { display } = context;
  const change =
    ids.length > 1
      ? { screen: 'library' as const, selected: ids, search: '', showsBin: false }
      : { screen: 'edit' as const };
  return { ...context, display: { ...display, ...change } };
}
