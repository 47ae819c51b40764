// Makes what is handed out: files, links and code.
import { strToU8, zipSync } from 'fflate';
import { scripts } from 'virtual:scripts';
import { MessageError, type TeacherMessage } from '../../locales/teacher';
import { memoized } from '../../core/collections';
import { buildHtml, buildScorm, buildSnippet, playerUrl, type Activity as Published } from '../../publish';
import type { ClassPage } from '../../publish/activity';
import { platformOverflow } from '../../publish/class-page';
import { buildPreview, scriptsFor } from '../../publish/html';
import { scriptFileName } from '../../publish/snippet';
import type { Viewpoint } from '../class-page/machine';
import { plannedParts, type Part } from '../class-page/parts';
import { isPage, listsOn, type Page } from '../class-page/plan';
import { toClassPage, toPageActivity, unplayable } from '../class-page/published';
import { aboutFile, messageOfError } from '../failures';
import type { Settings } from '../storage/database';
import type { Activities, Activity } from '../library/activity';
import { isRef, shownRefs, type MediaCache } from '../storage/media';
import { toPublished, obstacleOf, type Resolve } from './published';
import { linkedOnly } from './advice';
import { destinationOf } from './destinations';
import { fileStem } from './file-names';

export interface OutputFile {
  name: string;
  content: string | Uint8Array;
}

/** What the page shows for a destination that is not a download. */
export interface Shown {
  link?: string;
  code?: string;
  snippets?: [tag: string, div: string];
  scripts?: OutputFile[];
  /** Why there is none. */
  error?: TeacherMessage;
}

export interface Packed {
  file?: OutputFile;
  /** The activities that are in it. */
  activities: Activity[];
  failures: TeacherMessage[];
}

/** The player beside the builder, where that is on a web site. */
export const hostedPlayer = (): string =>
  /^https?:$/.test(location.protocol) ? new URL('play.html', location.href).href : '';

/** Where a class page's lists are, and any activity's pictures and recordings. */
export interface Stock {
  library: Activities;
  media: MediaCache;
}

/** It reads every list, so it is worked out only when a part has changed. The count tells a shorter page from a longer. */
const overflowOf = memoized((_count: number, ...parts: Part[]): TeacherMessage | undefined => {
  try {
    return platformOverflow({
      title: parts[0].title,
      activities: parts.map((part) => toPageActivity(part, linkedOnly)),
    });
  } catch (error) {
    return messageOfError(error);
  }
});

function pageObstacle(page: Page, library: Activities): TeacherMessage | undefined {
  const [reason, parts] = [unplayable(page, library), plannedParts(page, library)];
  return reason ?? (destinationOf(page).output === 'zip' ? overflowOf(parts.length, ...parts) : undefined);
}

/** Why an activity or a class page cannot be handed out yet. */
export const obstacleIn = (activity: Activity, library: Activities): TeacherMessage | undefined =>
  isPage(activity) ? pageObstacle(activity, library) : obstacleOf(activity);

const publishedForm = (activity: Activity, library: Activities, resolve: Resolve): Published | ClassPage =>
  isPage(activity) ? toClassPage(activity, library, resolve) : toPublished(activity, resolve);

async function withMedia(activity: Activity, { library, media }: Stock): Promise<Published | ClassPage> {
  await media.load((isPage(activity) ? listsOn(activity, library) : [activity]).flatMap(shownRefs));
  const resolve: Resolve = (address) => (isRef(address) ? media.address(address) : address);
  return { ...publishedForm(activity, library, resolve), destination: activity.destination };
}

/** Only the library's own pictures and recordings are used, since the builder contacts no address. */
export async function previewOf(
  page: Page,
  viewpoint: Viewpoint,
  { library, media }: Stock,
): Promise<string> {
  await media.load(listsOn(page, library).flatMap(shownRefs));
  const { handIn, plan, ...played } = toClassPage(page, library, (address) => media.address(address));
  return buildPreview(played, viewpoint);
}

export async function shownFor(activity: Activity, settings: Settings, stock: Stock): Promise<Shown> {
  const { output } = destinationOf(activity);
  if (obstacleIn(activity, stock.library)) return {};
  if (output === 'embed') return { code: await buildHtml(await withMedia(activity, stock)) };
  if (output === 'snippet' && !isPage(activity)) {
    const [published, folder] = [(await withMedia(activity, stock)) as Published, settings.scriptFolder];
    const files = scriptsFor(published).map(([name, content]) => ({ name: scriptFileName(name), content }));
    return {
      snippets: [buildSnippet(published, { folder }), buildSnippet(published, { folder, as: 'div' })],
      scripts: [...files, { name: 'NOTICES.txt', content: scripts.notices }],
    };
  }
  const base = output === 'link' && (settings.playerAddress?.trim() || hostedPlayer());
  return base ? { link: await playerUrl(base, publishedForm(activity, stock.library, linkedOnly)) } : {};
}

/** A link or a snippet becomes a text file. With no address for a link, the HTML file takes its place. */
async function filesOf(
  activity: Activity,
  stem: string,
  settings: Settings,
  stock: Stock,
): Promise<OutputFile[]> {
  const obstacle = obstacleIn(activity, stock.library);
  if (obstacle) throw new MessageError(obstacle);
  const { output } = destinationOf(activity);
  if (output === 'zip')
    return [{ name: `${stem}.zip`, content: await buildScorm(await withMedia(activity, stock)) }];
  const { link, code, snippets, scripts: beside = [] } = await shownFor(activity, settings, stock);
  const text = link ?? snippets?.[0];
  if (text) return [{ name: `${stem}.txt`, content: text }, ...beside];
  return [{ name: `${stem}.html`, content: code ?? (await buildHtml(await withMedia(activity, stock))) }];
}

/**
 * One activity's own file, or a zip of several. One that cannot be made is reported, and the rest go on.
 * `pupils` has whom an activity is for, which tells the files in a zip apart.
 */
export async function packFiles(
  all: Activity[],
  settings: Settings,
  pupils: Record<string, string>,
  stock: Stock,
): Promise<Packed> {
  const files = new Map<string, OutputFile>();
  const stems = new Set<string>();
  const packed: Packed = { activities: [], failures: [] };
  for (const activity of all) {
    const own = fileStem({
      ...activity,
      title: `${(all.length > 1 && pupils[activity.id]) || ''} ${activity.title}`,
    });
    let stem = own;
    for (let number = 2; stems.has(stem.toLowerCase()); number++) stem = `${own}-${number}`;
    stems.add(stem.toLowerCase());
    try {
      for (const file of await filesOf(activity, stem, settings, stock)) files.set(file.name, file);
      packed.activities.push(activity);
    } catch (error) {
      packed.failures.push(
        all.length > 1 ? aboutFile(activity.title || stem, messageOfError(error)) : messageOfError(error),
      );
    }
  }
  if (files.size < 2) return { ...packed, file: [...files.values()][0] };
  const entries = [...files.values()].map(
    ({ name, content }) => [name, typeof content === 'string' ? strToU8(content) : content] as const,
  );
  // Marked as made on Unix, since `unzip` garbles the accented names of any other zip.
  const content = zipSync(Object.fromEntries(entries), { level: 1, os: 3, attrs: 0o100644 << 16 });
  const [group, ...others] = new Set(packed.activities.map((activity) => activity.group));
  const name = fileStem({ title: others.length ? '' : group, game: 'classroom-games' });
  return { ...packed, file: { name: `${name}.zip`, content } };
}
