// Plays the activity inside an HTML file, whose pieces follow this script.
import { addLocale } from '../locales/registry';
import type { Table } from '../locales/translate';
import type { Activity } from '../publish/activity';
import { unpacked } from '../publish/packing';
import { gameOf, main, play } from './page';

const haveFirstRun = new Promise((done) => addEventListener('first-pieces', done));

async function ownLocale(): Promise<[lang: string, table: Table] | undefined> {
  await haveFirstRun;
  const texts = document.querySelector<HTMLScriptElement>('[data-locale]');
  return texts ? [texts.dataset.locale!, JSON.parse(texts.text) as Table] : undefined;
}

/** One a task, so that a press is answered between them. */
function runLatePieces(): void {
  if (document.readyState === 'loading') return addEventListener('DOMContentLoaded', runLatePieces);
  const piece = document.querySelector<HTMLScriptElement>('[data-late]');
  piece?.replaceWith(Object.assign(document.createElement('script'), { text: piece.text }));
  if (piece) setTimeout(runLatePieces);
}

play({
  // Whoever can change the activity in a file can change its scripts too, so there is nothing to check.
  unpack: () => unpacked(main.dataset.activity!) as Promise<Activity>,
  async prepare(activity) {
    const locale = await ownLocale();
    if (locale) addLocale(...locale);
    return gameOf(activity);
  },
  finish: runLatePieces,
  async translate({ key }) {
    const [lang, table] = (await ownLocale()) ?? [];
    return table?.[key] ? { textContent: table[key] as string, lang: lang! } : undefined;
  },
});
