// The build puts this in place of get-readers.ts, in a classic script.
import type { ImportList } from '../../lists/load';
import { ListError } from '../../lists/refusal';

const READERS = Symbol.for('classroom-games.importList');
const page = globalThis as { [READERS]?: ImportList };

/** A script knows itself only while it first runs. */
const own = document.currentScript as HTMLScriptElement | null;

export const getImportList = (): Promise<ImportList> =>
  new Promise((resolve, reject) => {
    if (page[READERS]) return resolve(page[READERS]);
    const src = new URL('list-readers.js', own?.src || document.baseURI).href;
    const script = Object.assign(document.createElement('script'), { src, nonce: own?.nonce });
    // Many hosts answer a missing file with a page, and call it a success.
    script.onload = script.onerror = () => {
      script.remove();
      if (page[READERS]) resolve(page[READERS]);
      else reject(new ListError('list-needs-readers', { name: src }));
    };
    document.head.append(script);
  });
