import { wheelOfFortuneMachine } from '../../src/games/machines';
import { draw } from '../../src/core/chance';
import { shutTiles } from '../../src/words/puzzle';
import { listOf, start } from './play';

export function wheel(settings = {}, phrases = ['banana split'], seed = 'test') {
  const game = start(wheelOfFortuneMachine, {
    seed,
    list: listOf(phrases),
    settings: { wedges: [500], ...settings },
  });
  game.spin = () => game.send('SPIN', 'SKIP');
  game.try = (letters) => [...letters].reduce((_, letter) => game.spin().guess(letter), game);
  game.solve = () => game.send('SOLVE').type(shutTiles(game.context)).send('CHECK');
  game.solveWrongly = () =>
    game
      .send('SOLVE')
      .type(shutTiles(game.context).map(() => 'Q'))
      .send('CHECK');
  game.team = (at = 0) => game.context.teams[at];
  return game;
}

/** A game whose first spins land on these wedges, found by trying seeds. */
export function wheelLanding(landings, settings, phrases) {
  const wedges = settings?.wedges ?? [...new Set([500, ...landings])];
  for (let seed = 0; ; seed++) {
    const game = wheel({ ...settings, wedges }, phrases, String(seed));
    let { generator } = game.context;
    const spins = landings.map(() => {
      const [index, next] = draw(generator, wedges.length);
      generator = next;
      return wedges[index];
    });
    if (spins.join() === landings.join()) return game;
  }
}
