import { checkSize, decodeList, isZip } from '../decode';
import type { ReadOptions, Reading } from '../entry';
import { isMaster, readMaster } from '../master';
import { isAnki, isXml, readText } from '../text';
import { readAnki } from './anki';
import { readGlossary } from './glossary';
import { ImportError } from './refusal';
import { readXlsx } from './xlsx';

export type ListData = string | ArrayBuffer | ArrayBufferView | Blob;

export interface ImportOptions extends ReadOptions {
  /** The files of a master list, by name. */
  files?: Record<string, ListData> | Map<string, ListData>;
}

async function contentOf(data: ListData): Promise<string | Uint8Array> {
  if (typeof data === 'string') return data;
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  if (data instanceof Blob) return new Uint8Array(await data.arrayBuffer());
  if (Object.prototype.toString.call(data) === '[object ArrayBuffer]') return new Uint8Array(data);
  throw new ImportError('not-a-list');
}

const folded = (name: string): string => name.normalize().toLowerCase();

function readForm(text: string, options: ImportOptions): Reading | Promise<Reading> {
  if (isXml(text)) return readGlossary(text);
  if (isAnki(text)) return readAnki(text, options);
  if (!isMaster(options)) return readText(text, options);
  const { files = {} } = options;
  const beside = files instanceof Map ? [...files] : Object.entries(files);
  return readMaster(text, options, async (wanted) => {
    const found =
      beside.find(([name]) => name === wanted) ?? beside.find(([name]) => folded(name) === folded(wanted));
    return found && contentOf(found[1]);
  });
}

/** Every row of a list in any form, the unplayable ones included. */
export async function readAnyList(data: ListData, options: ImportOptions = {}): Promise<Reading> {
  const content = await contentOf(data);
  if (typeof content !== 'string') {
    checkSize(content);
    if (isZip(content)) return readXlsx(content, options);
    if (content[0] === 0xd0 && content[1] === 0xcf && content[2] === 0x11) throw new ImportError('xls-old');
  }
  const { text, encoding } = decodeList(content, options.lang);
  const reading = await readForm(text, options);
  return encoding ? { ...reading, assumed: { encoding, ...reading.assumed } } : reading;
}
