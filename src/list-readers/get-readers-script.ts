// The build puts this in place of get-readers.ts, in a classic script.
import type { Readers } from './get-readers';

const READERS = Symbol.for('classroom-games.readers');
const page = globalThis as { [READERS]?: Readers };

/** A script knows itself only while it first runs. */
const own = document.currentScript as HTMLScriptElement | null;

export const getReaders = (): Promise<Readers> =>
  new Promise((resolve, reject) => {
    if (page[READERS]) return resolve(page[READERS]);
    const src = new URL('list-readers.js', own?.dataset.base || own?.src || document.baseURI).href;
    const script = Object.assign(document.createElement('script'), { src, nonce: own?.nonce });
    // Many hosts answer a missing file with a page, and call it a success.
    script.onload = script.onerror = () => {
      script.remove();
      if (page[READERS]) resolve(page[READERS]);
      else reject(new Error(src));
    };
    document.head.append(script);
  });
