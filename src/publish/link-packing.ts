// Version 2 of a packed activity, which makes a link's QR code small. Files keep version 1, whose reader is smaller.
import type { PackedPage } from '../class-page/page';
import type { Activity } from './activity';
import { fromBase36, toBase36 } from './base36';
import { deflate, LARGEST, PackingError, pipe, sanitize, sanitizePage, unpack } from './packing';

/**
 * What most activities' JSON repeats. Each becomes the control character with its index, which JSON never has.
 * Links depend on this list: a change needs a new version.
 */
const ABBREVIATIONS = [
  '{"game":"',
  '","title":"',
  '","attributes":{"',
  'storage-key":"',
  'phrases":"[\\n    {\\"answer\\":\\"',
  'phrases":"[{\\"answer\\":\\"',
  'phrases":"[\\n    \\"',
  '\\"},\\n    {\\"answer\\":\\"',
  '\\"},{\\"answer\\":\\"',
  '\\",\\n    \\"',
  '\\",\\"clue\\":\\"',
  '\\",\\"category\\":\\"',
  '\\",\\"mixedFrom\\":\\"',
  '\\",\\"note\\":\\"',
  '\\"}\\n  ]',
  '\\"\\n  ]',
  '"},"isRead":true}',
  'keep-going":"true',
  'lang":"en',
  'lang":"',
  '":"true',
  '","',
];

const abbreviate = (json: string): string =>
  ABBREVIATIONS.reduce((text, long, at) => text.replaceAll(long, String.fromCharCode(at)), json);

function expand(text: string): string {
  let { length } = text;
  // eslint-disable-next-line no-control-regex -- they stand for the abbreviations
  return text.replace(/[\0-\x1f]/g, (short) => {
    const long = ABBREVIATIONS[short.charCodeAt(0)];
    if ((length += long.length - 1) > LARGEST) throw new PackingError('large');
    return long;
  });
}

/** `2.` and the activity's abbreviated JSON in zlib and base 36. */
export async function packLink(activity: Activity): Promise<string> {
  const json = JSON.stringify(activity);
  if (json.length > LARGEST) throw new PackingError('large');
  return `2.${toBase36(await deflate(abbreviate(json)))}`;
}

/** `4.` and a class page's JSON in zlib and base 36. */
export const packPageLink = async (page: PackedPage): Promise<string> =>
  `4.${toBase36(await deflate(JSON.stringify(page)))}`;

/** Opens a link of any version. `allowed` has the attribute names of each game. */
export async function unpackLink(
  packed: string,
  allowed: Record<string, string[]>,
): Promise<Activity | PackedPage> {
  // A full stop or a bracket after a link in a message is not part of it.
  const [, version, digits] = /^([24])\.([\da-z]*)/i.exec(packed) ?? [];
  if (digits === undefined) return unpack(packed, allowed);
  if (!globalThis.DecompressionStream) throw new PackingError('browser');
  try {
    const text = await (await pipe(fromBase36(digits), new DecompressionStream('deflate'))).text();
    if (version === '4') return sanitizePage(JSON.parse(text) as PackedPage, allowed);
    return sanitize(JSON.parse(expand(text)) as Activity, allowed);
  } catch (error) {
    throw error instanceof PackingError ? error : new PackingError('damaged');
  }
}
