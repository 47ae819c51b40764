// Plays the activity in play.html's address, with the scripts beside that page.
import type { PackedPage } from '../class-page/page';
import type { Message, Table } from '../locales/translate';
import { createTranslator } from '../locales/translator';
import { localeFor, localeOf, type Activity } from '../publish/activity';
import { bundlesFor, bundlesForPage, type Bundle } from '../publish/bundles';
import { unpackLink } from '../publish/link-packing';
import { linkTexts, pageTexts } from '../publish/texts';
import { classPageElement } from './class-page';
import { askBeforeContact } from './consent';
import { gameOf, isUnsupported, main, play, showAlert, type Said } from './page';
import { playerTexts } from './texts';

// The build fills these in: the locales beside play.html, and the attribute names of each game.
declare const LOCALES: string[];
declare const ATTRIBUTES: Record<string, string[]>;

class ScriptError extends Error {
  readonly reason: Message<keyof typeof playerTexts>;

  constructor(name: string) {
    super(`${name} could not be loaded.`);
    this.reason = { key: 'scriptMissing', values: { name } };
  }
}

/** The scripts load side by side, and run in the order of these calls. */
function loadScript(name: string): Promise<void> {
  const src = `${name}.js`;
  return new Promise((resolve, reject) => {
    const onerror = (): void => reject(new ScriptError(src));
    const script = document.createElement('script');
    // A script in published/ finds list-readers.js by this.
    script.dataset.base = new URL('.', document.baseURI).href;
    document.head.append(Object.assign(script, { src, async: false, onload: resolve, onerror }));
  });
}

/** A list that the publisher has not read takes the game's whole script, which finds list-readers.js beside itself. */
function scriptsOf(shown: Activity | PackedPage): Record<'first' | 'late', string[]> {
  if ('game' in shown && !shown.isRead) return { first: [shown.game], late: [] };
  const { first, late } = 'game' in shown ? bundlesFor(shown) : bundlesForPage(shown);
  const inFolder = ({ name }: Bundle): string => `published/${name}`;
  return { first: first.map(inFolder), late: late.map(inFolder) };
}

let games: Promise<unknown> | undefined;
let haveGamesFailed = false;

/** A script that ran without an earlier one cannot be run again, so after a failure the page is loaded afresh. */
function loadGames(page: PackedPage): Promise<unknown> {
  if (haveGamesFailed && navigator.onLine) location.reload();
  games ??= Promise.all(scriptsOf(page).late.map(loadScript));
  games.catch(() => (haveGamesFailed = true));
  return games;
}

const exists = (locale: string): boolean => LOCALES.includes(locale);

/** Gives the language once its texts are there. Without them a game still plays, in English. */
async function loadLocale(locale = 'en'): Promise<string> {
  if (exists(locale)) await loadScript(`locales/${locale}`).catch(() => {});
  return locale;
}

/** The first of the browser's languages that the games speak. */
const browserLocale = (): string | undefined =>
  navigator.languages.map((lang) => localeFor(lang, (one) => one === 'en' || exists(one))).find(Boolean);

/** The activity's. A link that cannot be read has none. */
let language: Promise<string> | undefined;

async function translate({ key, values }: Message): Promise<Said> {
  const english = { ...playerTexts, ...linkTexts, ...pageTexts };
  const { t, lang } = createTranslator<Table>(await (language ?? loadLocale(browserLocale())), english);
  return { textContent: t(key, values), lang };
}

if (isUnsupported()) void translate({ key: 'browserTooOld' }).then(showAlert);

addEventListener('hashchange', () => location.reload());

play<Activity | PackedPage>({
  translate,
  unpack: () => unpackLink(location.hash.slice(1), ATTRIBUTES),
  async prepare(activity) {
    language = loadLocale(localeOf('game' in activity ? activity : activity.activities[0], exists));
    await Promise.all([...scriptsOf(activity).first.map(loadScript), language]);
    if (!('game' in activity)) return classPageElement(activity, () => loadGames(activity), askBeforeContact);
    const game = gameOf(activity);
    await askBeforeContact(main, game, activity);
    return game;
  },
  finish(activity) {
    if (!('game' in activity)) return void loadGames(activity).catch(() => {});
    // Without these a game plays, but gives no result code, so they are asked for again when the network is back.
    const load = (): void =>
      void Promise.all(scriptsOf(activity).late.map(loadScript)).catch(() =>
        addEventListener('online', load, { once: true }),
      );
    load();
  },
});
