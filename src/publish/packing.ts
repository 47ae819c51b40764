import { fromBase64Url, toBase64Url } from '../browser/base64';
import { LIMITS } from '../lists/entry';
import type { Message } from '../locales/translate';
import { MAX_TITLE_LENGTH, type Activity } from './activity';
import { linkTexts } from './texts';

const VERSION = 1;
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

/** The JSON that was packed, unchecked. */
async function unpacked(packed: string): Promise<object> {
  if (!packed) throw new PackingError('empty');
  // A full stop or a bracket after a link in a message is not part of it.
  const [, version, base64] = /^(\d+)\.([\w-]*)/.exec(packed) ?? [];
  if (Number(version) > VERSION) throw new PackingError('newer');
  if (!globalThis.DecompressionStream) throw new PackingError('browser');
  try {
    const bytes = fromBase64Url(base64);
    return (JSON.parse(await (await pipe(bytes, new DecompressionStream('deflate'))).text()) as object) ?? {};
  } catch (error) {
    throw error instanceof PackingError ? error : new PackingError('damaged');
  }
}

/** `allowed` has the attribute names of each game. */
export const unpack = async (packed: string, allowed: Record<string, string[]>): Promise<Activity> =>
  sanitize((await unpacked(packed)) as Activity, allowed);
