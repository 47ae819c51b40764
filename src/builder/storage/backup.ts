// The whole library as one JSON file. It is not a zip, because Safari unpacks those as they download.
import { MessageError, msg } from '../../locales/teacher';
import type { Settings } from './database';
import { allRefs, type MediaCache } from './media';
import { textFields } from './sanitize';
import { readRecords, storedForm } from './migration';
import type { Records } from './records';

const VERSION = 4;

export interface Backup {
  records: Records;
  settings: Pick<Settings, 'playerAddress' | 'scriptFolder'>;
}

/** `unreadable` records go in as they are, for a newer version or a person to read. */
export async function writeBackup(
  records: Records,
  unreadable: unknown[],
  { playerAddress, scriptFolder }: Settings,
  media: MediaCache,
): Promise<Blob> {
  const stored = Object.entries(records).map(([id, record]) => storedForm(id, record));
  const refs = allRefs(records);
  await media.load(refs);
  return new Blob([
    `{"classroomGamesLibrary":${VERSION},\n"settings":${JSON.stringify({ playerAddress, scriptFolder })},\n`,
    `"records":${JSON.stringify([...stored, ...unreadable])},\n"media":[`,
    ...refs.flatMap((ref) => media.address(ref) ?? []).map((address, at) => `${at ? ',' : ''}\n"${address}"`),
    ']}\n',
  ]);
}

export const isBackup = async (file: Blob): Promise<boolean> =>
  /^\s*\{\s*"classroomGamesLibrary"/.test(await file.slice(0, 60).text());

/** Version 1 has `activities` in place of `records`, and no settings. */
export async function readBackup(file: Blob, media: MediaCache): Promise<Backup & { unreadable: unknown[] }> {
  try {
    const backup = JSON.parse(await file.text()) as Record<string, unknown>;
    if ((backup.classroomGamesLibrary as number) <= VERSION) {
      for (const address of backup.media as string[]) media.adopt(address);
      const { playerAddress, scriptFolder } = textFields(backup.settings);
      return {
        ...readRecords((backup.records ?? backup.activities) as unknown[]),
        settings: { playerAddress, scriptFolder },
      };
    }
  } catch {
    throw new MessageError(msg('backupDamaged'));
  }
  throw new MessageError(msg('backupNewer'));
}
