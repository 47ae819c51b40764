// The registry of src/games/index.ts, for the scripts and the tests.
import { importSource } from './source.js';

export const { LISTINGS, ATTRIBUTES } = await importSource(
  'registry',
  `export { GAMES as LISTINGS } from './src/games/index.ts';
   export { ATTRIBUTES } from './src/publish/attributes.ts';`,
);

/** The games' tags. */
export const GAMES = LISTINGS.map(({ definition }) => definition.tag);
