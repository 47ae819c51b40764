// Anyone can write a link, so the player asks before a link's game contacts another site.
import { DEBUG_HOOK, type DebugHook } from '../element/debug-hook';
import { MEDIA, type Entry } from '../lists/entry';
import { createTranslator } from '../locales/translator';
import type { Activity } from '../publish/activity';
import { playerTexts } from './texts';

type Key = keyof typeof playerTexts;
type GameElement = HTMLElement & Record<string, unknown> & { [DEBUG_HOOK]: DebugHook };

/** The origin that loading an address would contact, unless that is this page's own or none. */
function foreignOrigin(address: string | undefined): string | undefined {
  try {
    const { origin, protocol } = new URL(address ?? '', location.href);
    return /^https?:$/.test(protocol) && origin !== location.origin ? origin : undefined;
  } catch {
    return undefined;
  }
}

/** Shows the question, and resolves with the label of the button that was pressed. */
function ask(
  main: HTMLElement,
  { title, attributes }: Activity,
  question: Key,
  origins: string[],
  labels: Key[],
): Promise<Key> {
  const { t, lang, dir } = createTranslator<typeof playerTexts>(
    attributes['ui-lang'] || attributes.lang,
    playerTexts,
  );
  const name = origins.map((origin) => new URL(origin).host).join(', ');
  return new Promise((answer) => {
    const box = Object.assign(document.createElement('section'), { lang, dir });
    box.append(
      Object.assign(document.createElement('h1'), { dir: 'auto', textContent: title || t('askTitle') }),
      Object.assign(document.createElement('p'), { role: 'alert', textContent: t(question, { name }) }),
      ...labels.map((label) =>
        Object.assign(document.createElement('button'), {
          textContent: t(label),
          onclick: () => answer(label),
        }),
      ),
    );
    main.replaceChildren(box);
  });
}

/** Reads the list as the game will, without showing it. */
async function entriesOf(game: GameElement, lang: string): Promise<Entry[]> {
  const loader = game[DEBUG_HOOK].game.list!;
  try {
    const request = loader.request((name) => game[name], document.baseURI);
    const outcome = await loader.load(request, lang, new AbortController().signal);
    return 'input' in outcome ? (outcome.input as { list: { entries: Entry[] } }).list.entries : [];
  } catch {
    // The game itself will say what is wrong.
    return [];
  }
}

/** Resolves once the game, which is not in the page yet, may be shown. */
export async function askBeforeContact(
  main: HTMLElement,
  element: HTMLElement,
  activity: Activity,
): Promise<void> {
  const game = element as GameElement;
  const { src, phrases, lang } = activity.attributes;
  if (!src && !phrases) return;
  const listOrigin = phrases?.trim() ? undefined : foreignOrigin(src);
  if (listOrigin) await ask(main, activity, 'askForList', [listOrigin], ['allowSite']);

  const entries = await entriesOf(game, lang);
  const unasked = (address?: string): string | undefined => {
    const origin = address && foreignOrigin(address);
    return origin === listOrigin ? undefined : origin;
  };
  const origins = [
    ...new Set(entries.flatMap((entry) => MEDIA.flatMap((medium) => unasked(entry[medium]) ?? []))),
  ];
  if (!origins.length) return;
  if ((await ask(main, activity, 'askForMedia', origins, ['allowSite', 'playWithout'])) === 'playWithout')
    game.phrases = entries.map((entry) =>
      Object.fromEntries(
        Object.entries(entry).filter(
          ([field, value]) => !(MEDIA.includes(field as never) && unasked(value as string)),
        ),
      ),
    );
}
