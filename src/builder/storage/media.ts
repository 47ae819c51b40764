// Pictures, recordings and dropped files. An activity names each by a reference that is made from its content.
import { fingerprint } from '../../core/hash';
import { MEDIA, type Activity } from '../library/activity';
import { splitRecords, type Records } from './records';

const REF = /^kept\/([\w.+-]+\/[\w.+-]+)\/[\w-]+\/(\d+)$/;

export const isRef = (address: string | undefined): address is string => REF.test(address ?? '');
export const typeOf = (ref: string): string => REF.exec(ref)![1];
export const bytesOf = (ref: string): number => Number(REF.exec(ref)![2]);

function binaryOf(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += 8192)
    text += String.fromCharCode.apply(null, bytes.subarray(at, at + 8192) as unknown as number[]);
  return text;
}

const toBase64 = (bytes: Uint8Array): string => btoa(binaryOf(bytes));

function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** The pictures and recordings that an activity shows. */
export const shownRefs = ({ rows, files }: Pick<Activity, 'rows' | 'files'>): string[] =>
  [...rows.flatMap((row) => MEDIA.map((medium) => row[medium])), ...files.map(({ ref }) => ref)].filter(
    isRef,
  );

/** Every file that these records need. */
export function allRefs(records: Records): string[] {
  const versions = Object.values(splitRecords(records).activities).flatMap((one) => [
    one,
    ...one.lastHandout,
  ]);
  const refs = versions.flatMap((version) => [
    ...shownRefs(version),
    ...version.sources.flatMap(({ file, beside = {} }) => [file, ...Object.values(beside)].filter(isRef)),
  ]);
  return [...new Set(refs)];
}

/** The media that this tab has met. `fetch` gets the others from the library. */
export class MediaCache {
  private readonly contents = new Map<string, Uint8Array>();
  private readonly addresses = new Map<string, string>();

  constructor(private readonly fetch: (ref: string) => Promise<Uint8Array | undefined>) {}

  add(bytes: Uint8Array, type: string): string {
    const plainType = /^[\w.+-]+\/[\w.+-]+/.exec(type)?.[0] ?? 'application/octet-stream';
    const ref = `kept/${plainType}/${fingerprint(binaryOf(bytes))}/${bytes.length}`;
    this.contents.set(ref, bytes);
    return ref;
  }

  /** Takes in a base64 data address. Any other address comes back as it is. */
  adopt(address: string): string {
    const [, type, base64] = /^data:([^;,]+)[^,]*;base64,(.*)$/s.exec(address) ?? [];
    try {
      return type ? this.add(fromBase64(base64), type) : address;
    } catch {
      return address;
    }
  }

  get(ref: string): Uint8Array | undefined {
    return this.contents.get(ref);
  }

  /** The data address of a reference that is loaded. */
  address(ref: string): string | undefined {
    const bytes = this.contents.get(ref);
    if (bytes && !this.addresses.has(ref))
      this.addresses.set(ref, `data:${typeOf(ref)};base64,${toBase64(bytes)}`);
    return this.addresses.get(ref);
  }

  /** Returns the references that the library does not have either. */
  async load(refs: string[]): Promise<string[]> {
    const wanted = [...new Set(refs)].filter((ref) => !this.contents.has(ref));
    const found = await Promise.all(wanted.map((ref) => this.fetch(ref).catch(() => undefined)));
    found.forEach((bytes, at) => bytes && this.contents.set(wanted[at], bytes));
    return wanted.filter((_, at) => !found[at]);
  }
}
