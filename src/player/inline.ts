// The steps of a page that has everything inside it. Its pieces follow this script.
import { fromBase64Url } from '../browser/base64';
import { addLocale } from '../locales/registry';
import type { Message, Table } from '../locales/translate';
import { linkTexts } from '../publish/texts';
import { main, type Said } from './page';

const haveFirstRun = new Promise((done) => addEventListener('first-pieces', done));

/** Whoever can change the activity in a file can change its scripts too, so its version and size need no check. */
export async function unpack<Packed>(): Promise<Packed> {
  try {
    const packed = new Blob([fromBase64Url(main.dataset.activity!.split('.')[1]) as BlobPart]);
    return (await new Response(
      packed.stream().pipeThrough(new DecompressionStream('deflate')),
    ).json()) as Packed;
  } catch {
    throw Object.assign(new Error(linkTexts['link-damaged']), { reason: { key: 'link-damaged' } });
  }
}

async function ownLocale(): Promise<[lang: string, table: Table] | undefined> {
  await haveFirstRun;
  const texts = document.querySelector<HTMLScriptElement>('[data-locale]');
  return texts ? [texts.dataset.locale!, JSON.parse(texts.text) as Table] : undefined;
}

/** One a task, so that a press is answered between them. */
export function runLatePieces(): void {
  if (document.readyState === 'loading') return addEventListener('DOMContentLoaded', runLatePieces);
  const piece = document.querySelector<HTMLScriptElement>('[data-late]');
  piece?.replaceWith(Object.assign(document.createElement('script'), { text: piece.text }));
  if (piece) setTimeout(runLatePieces);
}

/** Resolves once the first pieces have run, and their texts are there. */
export async function loadFirstPieces(): Promise<void> {
  const locale = await ownLocale();
  if (locale) addLocale(...locale);
}

export async function translate({ key }: Message): Promise<Said | undefined> {
  const [lang, table] = (await ownLocale()) ?? [];
  return table?.[key] ? { textContent: table[key] as string, lang: lang! } : undefined;
}
