// What a tab starts with: the library, the draft of an earlier release, and what it had in hand before a reload.
import { readVersioned, storageItemKey, type SafeStorage } from '../../browser/safe-storage';
import { withTimeout } from '../../browser/with-timeout';
import type { Contents, Database, Save } from './database';
import type { Drafts } from './draft';
import { idsIn, NO_HISTORY, pick, withChanges, type History } from './history';
import { allRefs } from './media';
import { merge } from './merge';
import { withMessageKeys } from './old-messages';
import { DRAFT_VERSION, readDraft, readOldDraft } from './stored';

const OLD_DRAFT = storageItemKey('draft', 'builder');
const UNSAVED = storageItemKey('unsaved');
const TAB = storageItemKey('tab', 'builder');
const OPENING_MS = 8000;
const MAX_HISTORY_CHARACTERS = 1_000_000;

export interface Stores {
  database: Database;
  local: SafeStorage;
  session: SafeStorage;
}

/** Changes that were on their way to the library as a page closed. */
export interface Unsaved extends Omit<Save, 'stamp'> {
  sending?: Save;
  media: string[];
}

export interface Opened extends Pick<Contents, 'drafts' | 'unreadable' | 'settings'> {
  saved: Drafts;
  history: History;
  openId?: string;
  keeping: 'lasting' | 'private' | 'none';
  /** The items of `localStorage` to remove once their content is in the library. */
  leftovers: string[];
}

const readAll = (stored: Drafts = {}): Drafts =>
  Object.fromEntries(
    Object.values(stored).flatMap((one) => {
      const draft = readDraft({ ...one, version: DRAFT_VERSION });
      return draft ? [[draft.id, draft]] : [];
    }),
  );

export const isUnsavedKey = (key: string): boolean => key.startsWith(UNSAVED);

/** What closed pages have left, by its key in `localStorage`. Its media join the cache. */
export function findUnsaved({ database, local }: Stores): [key: string, unsaved: Unsaved][] {
  return local.keys(UNSAVED).flatMap((key): [string, Unsaved][] => {
    const unsaved = readVersioned<Unsaved>(local.get(key), DRAFT_VERSION);
    if (!Array.isArray(unsaved?.media)) return [];
    for (const address of unsaved.media) database.media.adopt(address);
    return [[key, unsaved]];
  });
}

export function withUnsaved(drafts: Drafts, { stamps }: Contents, unsaved: Unsaved): Drafts {
  const [before, after] = [readAll(unsaved.before), readAll(unsaved.after)];
  const { sending } = unsaved;
  const changes = idsIn(before, after).map((id) => {
    const arrived = sending && stamps[id]?.includes(sending.stamp);
    return [id, merge(arrived ? sending.after[id] : before[id], after[id], drafts[id])] as const;
  });
  return withChanges(drafts, Object.fromEntries(changes));
}

export async function openLibrary(stores: Stores): Promise<Opened> {
  const { database, local, session } = stores;
  const loaded = await withTimeout(database.load(), OPENING_MS).catch(() => undefined);
  const contents = loaded ?? { drafts: {}, erased: [], stamps: {}, unreadable: [], settings: {} };
  let { drafts, drafts: saved, settings, unreadable } = contents;
  if (loaded) void database.sweep(Date.now()).catch(() => {});

  const leftovers: string[] = [];
  for (const [key, unsaved] of findUnsaved(stores)) {
    if (!loaded) {
      // What that page last saw stands in for the library, so that a later save changes only what she changed.
      const seen = readAll(unsaved.before);
      saved = { ...seen, ...saved };
      drafts = { ...seen, ...drafts };
    }
    drafts = withUnsaved(drafts, contents, unsaved);
    leftovers.push(key);
  }

  const tab = readVersioned<{ openId: string; history: History }>(session.get(TAB), DRAFT_VERSION);
  let openId = tab?.openId;
  const text = local.get(OLD_DRAFT);
  const old = text && readOldDraft(text, database.media);
  if (old) {
    const { draft } = old;
    if (!drafts[draft.id] && !contents.erased.includes(draft.id)) drafts = { ...drafts, [draft.id]: draft };
    settings = { ...old.settings, ...settings };
    void database.saveSettings(settings).catch(() => {});
    openId = draft.id;
    leftovers.push(OLD_DRAFT);
  } else if (text) unreadable = [...unreadable, text];

  const keeping = !loaded ? 'none' : database.takesBlobs ? 'lasting' : 'private';
  const history = withMessageKeys(tab?.history ?? NO_HISTORY);
  return { drafts, saved, settings, unreadable, history, openId, keeping, leftovers };
}

/** The steps nearest to now that fit in `sessionStorage`. */
function shortened({ past, future }: History): History {
  let room = MAX_HISTORY_CHARACTERS;
  const fitting = (steps: History['past']): History['past'] => {
    const tooMany = steps.findLastIndex((step) => (room -= JSON.stringify(step).length) < 0);
    return steps.slice(tooMany + 1);
  };
  return { past: fitting(past), future: fitting(future) };
}

interface Closing {
  tabId: string;
  openId: string;
  history: History;
  saved: Drafts;
  drafts: Drafts;
  changed: string[];
  sending?: Save;
  leftovers: string[];
}

function unsavedText({ database }: Stores, { saved, drafts, changed, sending }: Closing): string {
  const [before, after] = [pick(saved, changed), pick(drafts, changed)];
  const known = new Set(Object.values(before).flatMap(allRefs));
  const media = [...new Set(Object.values(after).flatMap(allRefs))].flatMap((ref) =>
    known.has(ref) ? [] : (database.media.address(ref) ?? []),
  );
  const unsaved: Unsaved = { before, after, sending, media };
  return JSON.stringify({ version: DRAFT_VERSION, ...unsaved });
}

/** Unsaved changes that were taken in twice would bring old words back. The old draft stays until the library lasts. */
export function removeLeftovers({ local }: Stores, leftovers: string[], isLasting: boolean): void {
  for (const key of leftovers) if (isLasting || key !== OLD_DRAFT) local.set(key, null);
}

/** A closing page cannot wait for IndexedDB, so what is not there yet goes into `localStorage` for another page. */
export function closeLibrary(stores: Stores, closing: Closing): void {
  const { local, session } = stores;
  const { tabId, openId, changed, leftovers } = closing;
  session.set(TAB, JSON.stringify({ version: DRAFT_VERSION, openId, history: shortened(closing.history) }));
  const own = unsavedKey(tabId);
  local.set(own, changed.length ? unsavedText(stores, closing) : null);
  // This item has all that earlier pages left.
  const earlier = leftovers.filter((key) => key !== own);
  if (!local.isFailing) removeLeftovers(stores, earlier, false);
}

export const unsavedKey = (tabId: string): string => UNSAVED + tabId;
