// The stored forms of the library. Older ones are brought up to date here, as they are read.
import { readVersioned } from '../../browser/safe-storage';
import { fingerprint } from '../../core/hash';
import { ATTRIBUTES } from '../../publish/attributes';
import { MEDIA, type Activity } from '../library/activity';
import { handedOut } from '../library/handouts';
import { joinTitles } from '../library/titles';
import { destinationOf } from '../output/destinations';
import { attemptsOf, versionsOf } from '../results/attempts';
import { pupilsOf } from '../results/names';
import { NO_PUPIL_DATA, type PupilData } from '../results/pupil-data';
import type { MediaCache } from './media';
import { sanitizeActivity, sanitizePupilData, textFields } from './sanitize';
import { isEqual, isObject } from '../../merge';
import { withMessageKeys } from './old-messages';
import { PUPILS, type Records } from './records';
import type { Unsaved } from './unsaved';

export const RECORD_VERSION = 4;

export const storedForm = (id: string, record: object): object => ({
  version: RECORD_VERSION,
  id,
  ...record,
});

/** Version 3 put the pupil's name in the title of an activity that was made of their missed words, and so had no source. */
function moveNamesFromTitles(records: Records, old: Activity[]): void {
  for (const parent of old) {
    const data = records[PUPILS + parent.id] as PupilData | undefined;
    if (!data) continue;
    const words = new Set([...versionsOf(parent).values()].flatMap((version) => version.words));
    const made = old.filter(
      (one) => one !== parent && !one.sources.length && one.rows.some(({ answer }) => words.has(answer)),
    );
    const pupils = made.length ? pupilsOf(attemptsOf(parent, data), data.aliases, data.classList) : [];
    const names = pupils.flatMap(({ name, merged }) => [name, ...merged.values()]).filter(Boolean);
    // A copy's title ends in brackets.
    const nameIn = (part: string): string | undefined =>
      names.find((one) => part === one || part.startsWith(`${one} (`));
    for (const activity of made) {
      const parts = activity.title.split(' – ');
      const own = parent.title.trim() ? 1 : 0;
      const name = parts.slice(own).map(nameIn).find(Boolean);
      if (!name) continue;
      data.practice[activity.id] = name;
      const title = joinTitles(...parts.filter((part, at) => at < own || !nameIn(part)));
      for (const version of [activity, ...activity.lastHandout]) version.title = title;
    }
  }
}

/** In version 3, an activity held its children's data. */
export function readRecords(all: unknown[]): { records: Records; unreadable: unknown[] } {
  const [records, unreadable, old]: [Records, unknown[], Activity[]] = [{}, [], []];
  for (const stored of all) {
    const { id, version } = isObject(stored) ? stored : { id: undefined, version: undefined };
    if (!isObject(stored) || typeof id !== 'string' || (version !== 3 && version !== RECORD_VERSION))
      unreadable.push(stored);
    else if (id.startsWith(PUPILS)) records[id] = sanitizePupilData(stored);
    else if (version === RECORD_VERSION) records[id] = sanitizeActivity(stored, id);
    else {
      old.push((records[id] = sanitizeActivity(withMessageKeys(stored), id)));
      const data = sanitizePupilData(stored);
      if (!isEqual(data, NO_PUPIL_DATA)) records[PUPILS + id] = data;
    }
  }
  moveNamesFromTitles(records, old);
  return { records, unreadable };
}

export function readUnsaved(text: string | null): Unsaved | undefined {
  const version = [RECORD_VERSION, 3].find((one) => readVersioned(text, one));
  const { before, after, sending, media } = readVersioned<Partial<Unsaved>>(text, version!) ?? {};
  function read(stored: Records = {}): Records {
    const { records } = readRecords(
      Object.entries(stored).map(([id, record]) => ({ ...record, id, version })),
    );
    // With no record, deleted results would lose to any change that was made to them meanwhile.
    if (version === 3) for (const id in stored) records[PUPILS + id] ??= NO_PUPIL_DATA;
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

/** In versions 1 and 2, the destination decided `keep-going`. In version 1, `spell` brought no other options. */
function oldRules(activity: Activity, version: unknown): Record<string, string> {
  const { options } = activity;
  if (!ATTRIBUTES[activity.game].includes('keep-going')) return options;
  const isOn = (name: string): boolean => options[name] === 'true';
  const wasTest = version === 2 && isOn('spell') && !isOn('scramble') && !isOn('learn');
  const keepGoing = { 'keep-going': String(wasTest || destinationOf(activity).output === 'zip') };
  // A blank, unlike an empty field, takes no preset.
  return version === 1 && isOn('spell')
    ? { 'hide-length': 'false', ...keepGoing, ...options, misses: options.misses || ' ' }
    : { ...keepGoing, ...options };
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
  const { playerAddress, scriptFolder } = textFields(stored);
  return {
    // Nothing says whether pupils have it, so it is taken that they do.
    activity: handedOut({ ...activity, options: oldRules(activity, stored.version) }),
    settings: { ...(playerAddress && { playerAddress }), ...(scriptFolder && { scriptFolder }) },
  };
}
