import { primaryLanguage } from '../letters/language';

/** Browsers list their voices late, and one that has none never says so. */
const VOICE_WAIT_MS = 1000;

const allVoices = (): SpeechSynthesisVoice[] => globalThis.speechSynthesis?.getVoices() ?? [];

/** A voice for the language: on the device if there is one, and then of the same region. */
export function voiceFor(lang: string): SpeechSynthesisVoice | undefined {
  const tagOf = (voice: SpeechSynthesisVoice): string => voice.lang.replace('_', '-').toLowerCase();
  const merit = (voice: SpeechSynthesisVoice): number =>
    4 * Number(voice.localService) + 2 * Number(tagOf(voice) === lang.toLowerCase()) + Number(voice.default);
  return allVoices()
    .filter((voice) => primaryLanguage(tagOf(voice)) === primaryLanguage(lang))
    .sort((a, b) => merit(b) - merit(a))[0];
}

export function voicesListed(): Promise<void> {
  return new Promise((resolve) => {
    if (!globalThis.speechSynthesis || allVoices().length) return resolve();
    const done = (): void => {
      clearTimeout(timer);
      speechSynthesis.removeEventListener('voiceschanged', done);
      resolve();
    };
    const timer = setTimeout(done, VOICE_WAIT_MS);
    speechSynthesis.addEventListener('voiceschanged', done);
  });
}

export function say(text: string, lang: string, onFailure: () => void): void {
  const voice = voiceFor(lang);
  if (!voice) return onFailure();
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { lang, rate: 0.85, voice });
  utterance.onerror = ({ error }) => /cancel|interrupt|not-allowed/.test(error) || onFailure();
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
