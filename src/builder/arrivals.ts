// How the context changes when work that took time is done.
import { msg } from '../locales/teacher';
import { withHandouts } from './changes';
import { blankFor, commit, withOpenDraft } from './commit';
import { shownDrafts, type Context } from './context';
import { fullMessage } from './edits';
import type { Contents } from './library/database';
import { liveDrafts, type Draft, type Drafts, type Source } from './library/draft';
import { idsIn, withChanges, type Step } from './library/history';
import { shownRefs } from './library/media';
import { isEqual, merge } from './library/merge';
import { withUnsaved, type Opened, type Unsaved } from './library/opening';
import type { Fitting } from './media/fitting';
import { PICTURE_SIZES } from './media/picture-sizes';
import type { Packed } from './output/files';
import { needsFitting, withoutOverflow, withRefs } from './words/placing';
import type { ReadSource } from './words/read-source';
import { withReading } from './words/readings';

export function opened(context: Context, { openId, ...library }: Opened): Context {
  const next = { ...context, ...library, isOutdated: library.keeping === 'none' };
  const blank = blankFor(next);
  const live = liveDrafts(library.drafts).map(({ id }) => id);
  const last = [openId, library.settings.lastOpen].find((id) => live.includes(id!)) ?? live.at(-1);
  const focus = last ? undefined : { selector: '#paste' };
  return { ...next, blank, openId: last ?? blank.id, display: { ...next.display, focus } };
}

/** `stored` is what the library has, where this tab took it to have `known`. Changes made here since are kept. */
function rebased(context: Context, ids: string[], known: Drafts, stored: Drafts): Context {
  const each = (value: (id: string) => Draft | undefined): Record<string, Draft | undefined> =>
    Object.fromEntries(ids.map((id) => [id, value(id)]));
  const merged = each((id) => merge(known[id], context.drafts[id], stored[id]));
  return withOpenDraft({
    ...context,
    drafts: withChanges(context.drafts, merged),
    saved: withChanges(
      context.saved,
      each((id) => (isEqual(merged[id], stored[id]) ? merged[id] : stored[id])),
    ),
  });
}

export function saved(context: Context, stored: Drafts): Context {
  const { before, after } = context.sending!;
  const keeping = context.services.database.takesBlobs ? 'lasting' : 'private';
  return { ...rebased(context, idsIn(before, after), after, stored), sending: undefined, keeping };
}

function withLibrary(context: Context, { drafts, erased }: Contents): Context {
  const ids = idsIn(context.saved, drafts).filter((id) => !isEqual(context.saved[id], drafts[id]));
  // The browser has cleared its storage under this tab, which still has these and writes them back.
  const lost = ids.filter((id) => !drafts[id] && !erased.includes(id));
  const next = rebased(
    context,
    ids.filter((id) => !lost.includes(id)),
    context.saved,
    drafts,
  );
  return { ...next, saved: withChanges(next.saved, Object.fromEntries(lost.map((id) => [id, undefined]))) };
}

/** Takes in the library, and what another tab had not saved as it closed. Taken in later, that would clash with her next edit. */
export function refreshed(
  context: Context,
  { contents, left }: { contents: Contents; left: [key: string, unsaved: Unsaved][] },
): Context {
  const next = withLibrary(context, contents);
  const added = left.filter(([key]) => !context.leftovers.includes(key));
  return withOpenDraft({
    ...next,
    drafts: added.reduce((drafts, [, unsaved]) => withUnsaved(drafts, contents, unsaved), next.drafts),
    leftovers: [...context.leftovers, ...added.map(([key]) => key)],
  });
}

export function staleSource({ drafts }: Context): { draft: Draft; source: Source } | undefined {
  for (const draft of Object.values(drafts)) {
    const source = draft.sources.find(({ isStale }) => isStale);
    if (source) return { draft, source };
  }
  return undefined;
}

export interface Reread {
  /** The activity's id, and its source as it was when the reading began. */
  id: string;
  asked: Source;
  lang?: string;
  /** With no rows, the source could not be read, and its earlier rows stay. */
  reading: Partial<ReadSource> & Pick<ReadSource, 'source'>;
}

export function reread(context: Context, { id, asked, lang, reading }: Reread): Context {
  const draft = context.drafts[id];
  const now = draft?.sources.find((source) => source.id === asked.id);
  // Changed since, it is still stale, and is read again.
  if (!isEqual(now, asked) || draft.options.lang !== lang) return context;
  const { source, rows } = reading;
  const next = rows
    ? withReading(draft, { source, rows })
    : { ...draft, sources: draft.sources.map((one) => (one === now ? source : one)) };
  const sourceIn = (drafts: Drafts): Source | undefined =>
    drafts[id]?.sources.find((one) => one.id === asked.id);
  const isCause = ({ before, after }: Step): boolean =>
    isEqual(sourceIn(after), asked) && !isEqual(sourceIn(before), asked);
  return commit(context, { [id]: next }, { isCause });
}

export function fitted(context: Context, { id, size, refs }: Fitting): Context {
  if (!context.drafts[id]) return context;
  const shrunk = { ...withRefs(context.drafts[id], refs), pictureSize: size };
  const { draft, overflow } =
    size === PICTURE_SIZES.length - 1 ? withoutOverflow(shrunk) : { draft: shrunk, overflow: [] };
  const messages = [
    ...(refs.size ? [msg('picturesShrunk')] : []),
    ...overflow.slice(0, 1).map(({ name }) => fullMessage(name)),
  ];
  const isCause = ({ before, after }: Step): boolean =>
    id in after && needsFitting(after[id]) && !(id in before && needsFitting(before[id]));
  const next = commit(context, { [id]: draft }, { messages, isCause });
  return overflow.length ? { ...next, status: { ...next.status!, isError: true } } : next;
}

/** The media on screen that this tab has not tried to load yet. */
export const unloadedMedia = (context: Context): string[] =>
  shownDrafts(context)
    .flatMap(shownRefs)
    .filter((ref) => !context.services.media.get(ref) && !context.lostMedia.includes(ref));

export function downloaded(context: Context, { file, drafts, failures }: Packed): Context {
  const done =
    drafts.length > 1
      ? msg('downloadedZip', {
          name: file!.name,
        })
      : file && msg('downloaded', { name: file.name });
  const status = { messages: [...(done ? [done] : []), ...failures], isError: failures.length > 0 };
  return { ...withHandouts(context, drafts), status };
}

export function backedUp(context: Context, { name, time }: { name: string; time: number }): Context {
  const messages = [msg('downloadedBackup', { name })];
  return { ...context, settings: { ...context.settings, lastBackup: time }, status: { messages } };
}
