// What a tab starts with: the library, the draft of an earlier release, and the notes that it left before a reload.
import { readVersioned, storageItemKey } from '../../browser/safe-storage';
import { withTimeout } from '../../browser/with-timeout';
import { msg, type TeacherMessage } from '../../locales/teacher';
import { languageOf } from '../actors';
import type { Services } from '../context';
import { blankActivity, liveActivities, type Activity } from '../library/activity';
import { NO_HISTORY, type History, type Step } from '../library/history';
import type { Contents } from './database';
import { readOldDraft, RECORD_VERSION } from './migration';
import { splitRecords, withoutOrphans, type Records } from './records';
import { AT_RISK, findUnsaved, OLD_DRAFT, withUnsaved, type Stores } from './unsaved';
import { listed } from '../failures';

const TAB = storageItemKey('tab', 'builder');
const UNREAD = storageItemKey('unread', 'builder');
const OPENING_MS = 8000;
const MAX_HISTORY_CHARACTERS = 1_000_000;
const MAX_NAMES = 20;

export interface Opened extends Pick<Contents, 'records' | 'unreadable' | 'settings'> {
  /** The records as the database has them. */
  saved: Records;
  history: History;
  /** Undefined where the library is empty. */
  openId?: string;
  blank: Activity;
  persistence: 'lasting' | 'private' | 'none';
  /** The items of `localStorage` to remove once their content is in the database. */
  leftovers: string[];
  /** What the last page of this tab could not finish. */
  lost: TeacherMessage[];
}

/** Each of a tab's notes is read once. */
function takeNote({ session }: Stores, key: string): string | null {
  const text = session.get(key);
  session.set(key, null);
  return text;
}

function lostBefore(stores: Stores, { stamps }: Contents): TeacherMessage[] {
  const [names, stamp] = [takeNote(stores, UNREAD), takeNote(stores, AT_RISK)];
  const hasArrived = !stamp || Object.values(stamps).some((some) => some.includes(stamp));
  return [...(names ? [msg('filesNotRead', { names })] : []), ...(hasArrived ? [] : [msg('changeNotSaved')])];
}

export async function openLibrary(services: Services): Promise<Opened> {
  const { database, local } = services;
  const loaded = await withTimeout(database.load(), OPENING_MS).catch(() => undefined);
  const contents = loaded ?? { records: {}, erased: [], stamps: {}, unreadable: [], settings: {} };
  let { records, records: saved, settings, unreadable } = contents;
  if (loaded) void database.sweep(Date.now()).catch(() => {});

  const leftovers: string[] = [];
  for (const [key, unsaved] of findUnsaved(services)) {
    if (!loaded) {
      // What that page last saw stands in for the library, so that a later save changes only what she changed.
      saved = { ...unsaved.before, ...saved };
      records = { ...unsaved.before, ...records };
    }
    records = withUnsaved(records, contents, unsaved);
    leftovers.push(key);
  }
  records = withoutOrphans(records, contents.erased);

  const tab = readVersioned<{ openId: string; history: History }>(takeNote(services, TAB), RECORD_VERSION);
  const text = local.get(OLD_DRAFT);
  const old = text ? readOldDraft(text, database.media) : undefined;
  if (old) {
    const { activity } = old;
    if (!contents.erased.includes(activity.id)) records = { [activity.id]: activity, ...records };
    settings = { ...old.settings, ...settings };
    void database.saveSettings(settings).catch(() => {});
    leftovers.push(OLD_DRAFT);
  } else if (text) unreadable = [...unreadable, text];

  const live = liveActivities(splitRecords(records).activities).map(({ id }) => id);
  return {
    ...{ records, saved, settings, unreadable, leftovers },
    history: tab?.history ?? NO_HISTORY,
    openId:
      [old?.activity.id, tab?.openId, settings.lastOpen].find((id) => live.includes(id!)) ?? live.at(-1),
    blank: blankActivity(languageOf({ settings, services })),
    persistence: !loaded ? 'none' : database.takesBlobs ? 'lasting' : 'private',
    lost: lostBefore(services, contents),
  };
}

/** Keeps the steps of Undo that are nearest to now for a reload. It ends at the last that changed children's data. */
export function keepTab({ session }: Stores, openId: string, { past, future }: History): void {
  let room = MAX_HISTORY_CHARACTERS;
  function fitting(all: Step[]): Step[] {
    const steps = all.slice(all.findLastIndex(({ pupilSteps }) => pupilSteps.length > 0) + 1);
    return steps.slice(steps.findLastIndex((step) => (room -= JSON.stringify(step).length) < 0) + 1);
  }
  const history: History = { past: fitting(past), future: fitting(future) };
  session.set(TAB, JSON.stringify({ version: RECORD_VERSION, openId, history }));
}

export const noteUnread = ({ session }: Stores, names: string[]): void =>
  session.set(UNREAD, listed(names, MAX_NAMES) || null);
