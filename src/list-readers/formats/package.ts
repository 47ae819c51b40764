// A zip that holds a document: its files, its XML and its pictures.
import { toBase64Url } from '../../browser/base64';
import { tooBig } from '../../lists/clean';
import { LIMITS, type Problem } from '../../lists/entry';
import { decodeText } from '../decode';
import { ImportError, note } from '../refusal';
import { withoutEmptyCells } from './empty-cells';
import { sizeOf, unzipWithin, zipFiles } from './unzip';
import { findAll, parseXml, type XmlNode } from './xml';

const PICTURE = /\.(png|jpe?g|gif|webp)$/i;
const MEDIA = /^((\w+\/)?media|pictures|content\/images)\//;
/** With a workbook's empty cells, which do not count towards a list's limit. */
const MAX_UNPACKED_BYTES = 10 * LIMITS.bytes;

/** Part names are equal in any case, and with or without percent-encoding (ECMA-376, part 2). */
function partName(path: string): string {
  const name = path.replaceAll('\\', '/').replace(/^\//, '');
  try {
    return decodeURIComponent(name).toLowerCase();
  } catch {
    return name.toLowerCase();
  }
}

export class Package {
  private readonly addresses = new Map<string, string>();

  private constructor(
    /** In lower case. */
    readonly names: string[],
    private readonly texts: Map<string, string>,
    private readonly pictures: Map<string, Uint8Array>,
  ) {}

  static async open(zip: Uint8Array): Promise<Package> {
    const files = (await zipFiles(zip)).map((file) => ({ ...file, name: partName(file.name) }));
    const names = files.map(({ name }) => name);
    // An H5P file carries megabytes of its own code and icons.
    const isH5p = names.includes('h5p.json');
    const isText = isH5p ? /^(h5p|content\/content)\.json$/ : /\.(xml|rels)$|^mimetype$/;
    const parts = files.filter(({ name }) => isText.test(name));
    const texts = new Map<string, string>();
    let size = 0;
    for (const [name, bytes] of await unzipWithin(parts, MAX_UNPACKED_BYTES)) {
      const whole = decodeText(bytes).text;
      const text = withoutEmptyCells(whole);
      if ((size += bytes.length - (whole.length - text.length)) > LIMITS.bytes) throw tooBig();
      texts.set(name, text);
    }
    const pictures = files.filter(
      ({ name }) => PICTURE.test(name) && (!isH5p || name.startsWith('content/')),
    );
    const wanted = sizeOf(pictures) > LIMITS.packageBytes ? [] : pictures;
    return new Package(names, texts, await unzipWithin(wanted, LIMITS.packageBytes));
  }

  text(path: string): string | undefined {
    return this.texts.get(partName(path));
  }

  /** An Office file's main part, which `_rels/.rels` names. Where that is missing, the usual path is tried. */
  mainPart(): { path: string; kind: 'workbook' | 'document' } | undefined {
    const path =
      this.related('', 'officeDocument') ??
      this.names.find((name) => /^(xl\/workbook|word\/document)\d*\.xml$/.test(name));
    const root = path && /<(?:\w+:)?(\w+)/.exec(this.text(path) ?? '')?.[1];
    if (root === 'workbook') return { path: path!, kind: root };
    return root === 'document' || path?.startsWith('word/') ? { path: path!, kind: 'document' } : undefined;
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
      const steps = /^[/\\]/.test(target) ? [] : path.split('/').slice(0, -1);
      for (const step of target.split(/[/\\]/))
        if (step === '..') steps.pop();
        else if (step && step !== '.') steps.push(step);
      return steps.join('/').toLowerCase();
    };
    return new Map(
      links.map(({ attributes: { id, target, type = '' } }) => [
        id,
        { path: resolve(target), type: type.split('/').pop()! },
      ]),
    );
  }

  /** The first part of a type that a part points to. */
  related(path: string, type: string): string | undefined {
    return [...this.relations(path).values()].find((link) => link.type === type)?.path;
  }

  /** A picture as a data address. There is none where a browser could not show it, or all of them are past the limit. */
  picture(given = ''): string | undefined {
    const path = partName(given);
    const type = PICTURE.exec(path)?.[1].replace('jpg', 'jpeg');
    if (!type) return undefined;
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
    const all = this.names.filter((name) => MEDIA.test(name));
    const used = new Set(entries.map(({ image }) => image));
    const count = all.filter((name) => !used.has(this.addresses.get(name) ?? '')).length;
    return count ? [note('unused-pictures', 1, { count })] : [];
  }
}
