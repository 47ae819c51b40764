// Plays the activity in play.html's address, with the scripts beside that page.
import { localeOf, type Activity } from '../publish/activity';
import { bundlesFor, type Bundle } from '../publish/bundles';
import { unpackLink } from '../publish/link-packing';
import { askBeforeContact } from './consent';
import { gameOf, main, play } from './page';

// The build fills these in: the locales beside play.html, and the attribute names of each game.
declare const LOCALES: string[];
declare const ATTRIBUTES: Record<string, string[]>;

/** The scripts load side by side, and run in the order of these calls. */
function loadScript(name: string): Promise<void> {
  const src = `${name}.js`;
  return new Promise((resolve, reject) => {
    const onerror = (): void =>
      reject(new Error(`The game’s script ${src} could not be loaded. Check the connection, and reload.`));
    const script = document.createElement('script');
    // A script in published/ finds list-readers.js by this.
    script.dataset.base = new URL('.', document.baseURI).href;
    document.head.append(Object.assign(script, { src, async: false, onload: resolve, onerror }));
  });
}

/** A list that the publisher has not read takes the game's whole script, which finds list-readers.js beside itself. */
function scriptsOf(activity: Activity): Record<'first' | 'late', string[]> {
  if (!activity.isRead) return { first: [activity.game], late: [] };
  const { first, late } = bundlesFor(activity);
  const inFolder = ({ name }: Bundle): string => `published/${name}`;
  return { first: first.map(inFolder), late: late.map(inFolder) };
}

addEventListener('hashchange', () => location.reload());

play({
  unpack: () => unpackLink(location.hash.slice(1), ATTRIBUTES),
  async prepare(activity) {
    const locale = localeOf(activity, (name) => LOCALES.includes(name));
    // Without its locale a game still plays, in English.
    const translation = locale && loadScript(`locales/${locale}`).catch(() => {});
    await Promise.all([...scriptsOf(activity).first.map(loadScript), translation]);
    const game = gameOf(activity);
    await askBeforeContact(main, game, activity);
    return game;
  },
  finish(activity) {
    // Without these a game plays, but gives no result code, so they are asked for again when the network is back.
    const load = (): void =>
      void Promise.all(scriptsOf(activity).late.map(loadScript)).catch(() =>
        addEventListener('online', load, { once: true }),
      );
    load();
  },
});
