import { withTimeout } from '../browser/with-timeout';
import { cleanText, maxBytes, NOT_TEXT, tooBig } from './clean';
import { ListError } from './refusal';
import type { RefusalCode } from './texts';
import { isWebPage } from './web-page';

/** How long a host may stay silent. A large list that keeps arriving is waited for. */
const TIMEOUT_MS = 10_000;

const MAX_ADDRESS_SHOWN = 500;

function refusalFor(status: number): RefusalCode {
  if (status === 429) return 'list-host-busy';
  if (status >= 500 || status === 408) return 'list-host-down';
  return [401, 403, 407, 451].includes(status) ? 'list-forbidden' : 'list-missing';
}

export interface ListFile {
  data: Uint8Array;
  /** Its cleaned text, where it is UTF-8. */
  text?: string;
}

export async function download(address: string, cancel: AbortSignal): Promise<ListFile> {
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
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    for (let size = 0, chunk; (chunk = (await reader?.read())?.value);) {
      chunks.push(chunk);
      if ((size += chunk.length) > maxBytes(chunks[0])) throw tooBig(maxBytes(chunks[0]));
      clearTimeout(timer);
      timer = setTimeout(abort, TIMEOUT_MS);
    }
    const data = new Uint8Array(await new Blob(chunks).arrayBuffer());
    const text = new TextDecoder().decode(data);
    // Many hosts answer a missing file with a page, and call it a success.
    if (isWebPage(text)) throw new ListError('list-gives-page', { name });
    return { data, text: text.includes('\ufffd') || NOT_TEXT.test(text) ? undefined : cleanText(text) };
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
export async function downloadIfThere(address: string, cancel: AbortSignal): Promise<ListFile | undefined> {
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
