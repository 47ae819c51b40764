import { storageLasts } from '../browser/lasting';
import type { PageSetup } from '../class-page/controller';
import type { PackedPage } from '../class-page/page';
import type { Activity } from '../publish/activity';
import { gameOf } from './page';

/** `loadGames` resolves once the games' scripts have run. `ask` may put a question before a game is shown. */
export function classPageElement(
  page: PackedPage,
  loadGames: () => Promise<unknown>,
  ask?: (host: HTMLElement, game: HTMLElement, activity: Activity) => Promise<void>,
): HTMLElement {
  const title = (document.title = page.title || document.title);
  const setup: PageSetup = {
    page,
    storageLasts: storageLasts(),
    async gameFor(activity, host) {
      await loadGames();
      const game = gameOf(activity);
      document.title = title;
      await ask?.(host, game, activity);
      return game;
    },
  };
  document.documentElement.className = page.activities[0].attributes['color-scheme'] ?? '';
  return Object.assign(document.createElement('class-page'), { setup });
}
