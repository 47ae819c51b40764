import { strFromU8 } from 'fflate';
import type { PackedPage } from '../class-page/page';
import { isZip } from '../lists/clean';
import { LIMITS } from '../lists/entry';
import { unzipWithin, zipFiles } from '../list-readers/formats/unzip';
import type { Activity, ClassPage } from './activity';
import { ATTRIBUTES } from './attributes';
import { isClassPage } from './class-page';
import { unpack } from './packing';

/** A list at its limit, packed, beside the scripts. */
export const MAX_FILE_BYTES = LIMITS.bytes * 3;

async function pageIn(zip: Uint8Array): Promise<Uint8Array | undefined> {
  try {
    const page = (await zipFiles(zip)).filter(({ name }) => name === 'index.html');
    return (await unzipWithin(page, MAX_FILE_BYTES)).get('index.html');
  } catch {
    return undefined;
  }
}

/** The activity or the class page in an HTML file or a SCORM zip of ours, or nothing for any other file. */
export async function readActivity(file: Uint8Array): Promise<Activity | ClassPage | undefined> {
  const page = isZip(file) ? await pageIn(file) : file;
  const packed = page && /<main data-activity="([^"]*)/.exec(strFromU8(page))?.[1];
  return packed === undefined ? undefined : reopened(await unpack(packed, ATTRIBUTES));
}

/** What was published, as it would be given again. */
export function reopened(published: Activity | PackedPage): Activity | ClassPage {
  if (!isClassPage(published)) return published;
  const { lists, activities, ...page } = published;
  return {
    ...page,
    activities: activities.map(({ game, title, attributes, list, group, opens }) => ({
      game,
      title,
      attributes: { ...attributes, ...(list !== undefined && { phrases: lists[list] }) },
      group,
      opens,
      isRead: true,
    })),
  };
}
