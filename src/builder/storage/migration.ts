// The stored forms of the library. Older ones are brought up to date here, as they are read.
import { readVersioned } from '../../browser/safe-storage';
import { fingerprint } from '../../core/hash';
import { NO_RESULTS } from '../../markbook/book';
import { readActivityResults, readRegister } from '../../markbook/stored';
import { ATTRIBUTES } from '../../publish/attributes';
import { MEDIA, type Activity } from '../library/activity';
import { handedOut } from '../library/handouts';
import { destinationOf } from '../output/destinations';
import type { MediaCache } from './media';
import { sanitizeActivity, textFields } from './sanitize';
import { isObject } from '../../merge';
import { withMessageKeys } from './old-messages';
import { moveNamesFromTitles, readOldResults, withOldResults, type OldResults } from './old-results';
import { joinRecords, PUPILS, REGISTER, splitRecords, type Records } from './records';
import type { Unsaved } from './unsaved';

export const RECORD_VERSION = 6;
const VERSIONS = [RECORD_VERSION, 5, 4, 3];

export const isOutdated = ({ version }: { version?: number }): boolean =>
  version !== RECORD_VERSION && VERSIONS.includes(version!);

export const storedForm = (id: string, record: object): object => ({
  version: RECORD_VERSION,
  id,
  ...record,
});

const isSpelling = (options: Activity['options']): boolean =>
  options.spell === 'true' && options.scramble !== 'true' && options.learn !== 'true';

/** In versions 2 to 4, `spell` hid the length and allowed no miss, unless the teacher said otherwise. */
function withSpellRules(activity: Activity): Activity {
  const stated = <Version extends Pick<Activity, 'options'>>(version: Version): Version => {
    const { options } = version;
    const rules = { 'hide-length': options['hide-length'] || 'true', misses: options.misses || '0' };
    return isSpelling(options) ? { ...version, options: { ...options, ...rules } } : version;
  };
  return { ...stated(activity), lastHandout: activity.lastHandout.map(stated) as Activity['lastHandout'] };
}

/** In version 3, an activity held its children's data. In version 4, that was a record of its own. Version 6 adds class pages. */
export function readRecords(all: unknown[]): { records: Records; unreadable: unknown[] } {
  const [records, unreadable, oldest]: [Records, unknown[], Activity[]] = [{}, [], []];
  const oldResults = new Map<string, OldResults>();
  for (const stored of all) {
    const { id, version } = isObject(stored) ? stored : { id: undefined, version: undefined };
    if (!isObject(stored) || typeof id !== 'string' || !VERSIONS.includes(version as number))
      unreadable.push(stored);
    else if (id === REGISTER) records[id] = readRegister(stored);
    else if (id.startsWith(PUPILS)) {
      if ((version as number) >= 5) records[id] = readActivityResults(stored);
      else oldResults.set(id.slice(PUPILS.length), readOldResults(stored));
    } else if (version === 3) {
      oldest.push((records[id] = withSpellRules(sanitizeActivity(withMessageKeys(stored), id))));
      oldResults.set(id, readOldResults(stored));
    } else if (version === 4) records[id] = withSpellRules(sanitizeActivity(stored, id));
    else records[id] = sanitizeActivity(stored, id);
  }
  if (!oldResults.size) return { records, unreadable };
  moveNamesFromTitles(oldResults, oldest);
  const { activities, book } = splitRecords(records);
  return { records: joinRecords(activities, withOldResults(book, oldResults)), unreadable };
}

export function readUnsaved(text: string | null): Unsaved | undefined {
  const version = VERSIONS.find((one) => readVersioned(text, one));
  const { before, after, sending, media } = readVersioned<Partial<Unsaved>>(text, version!) ?? {};
  function read(stored: Records = {}): Records {
    const { records } = readRecords(
      Object.entries(stored).map(([id, record]) => ({ ...record, id, version })),
    );
    // With no record, deleted results would lose to any change that was made to them meanwhile.
    for (const id in stored)
      if (version === 3 || id.startsWith(PUPILS)) records[version === 3 ? PUPILS + id : id] ??= NO_RESULTS;
    return records;
  }
  if (!Array.isArray(media)) return undefined;
  return {
    before: read(before),
    after: read(after),
    sending: sending && { ...sending, after: read(sending.after) },
    media,
  };
}

/** In versions 1 and 2, the destination decided `keep-going`.  */
function oldRules(activity: Activity, version: unknown): Record<string, string> {
  const { options } = activity;
  if (!ATTRIBUTES[activity.game].includes('keep-going')) return options;
  const wasTest = version === 2 && isSpelling(options);
  return { 'keep-going': String(wasTest || destinationOf(activity).output === 'zip'), ...options };
}

export interface OldDraft {
  activity: Activity;
  settings: { playerAddress?: string; scriptFolder?: string };
}

/** The one draft that versions 1 and 2 kept in `localStorage`. The same text always gives the same activity. */
export function readOldDraft(text: string, media: MediaCache): OldDraft | undefined {
  let stored: unknown;
  try {
    stored = JSON.parse(text);
  } catch {
    return undefined;
  }
  if (!isObject(stored) || (stored.version !== 1 && stored.version !== 2)) return undefined;
  const activity = sanitizeActivity(stored, fingerprint(text));
  for (const row of activity.rows)
    for (const medium of MEDIA) if (row[medium]) row[medium] = media.adopt(row[medium]);
  const ruled = { ...activity, options: oldRules(activity, stored.version) };
  const { playerAddress, scriptFolder } = textFields(stored);
  return {
    // Nothing says whether pupils have it, so it is taken that they do.
    activity: handedOut(stored.version === 2 ? withSpellRules(ruled) : ruled),
    settings: { ...(playerAddress && { playerAddress }), ...(scriptFolder && { scriptFolder }) },
  };
}
