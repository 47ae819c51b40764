import { withTimeout } from '../browser/with-timeout';
import { checkReading } from './check';
import { decodeList } from '../list-readers/decode';
import { LIMITS, type ListResult, type ReadOptions } from './entry';
import { isWebPage } from '../list-readers/forms';
import { Judge } from '../list-readers/judge';
import { isMaster, readMaster } from './master';
import { ListError } from './refusal';
import { readText } from '../list-readers/text';
import type { RefusalCode } from './texts';

/** How long a host may stay silent. A large list that keeps arriving is waited for. */
const TIMEOUT_MS = 10_000;

const MAX_ADDRESS_SHOWN = 500;

function refusalFor(status: number): RefusalCode {
  if (status === 429) return 'list-host-busy';
  if (status >= 500 || status === 408) return 'list-host-down';
  return [401, 403, 407, 451].includes(status) ? 'list-forbidden' : 'list-missing';
}

const fileName = (address: string): string =>
  address
    .replace(/[?#].*/s, '')
    .split('/')
    .pop()!
    .slice(0, 80);

async function download(address: string, cancel: AbortSignal): Promise<Uint8Array> {
  const name = address.slice(0, MAX_ADDRESS_SHOWN);
  const request = new AbortController();
  const abort = (): void => request.abort();
  let timer = setTimeout(abort, TIMEOUT_MS);
  cancel.addEventListener('abort', abort);
  try {
    cancel.throwIfAborted();
    const response = await fetch(address, { signal: request.signal });
    if (!response.ok)
      throw new ListError(refusalFor(response.status), { name, status: `HTTP ${response.status}` });
    const reader = response.body?.getReader();
    const chunks: BlobPart[] = [];
    for (let size = 0, chunk; (chunk = (await reader?.read())?.value);) {
      if ((size += chunk.length) > LIMITS.bytes) throw new ListError('list-too-big');
      chunks.push(chunk);
      clearTimeout(timer);
      timer = setTimeout(abort, TIMEOUT_MS);
    }
    const bytes = new Uint8Array(await new Blob(chunks).arrayBuffer());
    // Many hosts answer a missing file with a page, and call it a success.
    if (isWebPage(new TextDecoder().decode(bytes))) throw new ListError('list-gives-page', { name });
    return bytes;
  } catch (error) {
    const isSlow = request.signal.aborted;
    abort();
    throw error instanceof ListError
      ? error
      : new ListError(isSlow ? 'list-slow' : 'list-unreachable', { name });
  } finally {
    clearTimeout(timer);
    cancel.removeEventListener('abort', abort);
  }
}

/** Returns nothing for a file that is missing. A dropped connection throws, since the file may well be there. */
async function downloadIfThere(address: string, cancel: AbortSignal): Promise<Uint8Array | undefined> {
  try {
    return await download(address, cancel);
  } catch (error) {
    const { code } = error as ListError;
    // Some hosts refuse access to any file that they do not have.
    if (
      /missing|forbidden|page/.test(code) ||
      (code === 'list-unreachable' && (await lacksCors(address, cancel)))
    )
      return undefined;
    throw error;
  }
}

/** Another site often answers a missing file without CORS headers, which looks like a dropped connection. */
async function lacksCors(address: string, signal: AbortSignal): Promise<boolean> {
  const answers = (mode: RequestMode): Promise<Response | undefined> =>
    withTimeout(fetch(address, { mode, signal }), TIMEOUT_MS).catch(() => undefined);
  return (await answers('no-cors'))?.type === 'opaque' && !(await answers('cors'));
}

/** Loads the list, or the master list and its files, at an absolute address. */
export async function fetchList(
  address: string,
  options: ReadOptions,
  cancel: AbortSignal,
): Promise<ListResult> {
  const { text, encoding } = decodeList(await download(address, cancel), options.lang);
  // The name is encoded so that a master list can only name files beside itself.
  const openBeside = (name: string): Promise<Uint8Array | undefined> =>
    downloadIfThere(new URL(encodeURIComponent(name), address).href, cancel);
  const reading = isMaster({ ...options, name: fileName(address) }, text)
    ? await readMaster(text, options, openBeside, new Judge())
    : readText(text, options);
  reading.assumed.encoding = encoding;
  return checkReading(reading);
}
