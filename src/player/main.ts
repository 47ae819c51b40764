// Runs play.html and the self-contained HTML file: it unpacks the activity and shows its game.
import { languageTag } from '../letters/language';
import { localeOf, type Activity } from '../publish/activity';
import { unpack } from '../publish/packing';
import { askBeforeContact } from './consent';
import { fitFrame } from './fit-frame';

// The build fills these in: whether this is play.html, the locales and the smaller scripts beside play.html, and the attribute names of each game.
declare const IS_LINK: boolean;
declare const LOCALES: string[];
declare const VARIANTS: string[];
declare const ATTRIBUTES: Record<string, string[]>;

const main = document.querySelector('main')!;

/** browser-check.js has put its message into the page. */
const isUnsupported = (): boolean => 'unsupported' in main.dataset;

function loadScript(src: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const onerror = (): void =>
      reject(new Error(`The game’s script ${src} could not be loaded. Check the connection, and reload.`));
    document.head.append(Object.assign(document.createElement('script'), { src, onload: resolve, onerror }));
  });
}

async function loadScripts(activity: Activity): Promise<void> {
  const { game, script = '' } = activity;
  const isLean = VARIANTS.includes(script) && script.split('.')[0] === `published/${game}`;
  const locale = localeOf(activity, (name) => LOCALES.includes(name));
  // Without its locale a game still plays, in English.
  const translation =
    locale && loadScript(isLean ? `published/${game}.${locale}.js` : `locales/${locale}.js`).catch(() => {});
  await Promise.all([loadScript(`${isLean ? script : game}.js`), translation]);
}

function gameOf({ game: tag, title, attributes }: Activity): HTMLElement {
  const game = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  if (title) {
    document.title = title;
    game.append(
      Object.assign(document.createElement('h1'), { slot: 'title', dir: 'auto', textContent: title, title }),
    );
  }
  document.documentElement.lang = languageTag(attributes.lang);
  document.documentElement.className = attributes['color-scheme'] ?? '';
  return game;
}

/** What shows until the game's script has arrived. */
function showTitle({ title }: Activity): void {
  const name = Object.assign(document.createElement('b'), { dir: 'auto', textContent: title });
  if (title) main.querySelector('p')?.prepend(name);
}

async function start(): Promise<void> {
  if (isUnsupported()) return;
  if (IS_LINK) addEventListener('hashchange', () => location.reload());
  const activity = await unpack(IS_LINK ? location.hash.slice(1) : main.dataset.activity!, ATTRIBUTES);
  if (isUnsupported()) return;
  showTitle(activity);
  await (IS_LINK ? loadScripts(activity) : customElements.whenDefined(activity.game));
  const game = gameOf(activity);
  // A file's author chose its addresses, and so did whoever put the file there.
  if (IS_LINK) await askBeforeContact(main, game, activity);
  if (isUnsupported()) return;
  main.replaceChildren(game);
  fitFrame(main);
}

start().catch(({ message }: Error) => {
  if (isUnsupported()) return;
  main.replaceChildren(Object.assign(document.createElement('p'), { role: 'alert', textContent: message }));
});
