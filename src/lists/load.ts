// Gets a game its list: by the grammar, or else from the list readers, which are loaded only then.
import { checkReading } from './check';
import { checkSize, cleanText } from './clean';
import type { GameReadOptions, ListResult, Reading } from './entry';
import { download, downloadIfThere, type ListFile } from './fetch';
import { readGrammar } from './grammar';
import { readJson } from './json';
import { isMaster, readMaster } from './master';
import { namesFiles, parseColumns } from './names';
import { asListError, ListError } from './refusal';
import { remembering } from './remembering';

export interface ListSource {
  text?: string;
  /** The `phrases` property, where it is an array or an object. It wins over `text`. */
  value?: object;
  /** An absolute address. It wins over both. */
  address?: string;
  columns?: string;
  lang: string;
}

export type ImportList = (data: string | Uint8Array, options: GameReadOptions) => Promise<ListResult>;

/** A list, with what the readers need for it where the grammar gave no reading. */
interface Attempt {
  reading?: Reading;
  data: string | Uint8Array;
  options?: GameReadOptions;
}

function tryInline({ text = '', value, columns }: ListSource): Attempt {
  const roles = parseColumns(columns);
  // With an item on each line, a problem's line is the item's position.
  const data = Array.isArray(value)
    ? `[${value.map((item) => JSON.stringify(item) ?? 'null').join(',\n')}]`
    : value
      ? JSON.stringify(value)
      : text;
  checkSize(data);
  return { data, reading: value ? readJson(data) : readGrammar(cleanText(data), roles) };
}

async function tryAddress(
  address: string,
  columns: string | undefined,
  signal: AbortSignal,
): Promise<Attempt> {
  if (!address) throw new ListError('list-no-address');
  const roles = namesFiles(columns) ? undefined : parseColumns(columns);
  const file = await download(address, signal);
  const name = address.replace(/[?#].*/s, '');
  // The name is encoded so that a master list can only name files beside itself.
  const beside = remembering((other) =>
    downloadIfThere(new URL(encodeURIComponent(other), address).href, signal),
  );
  const read = ({ text }: ListFile): Reading | undefined =>
    text === undefined ? undefined : readGrammar(text, roles);
  const reading =
    file.text !== undefined && isMaster({ name, columns }, file.text)
      ? await readMaster(file.text, beside, read)
      : read(file);
  if (reading) reading.assumed.encoding = 'utf-8';
  return { reading, data: file.data, options: { name, open: beside } };
}

/** Rejects only with a `ListError`. */
export async function loadList(
  source: ListSource,
  signal: AbortSignal,
  getImportList: () => Promise<ImportList>,
): Promise<ListResult> {
  const { address, columns, lang } = source;
  try {
    const { reading, data, options } =
      address === undefined ? tryInline(source) : await tryAddress(address, columns, signal);
    if (reading) return checkReading(reading);
    const importList = await getImportList();
    const { entries, problems, assumed } = await importList(data, {
      ...options,
      columns,
      lang,
      asGame: true,
    });
    return { entries, problems, assumed };
  } catch (error) {
    throw asListError(error);
  }
}
