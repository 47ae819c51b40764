// What play.html and the self-contained HTML file share: they unpack an activity, and show its game.
import { afterPaint } from '../browser/after-paint';
import { storageLasts } from '../browser/lasting';
import { languageTag } from '../letters/language';
import type { Message } from '../locales/translate';
import type { Activity } from '../publish/activity';
import { fitFrame } from './fit-frame';

export const main = document.querySelector('main')!;

/** browser-check.js has put its message into the page. */
export const isUnsupported = (): boolean => 'unsupported' in main.dataset;

export function gameOf({ game: tag, title, attributes }: Activity): HTMLElement {
  const game = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) game.setAttribute(name, value);
  if (!/scorm|memory/i.test(attributes.storage)) Object.assign(game, { isTemporary: !storageLasts() });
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

export interface Said {
  textContent: string;
  lang: string;
}

/** `Shown` is an activity or a class page. */
interface Steps<Shown> {
  unpack: () => Promise<Shown>;
  /** Gives the game once its first pieces have run. */
  prepare: (activity: Shown) => Promise<HTMLElement>;
  /** Runs the other pieces. */
  finish: (activity: Shown) => void;
  /** Gives a failure's text in the pupil's language, where there is one. */
  translate: (reason: Message) => Promise<Said | undefined>;
}

async function show<Shown extends { title: string }>({
  unpack,
  prepare,
  finish,
}: Steps<Shown>): Promise<void> {
  if (isUnsupported()) return;
  const activity = await unpack();
  // It shows until the game has arrived.
  const name = Object.assign(document.createElement('b'), { dir: 'auto', textContent: activity.title });
  if (activity.title && !isUnsupported()) main.querySelector('p')?.prepend(name);
  const game = await prepare(activity);
  if (isUnsupported()) return;
  main.replaceChildren(game);
  fitFrame(main);
  afterPaint(() => finish(activity));
}

export const showAlert = (said: Partial<Said>): void =>
  main.replaceChildren(Object.assign(document.createElement('p'), { role: 'alert', dir: 'auto' }, said));

export function play<Shown extends { title: string }>(steps: Steps<Shown>): void {
  show(steps).catch(async ({ message, reason }: Error & { reason?: Message }) => {
    const said = reason && (await steps.translate(reason));
    if (!isUnsupported()) showAlert(said ?? { textContent: message });
  });
}
