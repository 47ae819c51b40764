// Makes what is handed out: files, links and code.
import { strToU8, zipSync } from 'fflate';
import { scripts } from 'virtual:scripts';
import { MessageError, type TeacherMessage } from '../../locales/teacher';
import { buildHtml, buildScorm, buildSnippet, playerUrl, type Activity } from '../../publish';
import { scriptsFor } from '../../publish/html';
import { scriptFileName } from '../../publish/snippet';
import { aboutFile, messageOfError } from '../failures';
import type { Settings } from '../library/database';
import type { Draft } from '../library/draft';
import { isRef, shownRefs, type MediaCache } from '../library/media';
import { activityOf, obstacleOf } from './activity';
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
}

export interface Packed {
  file?: OutputFile;
  /** The activities that are in it. */
  drafts: Draft[];
  failures: TeacherMessage[];
}

/** A link made on this computer alone would be dead for everyone else. */
export const hostedPlayer = (): string =>
  /^https?:$/.test(location.protocol) && !/^(localhost|127\.|\[::1\])/.test(location.hostname)
    ? new URL('play.html', location.href).href
    : '';

async function wholeActivity(draft: Draft, media: MediaCache): Promise<Activity> {
  await media.load(shownRefs(draft));
  const activity = activityOf(draft, (address) => (isRef(address) ? media.address(address) : address));
  return { ...activity, destination: draft.destination };
}

export async function shownFor(draft: Draft, settings: Settings, media: MediaCache): Promise<Shown> {
  const { output } = destinationOf(draft);
  if (obstacleOf(draft)) return {};
  if (output === 'embed') return { code: await buildHtml(await wholeActivity(draft, media)) };
  if (output === 'snippet') {
    const [activity, folder] = [await wholeActivity(draft, media), settings.scriptFolder];
    const files = scriptsFor(activity).map(([name, content]) => ({ name: scriptFileName(name), content }));
    return {
      snippets: [buildSnippet(activity, { folder }), buildSnippet(activity, { folder, as: 'div' })],
      scripts: [...files, { name: 'NOTICES.txt', content: scripts.notices }],
    };
  }
  const base = output === 'link' && (settings.playerAddress?.trim() || hostedPlayer());
  return base ? { link: await playerUrl(base, activityOf(draft, linkedOnly)) } : {};
}

/** A link or a snippet becomes a text file. With no address for a link, the HTML file takes its place. */
async function filesOf(
  draft: Draft,
  stem: string,
  settings: Settings,
  media: MediaCache,
): Promise<OutputFile[]> {
  const obstacle = obstacleOf(draft);
  if (obstacle) throw new MessageError(obstacle);
  const { output } = destinationOf(draft);
  if (output === 'zip')
    return [{ name: `${stem}.zip`, content: await buildScorm(await wholeActivity(draft, media)) }];
  const { link, code, snippets, scripts: beside = [] } = await shownFor(draft, settings, media);
  const text = link ?? snippets?.[0];
  if (text) return [{ name: `${stem}.txt`, content: text }, ...beside];
  return [{ name: `${stem}.html`, content: code ?? (await buildHtml(await wholeActivity(draft, media))) }];
}

/** One activity's own file, or a zip of several. One that cannot be made is reported, and the rest go on. */
export async function packFiles(all: Draft[], settings: Settings, media: MediaCache): Promise<Packed> {
  const files = new Map<string, OutputFile>();
  const stems = new Set<string>();
  const packed: Packed = { drafts: [], failures: [] };
  for (const draft of all) {
    let stem = fileStem(draft);
    for (let number = 2; stems.has(stem.toLowerCase()); number++) stem = `${fileStem(draft)}-${number}`;
    stems.add(stem.toLowerCase());
    try {
      for (const file of await filesOf(draft, stem, settings, media)) files.set(file.name, file);
      packed.drafts.push(draft);
    } catch (error) {
      packed.failures.push(
        all.length > 1 ? aboutFile(draft.title || stem, messageOfError(error)) : messageOfError(error),
      );
    }
  }
  if (files.size < 2) return { ...packed, file: [...files.values()][0] };
  const entries = [...files.values()].map(
    ({ name, content }) => [name, typeof content === 'string' ? strToU8(content) : content] as const,
  );
  // Marked as made on Unix, since `unzip` garbles the accented names of any other zip.
  const content = zipSync(Object.fromEntries(entries), { level: 1, os: 3, attrs: 0o100644 << 16 });
  const [group, ...others] = new Set(packed.drafts.map((draft) => draft.group));
  const name = fileStem({ title: others.length ? '' : group, game: 'classroom-games' });
  return { ...packed, file: { name: `${name}.zip`, content } };
}
