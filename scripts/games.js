// The registry of src/games/index.ts, for the scripts and the tests.
import { importSource } from './source.js';

export const { LISTINGS, ATTRIBUTES, variantsOf } = await importSource(
  'registry',
  `export { GAMES as LISTINGS } from './src/games/index.ts';
   export { ATTRIBUTES } from './src/publish/attributes.ts';
   export { variantsOf } from './src/publish/variants.ts';`,
);

/** The games' tags. */
export const GAMES = LISTINGS.map(({ definition }) => definition.tag);

const WORDS =
  `otter heron badger swallow salmon beetle rabbit falcon lizard walrus spider turtle weasel parrot beaver
  oyster donkey jaguar monkey pigeon`.split(/\s+/);

/** The activity whose published page is measured. A word game has 20 words, each with a clue. */
export function sampleActivity(game, attributes = {}) {
  const phrases = JSON.stringify(
    WORDS.map((answer, at) => ({ answer, clue: `Animal number ${at + 1} of this week` })),
  );
  return {
    game,
    title: 'Animals',
    attributes: { ...(ATTRIBUTES[game].includes('phrases') && { phrases }), ...attributes },
  };
}
