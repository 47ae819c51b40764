// The games and their modules, for the scripts and the tests.
import { ALL_MODULES, registrySource } from './registry.js';
import { importSource } from './source.js';

export const { LISTINGS, ATTRIBUTES, MACHINES } = await importSource(
  'registry',
  `import { GAMES } from './src/games/index.ts';
   import { modulesOf } from './src/element/register.ts';
   import { hostMachine } from './src/host/machine.ts';
   import { classPageMachine } from './src/class-page/machine.ts';
   export { ATTRIBUTES } from './src/publish/attributes.ts';
   export const LISTINGS = GAMES;
   const actorsOf = ({ definition }) => [definition.machine(), ...modulesOf(definition).map(({ actor }) => actor?.logic)];
   const actors = [hostMachine, ...Object.values(hostMachine.implementations.actors), ...GAMES.flatMap(actorsOf), classPageMachine];
   export const MACHINES = [...new Set(actors)].filter((logic) => logic?.root);`,
  { modules: ALL_MODULES },
);

/** The games' tags. */
export const GAMES = LISTINGS.map(({ definition }) => definition.tag);

/** The text of `virtual:registry`. */
export const REGISTRY_SOURCE = registrySource(GAMES.filter((_, at) => LISTINGS[at].definition.list));

/** Each game's modules, by its tag. */
export const { default: REGISTRY } = await importSource('game-modules', REGISTRY_SOURCE);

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
