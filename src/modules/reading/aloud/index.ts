// With easier reading, each clue is read aloud as it comes, and again at a press.
import styles from 'sheet:modules/reading/aloud/aloud';
import { voiceFor, voicesListed } from '../../../browser/voices';
import { register } from '../../../element/register';
import { backButton } from '../../../element/view/dialogs';
import type { ViewSource } from '../../../element/view/source';
import type { CommonTexts } from '../../../ui/texts';
import { spokenClue } from './spoken';
import { aloudTexts } from './texts';

const SPEECH_BUBBLE = 'M5 6h14v10h-8l-4 3v-3H5zm4 5h6';

/** The clue as it is shown, which has its answer blanked. */
const clueIn = (element: HTMLElement): HTMLElement | null =>
  element.shadowRoot!.querySelector('.reading .play:not(.finished) [part=clue]:not(:empty)');

const hush = (): void => globalThis.speechSynthesis?.cancel();

/** It waits for any word that is being dictated. A voice on the network would send the clue to someone's server. */
async function read(clue: HTMLElement, onNoVoice?: () => void): Promise<void> {
  const { lang } = clue.closest<HTMLElement>('[lang]')!;
  const text = spokenClue(clue.textContent!);
  await voicesListed();
  const voice = voiceFor(lang, true);
  if (!voice) return onNoVoice?.();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang, rate: 0.85, voice }));
}

const lastClues = new WeakMap<HTMLElement, unknown>();

register({
  isFor: (game) => game.list,
  texts: aloudTexts,
  styles,
  frame(view, source: ViewSource<CommonTexts & typeof aloudTexts>) {
    const { element, session, showing, t } = source;
    if (!view.isReading) return;
    view.bar?.tools.unshift({
      name: 'aloud',
      label: t('readClue'),
      icon: SPEECH_BUBBLE,
      onPress() {
        hush();
        void read(clueIn(element)!, showing({ name: 'noClueVoice' }));
      },
    });
    if (session.panel?.name === 'noClueVoice')
      view.dialog = { title: t('noClueVoice'), autofocus: true, buttons: [backButton(source)] };
  },
  afterRender(element, { isReading }) {
    if (!isReading) return void (lastClues.delete(element) && hush());
    const clue = clueIn(element);
    // A panel in between does not make it a new clue, and a game that the child is not using stays quiet.
    if (!clue || clue.textContent === lastClues.get(element) || !element.shadowRoot!.activeElement) return;
    lastClues.set(element, clue.textContent);
    void read(clue);
  },
});
