// Writes the modules that hold the builder's and the publisher's data. src/publish/compressed.ts inflates it.
import zopfli from '@gfx/zopfli';

const IMPORT = `import { lazyObject } from './src/publish/compressed.ts';`;

/** Zopfli writes the same format as zlib, 4% smaller. */
async function lazy(value) {
  const bytes = await zopfli.deflateAsync(JSON.stringify(value), { numiterations: 1 });
  return `lazyObject('${Buffer.from(bytes).toString('base64')}')`;
}

const eachOf = (object, write) =>
  Promise.all(Object.entries(object).map(([name, value]) => write(name, value)));

const lazyMembers = (objects) =>
  eachOf(objects, async (name, object) => `${JSON.stringify(name)}: ${await lazy(object)}`);

/** The text of `virtual:teacher-texts`. English is needed at each start, so it stays as it is. */
export const teacherTextsModule = async ({ en, ...others }) =>
  `${IMPORT} export default { en: ${JSON.stringify(en)}, ${await lazyMembers(others)} };`;

/** The text of `virtual:scripts`. The pieces are deflated together, since a page needs most of them. */
export const scriptsModule = async ({ scripts, pieces, head, translations }) => `${IMPORT}
  export const scripts = {};
  for (const [name, stored] of [${await eachOf(scripts, async (name, code) => `['${name}', ${await lazy({ code })}]`)}])
    Object.defineProperty(scripts, name, { get: () => stored.code, enumerable: true });
  const joined = ${await lazy({ codes: pieces.map(({ code }) => code) })};
  export const pieces = ${JSON.stringify(pieces.map(({ keys }) => keys))}.map((keys, at) => ({
    keys,
    get code() { return joined.codes[at]; },
  }));
  export const head = ${JSON.stringify(head)};
  export const translations = { ${await lazyMembers(translations)} };`;
