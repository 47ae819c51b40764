// Writes the modules that hold the builder's and the publisher's data. src/publish/compressed.ts inflates it.
import { deflateRawSync } from 'node:zlib';

const IMPORT = `import { lazyObject } from './src/publish/compressed.ts';`;

const lazy = (value) =>
  `lazyObject('${deflateRawSync(JSON.stringify(value), { level: 9 }).toString('base64')}')`;

const lazyMembers = (objects) =>
  Object.entries(objects).map(([name, object]) => `${JSON.stringify(name)}: ${lazy(object)}`);

/** The text of `virtual:teacher-texts`. English is needed at each start, so it stays as it is. */
export const teacherTextsModule = ({ en, ...others }) =>
  `${IMPORT} export default { en: ${JSON.stringify(en)}, ${lazyMembers(others)} };`;

/** The text of `virtual:scripts`. The pieces are deflated together, since a page needs most of them. */
export const scriptsModule = ({ scripts, pieces, head, translations }) => `${IMPORT}
  export const scripts = {};
  for (const [name, stored] of [${Object.entries(scripts).map(([name, code]) => `['${name}', ${lazy({ code })}]`)}])
    Object.defineProperty(scripts, name, { get: () => stored.code, enumerable: true });
  const joined = ${lazy({ codes: pieces.map(({ code }) => code) })};
  export const pieces = ${JSON.stringify(pieces.map(({ keys }) => keys))}.map((keys, at) => ({
    keys,
    get code() { return joined.codes[at]; },
  }));
  export const head = ${JSON.stringify(head)};
  export const translations = { ${lazyMembers(translations)} };`;
