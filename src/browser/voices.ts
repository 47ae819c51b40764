/** Browsers list their voices late, and one that has none never says so. */
const VOICE_WAIT_MS = 1000;
/** Apple's joke voices and its old robotic ones, by name or by identifier. */
const NOVELTY =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Good News|Jester|Organ|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
const ROBOTIC =
  /^(Eddy|Flo|Fred|Grandma|Grandpa|Jacques|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b|espeak|eloquence|speech\.synthesis\.voice/i;

const allVoices = (): SpeechSynthesisVoice[] => globalThis.speechSynthesis?.getVoices() ?? [];

/** Reads `en_us`, and `eng-US-f000` from Firefox on Android. Hong Kong's Chinese is spoken as Cantonese. */
function spokenAs(tag: string): { language: string; region?: string } {
  try {
    const { language, region } = new Intl.Locale(
      tag.replaceAll('_', '-').split(/-(?:#|\w\d{3}$)/)[0],
    ).maximize();
    if (language === 'zh' && /HK|MO/.test(region!)) return { language: 'yue', region };
    return { language: language === 'no' ? 'nb' : language, region };
  } catch {
    return { language: tag.slice(0, 2) };
  }
}

/** A voice for the language: one that is easy to understand, then on the device, then of the same region. */
export function voiceFor(lang: string, isOnDevice = false): SpeechSynthesisVoice | undefined {
  const wanted = spokenAs(lang);
  // Debian lists each language in a hundred variants, so each tag is read once.
  const tags = new Map(
    [...new Set(allVoices().map((voice) => voice.lang))].map((tag) => [tag, spokenAs(tag)]),
  );
  const merit = (voice: SpeechSynthesisVoice): number =>
    16 * Number(!NOVELTY.test(voice.name)) +
    8 * Number(!ROBOTIC.test(`${voice.name} ${voice.voiceURI}`)) +
    4 * Number(voice.localService) +
    2 * Number(tags.get(voice.lang)!.region === wanted.region) +
    Number(voice.default);
  return allVoices()
    .filter(
      (voice) => tags.get(voice.lang)?.language === wanted.language && (voice.localService || !isOnDevice),
    )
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
