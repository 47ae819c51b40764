// How the context changes when the teacher changes the library.
import { msg } from '../locales/teacher';
import { MAX_TITLE_LENGTH } from '../publish/activity';
import { blankFor, commit, languageOptions, opening, showing, withOpenDraft } from './commit';
import { languageOf, openDraft, type BuilderEvent, type Context } from './context';
import { applyEdit } from './edits';
import { applyCommand, joinTitles, madeMessage } from './library/commands';
import { byId, draftLike, newId, nextTitle, type Draft } from './library/draft';
import { handedOut } from './library/handouts';
import { endStep, replay } from './library/history';
import { isEqual, merge } from './library/merge';
import { practiceOf } from './results/changes';
import { translator } from './translate';
import { placeFiles } from './words/placing';

type Sent<Type> = Extract<BuilderEvent, { type: Type }>;

const draftsWith = (context: Context, ids: string[]): Draft[] =>
  ids.flatMap((id) => context.drafts[id] ?? (id === context.blank.id ? context.blank : []));

export function edited(context: Context, { edit, ids = [context.openId] }: Sent<'EDIT'>): Context {
  const results = draftsWith(context, ids).map((draft) => applyEdit(draft, edit));
  if (!results.length) return context;
  const [{ label, key, isTold }] = results;
  const changes = Object.fromEntries(results.map(({ draft }) => [draft.id, draft]));
  const messages = isTold || ids.length > 1 ? [label] : [];
  const next = commit(context, changes, { label, key: key && `${key} ${ids.join()}`, messages });
  const isByHand = 'row' in edit || edit.type === 'swap';
  return isByHand ? { ...next, pasting: newId() } : next;
}

/** A waiting picture goes to a typed word only now, since “cat” may be the start of “caterpillar”. */
export function fieldLeft(context: Context): Context {
  const draft = placeFiles(openDraft(context));
  const next =
    draft === openDraft(context)
      ? context
      : commit(context, { [draft.id]: draft }, { isCause: ({ key, after }) => !!key && draft.id in after });
  return { ...next, history: endStep(next.history) };
}

export function organised(context: Context, { command, ids }: Sent<'ORGANISE'>): Context {
  const t = translator(languageOf(context));
  const drafts = ids.flatMap((id) => context.drafts[id] ?? []);
  if (!drafts.length) return context;
  const {
    changes,
    label,
    made = [],
  } = applyCommand(command, drafts, (title) => t('copyTitle', { title }).trim());
  const openId = command === 'split' ? made[0]?.id : undefined;
  const next = commit(context, changes, { label, messages: [label], openId });
  const selected = made.map(({ id }) => id);
  return showing({ ...next, display: { ...next.display, selected } }, command === 'split' ? selected : []);
}

export function started(context: Context, { like }: Sent<'NEW'>): Context {
  const model = like === undefined ? undefined : draftsWith(context, [like])[0];
  // Pressed twice, it would count on from a title that was never used.
  if (model === context.blank && !context.drafts[model.id]) return context;
  const blank = model ? { ...draftLike(model), title: nextTitle(model.title) } : blankFor(context);
  const next = opening({ ...context, blank }, blank.id);
  return {
    ...next,
    display: { ...next.display, screen: 'edit', focus: { selector: '#paste' } },
    status: model && { messages: [msg('madeLike')] },
  };
}

export function practised(context: Context, { words, name }: Sent<'PRACTISE'>): Context {
  const [draft, t] = [openDraft(context), translator(languageOf(context))];
  const title = joinTitles(draft.title, name || t('practiceTitle')).slice(0, MAX_TITLE_LENGTH);
  const made = practiceOf(draft, words, title);
  const label = madeMessage(1);
  return showing(commit(context, byId([made]), { label, messages: [label], openId: made.id }), [made.id]);
}

/** Undo and redo. They open the activity that they change, so that the teacher sees it happen. */
export function travelled(context: Context, { type }: Sent<'UNDO' | 'REDO'>): Context {
  const { past, future } = endStep(context.history);
  const isUndo = type === 'UNDO';
  const step = (isUndo ? past : future).at(-1);
  if (!step) return context;
  const [from, to] = isUndo ? [step.after, step.before] : [step.before, step.after];
  const openId = step.open[isUndo ? 0 : 1];
  const drafts = replay(context.drafts, from, to, openId);
  // An activity whose first change is undone stays open, and is empty again.
  const left = context.drafts[openId] && !drafts[openId] && context.blank.id !== openId;
  const blank = left ? { ...draftLike(context.drafts[openId]), id: openId } : context.blank;
  const { label } = step;
  return withOpenDraft({
    ...opening(
      { ...context, drafts, blank },
      drafts[openId] || blank.id === openId ? openId : context.openId,
    ),
    history: isUndo
      ? { past: past.slice(0, -1), future: [...future, step] }
      : { past: [...past, step], future: future.slice(0, -1) },
    status: {
      messages: [isUndo ? msg('undone', { label }) : msg('redone', { label })],
    },
  });
}

/** A fact, and not a change to undo. `given` are the activities as they were handed out. */
export function withHandouts(context: Context, given: Draft[]): Context {
  const changes = given.flatMap((draft) => {
    const [now, marked] = [context.drafts[draft.id], handedOut(draft)];
    return now && marked !== draft ? [[draft.id, merge(draft, marked, now)] as const] : [];
  });
  return changes.length
    ? { ...context, drafts: { ...context.drafts, ...Object.fromEntries(changes) } }
    : context;
}

/** An activity that is still untouched follows the builder into another language. */
export function withSettings(context: Context, settings: Context['settings']): Context {
  const next = { ...context, settings: { ...context.settings, ...settings } };
  if (!settings.language) return next;
  const lang = languageOf(next);
  return { ...next, blank: { ...next.blank, options: { ...next.blank.options, ...languageOptions(lang) } } };
}

/** A recording takes the same way as a sound file that is dropped on its row. */
export function recorded(context: Context, sound: Blob): Context {
  const { draft, row } = context.recording!;
  const name = draft.rows.find(({ id }) => id === row)?.answer.trim() || '?';
  const files = [new File([sound], `${name}.wav`, { type: 'audio/wav' })];
  return { ...context, drops: [...context.drops, { files, row, draft, isOnLibrary: false }] };
}

/** A link or code is taken away as soon as it is out of date. Noting a handout does not make it so. */
export function outputAfterChange(context: Context): Context['output'] {
  const { output, settings } = context;
  const draft = openDraft(context);
  const [was, now] = [[output.draft, output.settings] as const, [draft, settings] as const].map(
    ([one, set]) => [
      {
        ...one,
        handouts: 0,
        lastHandout: 0,
        address: 0,
        group: 0,
        results: 0,
        aliases: 0,
        classList: 0,
        counting: 0,
        removedResults: 0,
      },
      set?.playerAddress,
      set?.scriptFolder,
    ],
  );
  return { ...(isEqual(was, now) && output), draft, settings };
}
