import { fromBase64Url, toBase64Url } from '../browser/base64';
import type { PackedActivity, PackedPage } from '../class-page/page';
import { checkedEntries } from '../lists/checked';
import { LIMITS } from '../lists/entry';
import type { Message } from '../locales/translate';
import { handInAddress } from '../results/hand-in';
import { isDate, MAX_TITLE_LENGTH, type Activity } from './activity';
import { linkTexts } from './texts';

const VERSION = 1;
/** 2 and 4 are links' own. */
const PAGE_VERSION = 3;
/** A list at its limit, with room for the escapes that JSON inside JSON needs. */
export const LARGEST = LIMITS.bytes * 2;

export class PackingError extends Error {
  readonly reason: Message<keyof typeof linkTexts>;

  constructor(readonly code: 'empty' | 'damaged' | 'newer' | 'browser' | 'large') {
    super(linkTexts[`link-${code}`]);
    this.reason = { key: `link-${code}` };
  }
}

export async function pipe(
  bytes: Uint8Array,
  through: CompressionStream | DecompressionStream,
): Promise<Blob> {
  const reader = new Blob([bytes as BlobPart]).stream().pipeThrough<Uint8Array>(through).getReader();
  const pieces: BlobPart[] = [];
  for (let size = 0, piece; (piece = (await reader.read()).value);) {
    pieces.push(piece as BlobPart);
    if ((size += piece.length) > LARGEST) {
      void reader.cancel();
      throw new PackingError('large');
    }
  }
  return new Blob(pieces);
}

/** Zlib's checksum is what shows up a cut link. */
export async function deflate(text: string): Promise<Uint8Array> {
  const json = new TextEncoder().encode(text);
  if (!globalThis.CompressionStream) throw new PackingError('browser');
  if (json.length > LARGEST) throw new PackingError('large');
  return new Uint8Array(await (await pipe(json, new CompressionStream('deflate'))).arrayBuffer());
}

/** `1.` and the activity's JSON in zlib and base64url. */
export const pack = async (activity: Activity): Promise<string> =>
  `${VERSION}.${toBase64Url(await deflate(JSON.stringify(activity)))}`;

/** `3.` and a class page in the same way. */
export const packPage = async (page: PackedPage): Promise<string> =>
  `${PAGE_VERSION}.${toBase64Url(await deflate(JSON.stringify(page)))}`;

/** Anyone can write a link, so only a known game and its known attributes come out of one. An older one says `script` for `isRead`. */
export function sanitize(
  { game, title, attributes, destination, script, isRead = !!script }: Activity & { script?: string },
  allowed: Record<string, string[]>,
): Activity {
  if (!Object.hasOwn(allowed, game) || !attributes) throw new PackingError('damaged');
  const known = allowed[game].filter((name) => typeof attributes[name] === 'string');
  return {
    game,
    title: typeof title === 'string' ? title.slice(0, MAX_TITLE_LENGTH) : '',
    attributes: Object.fromEntries(known.map((name) => [name, attributes[name]])),
    ...(typeof destination === 'string' && { destination }),
    ...(isRead && /^\[/.test(attributes.phrases ?? '[') && { isRead: true }),
  };
}

/** The same for a class page. Only a zip has a platform, and only the builder previews. */
export function sanitizePage(page: PackedPage, allowed: Record<string, string[]>): PackedPage {
  const text = (value: unknown): string | undefined =>
    typeof value === 'string' ? value.slice(0, MAX_TITLE_LENGTH) : undefined;
  function sanitizeOne({
    list,
    group,
    opens,
    kind,
    isGraded,
    asked,
    ...rest
  }: PackedActivity): PackedActivity {
    const { game, title, attributes } = sanitize(rest, allowed);
    const count = list === undefined ? 0 : sizes[list];
    const isWhole =
      attributes['storage-key'] &&
      count >= 0 &&
      !asked?.some(([at]) => !Number.isInteger(at) || at < 0 || at >= count);
    if (!isWhole || attributes.src || (opens && !isDate(opens))) throw new PackingError('damaged');
    const known = kind === 'learn' || kind === 'test' ? kind : undefined;
    return { game, title, attributes, list, group: text(group), opens, kind: known, isGraded, asked };
  }
  let sizes: number[];
  try {
    sizes = page.lists.map((list) => checkedEntries(list).map(({ answer }) => answer.trim()).length);
    return {
      title: text(page.title) ?? '',
      storageKey: page.storageKey.toString(),
      handIn: page.handIn && handInAddress.read(page.handIn),
      lists: page.lists,
      activities: [page.activities[0], ...page.activities.slice(1)].map(sanitizeOne),
      destination: text(page.destination),
      plan: page.plan,
    };
  } catch {
    throw new PackingError('damaged');
  }
}

/** The JSON that was packed, unchecked. */
async function unpacked(packed: string): Promise<object> {
  if (!packed) throw new PackingError('empty');
  // A full stop or a bracket after a link in a message is not part of it.
  const [, version, base64] = /^(\d+)\.([\w-]*)/.exec(packed) ?? [];
  if (Number(version) > VERSION && Number(version) !== PAGE_VERSION) throw new PackingError('newer');
  if (!globalThis.DecompressionStream) throw new PackingError('browser');
  try {
    const bytes = fromBase64Url(base64);
    return (JSON.parse(await (await pipe(bytes, new DecompressionStream('deflate'))).text()) as object) ?? {};
  } catch (error) {
    throw error instanceof PackingError ? error : new PackingError('damaged');
  }
}

/** `allowed` has the attribute names of each game. */
export async function unpack(
  packed: string,
  allowed: Record<string, string[]>,
): Promise<Activity | PackedPage> {
  const json = await unpacked(packed);
  return packed.startsWith(`${PAGE_VERSION}.`)
    ? sanitizePage(json as PackedPage, allowed)
    : sanitize(json as Activity, allowed);
}
