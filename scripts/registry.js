// The registries of the modules, which hold no code and so can be read before anything is built.
import { readdirSync } from 'node:fs';
import { inRoot } from './project.js';
import { importSource } from './source.js';

const TAGS = readdirSync(inRoot('src/games'), { withFileTypes: true }).flatMap((entry) =>
  entry.isDirectory() ? entry.name : [],
);

const sourceOf = (tags, wordGames) => `import { SHARED_MODULES } from './src/modules/index.ts';
  ${tags.map((tag, at) => `import { MODULES as own${at} } from './src/games/${tag}/modules.ts';`).join('\n')}
  const others = SHARED_MODULES.filter(({ isForWords }) => !isForWords);
  export default {
    ${tags.map((tag, at) => `'${tag}': [...${wordGames.includes(tag) ? 'SHARED_MODULES' : 'others'}, ...own${at}],`).join('\n')}
  };`;

export const importsOf = (modules) =>
  [...new Set(modules.map(({ folder }) => folder))]
    .map((folder) => `import './src/${folder}/index';`)
    .join('\n');

const { default: everyModule } = await importSource('modules', sourceOf(TAGS, TAGS));

/** The text of `virtual:modules`. */
export const ALL_MODULES = importsOf(Object.values(everyModule).flat());

export const registrySource = (wordGames) => sourceOf(TAGS, wordGames);
