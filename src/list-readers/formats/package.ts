// A zip that holds a document: its files, its XML and its pictures.
import { toBase64Url } from '../../browser/base64';
import { LIMITS, type Problem } from '../../lists/entry';
import { ListError } from '../../lists/refusal';
import { decodeText } from '../decode';
import { ImportError, note } from '../refusal';
import { unzipWithin } from './unzip';
import { findAll, parseXml, type XmlNode } from './xml';

const PICTURE = /\.(png|jpe?g|gif|webp)$/i;
const MEDIA = /(^|\/)(media|Pictures|images|videos|audios|fonts|embeddings|Thumbnails)\//;
/** The signature of the directory at a zip's end, which a comment of up to 64 kB may follow. */
const hasEnd = (zip: Uint8Array): boolean =>
  zip
    .subarray(-66_000)
    .some((byte, at, end) => byte === 0x50 && end[at + 1] === 0x4b && end[at + 2] === 5 && end[at + 3] === 6);

function unpacking<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof ListError ? error : new ImportError('zip-damaged');
  }
}

export class Package {
  readonly names: string[] = [];
  private readonly files: Map<string, Uint8Array>;
  private pictures?: Map<string, Uint8Array>;
  private readonly addresses = new Map<string, string>();

  constructor(private readonly zip: Uint8Array) {
    if (!hasEnd(zip)) throw new ImportError('zip-cut-short');
    unpacking(() => unzipWithin(zip, 0, (name) => !this.names.push(name)));
    // An H5P file carries megabytes of its own code.
    const isH5p = this.names.includes('h5p.json');
    const isText = (name: string): boolean =>
      isH5p ? /^(h5p|content\/content)\.json$/.test(name) : !MEDIA.test(name);
    this.files = unpacking(() => unzipWithin(zip, LIMITS.bytes, isText));
  }

  text(path: string): string | undefined {
    const file = this.files.get(path);
    return file && decodeText(file).text;
  }

  xml(path = ''): XmlNode | undefined {
    const text = this.text(path);
    try {
      return text === undefined ? undefined : parseXml(text);
    } catch (error) {
      throw error instanceof ImportError ? new ImportError('zip-damaged') : error;
    }
  }

  /** The files that an Office file points to, by their ids. */
  relations(path: string): Map<string | undefined, { path: string; type: string }> {
    const links = findAll(this.xml(path.replace(/[^/]*$/, '_rels/$&.rels')), 'relationship');
    const resolve = (target = ''): string => {
      const steps = target.startsWith('/') ? [] : path.split('/').slice(0, -1);
      for (const step of target.split('/'))
        if (step === '..') steps.pop();
        else if (step && step !== '.') steps.push(step);
      return steps.join('/');
    };
    return new Map(
      links.map(({ attributes: { id, target, type = '' } }) => [
        id,
        { path: resolve(target), type: type.split('/').pop()! },
      ]),
    );
  }

  /** A picture as a data address. There is none where a browser could not show it, or all of them are past the limit. */
  picture(path = ''): string | undefined {
    const type = PICTURE.exec(path)?.[1].toLowerCase().replace('jpg', 'jpeg');
    if (!type) return undefined;
    try {
      this.pictures ??= unzipWithin(this.zip, LIMITS.packageBytes, (name) => PICTURE.test(name));
    } catch {
      this.pictures = new Map();
    }
    const bytes = this.pictures.get(path);
    if (bytes && !this.addresses.has(path)) {
      const base64 = toBase64Url(bytes).replaceAll('-', '+').replaceAll('_', '/');
      this.addresses.set(
        path,
        `data:image/${type};base64,${base64.padEnd(Math.ceil(base64.length / 4) * 4, '=')}`,
      );
    }
    return this.addresses.get(path);
  }

  /** Says how many of the document's pictures went to no entry. */
  unusedPictures(entries: { image?: string }[]): Problem[] {
    const all = this.names.filter((name) => /^(\w+\/media|Pictures|content\/images)\/.*[^/]$/.test(name));
    const used = new Set(entries.map(({ image }) => image));
    const count = all.filter((name) => !used.has(this.addresses.get(name) ?? '')).length;
    return count ? [note('unused-pictures', 1, { count })] : [];
  }
}
