// The whole library as one JSON file. It is not a zip, because Safari unpacks those as they download.
import { msg, MessageError } from '../../locales/teacher';
import { copyOf, type Draft, type Drafts } from './draft';
import { allRefs, type MediaCache } from './media';
import { isEqual, merge } from './merge';
import { DRAFT_VERSION, readDraft } from './stored';

const VERSION = 1;
const START = '{"classroomGamesLibrary":';

/** `unreadable` records go in as they are, for a newer version or a person to read. */
export async function writeBackup(drafts: Drafts, unreadable: unknown[], media: MediaCache): Promise<Blob> {
  const activities = Object.values(drafts).map((draft) => ({ version: DRAFT_VERSION, ...draft }));
  const refs = [...new Set(Object.values(drafts).flatMap(allRefs))];
  await media.load(refs);
  const addresses = refs.flatMap((ref) => media.address(ref) ?? []);
  return new Blob([
    `${START}${VERSION},\n"activities":${JSON.stringify([...activities, ...unreadable])},\n"media":[`,
    ...addresses.map((address, at) => `${at ? ',' : ''}\n"${address}"`),
    ']}\n',
  ]);
}

export const isBackup = async (file: Blob): Promise<boolean> =>
  /^\s*\{\s*"classroomGamesLibrary"/.test(await file.slice(0, 60).text());

export async function readBackup(
  file: Blob,
  media: MediaCache,
): Promise<{ drafts: Draft[]; unreadable: number }> {
  let backup: { classroomGamesLibrary: number; activities: unknown[]; media: string[] };
  try {
    backup = JSON.parse(await file.text()) as typeof backup;
    if (backup.classroomGamesLibrary === VERSION) {
      for (const address of backup.media) media.adopt(address);
      const drafts = backup.activities.flatMap((stored) => readDraft(stored) ?? []);
      return { drafts, unreadable: backup.activities.length - drafts.length };
    }
  } catch {
    throw new MessageError(msg('backupDamaged'));
  }
  throw new MessageError(msg('backupNewer'));
}

const contentOf = ({ game, title, rows, options }: Draft): object => ({ game, title, rows, options });

/** Adds a backup to the library, and overwrites nothing. Where an activity differs, the backup's becomes a copy. */
export function restored(drafts: Drafts, backup: Draft[], mark: (title: string) => string): Draft[] {
  return backup.flatMap((old) => {
    const now = drafts[old.id];
    if (!now) return old;
    const joined = {
      ...now,
      handouts: merge([], now.handouts, old.handouts),
      results: merge([], now.results, old.results),
      aliases: { ...old.aliases, ...now.aliases },
      classList: now.classList || old.classList,
      isDeleted: now.isDeleted && old.isDeleted,
    };
    const copy = { ...copyOf(old), title: mark(old.title) };
    const isKnown =
      isEqual(contentOf(now), contentOf(old)) ||
      Object.values(drafts).some((other) => !other.isDeleted && isEqual(contentOf(other), contentOf(copy)));
    return [...(isEqual(joined, now) ? [] : [joined]), ...(isKnown || old.isDeleted ? [] : [copy])];
  });
}
