// `speak`, and an entry's recording: the word can be heard.
import { voiceFor, voicesListed } from '../../../browser/voices';
import { flag } from '../../../core/options';
import { languageTag } from '../../../letters/language';
import type { FillBlanksSnapshot } from '../game';
import { addAid, type Aid } from '../way';
import { lookForVoice, soundButton, type Props } from './button';
import { stop } from './player';
import { isWanted, soundTrouble, tells, type SpeechContext } from './rules';
import { speechTexts } from './texts';

const speech: Aid<SpeechContext, typeof speechTexts> = {
  start: ({ hasVoice }: { hasVoice?: boolean }) => ({ hasVoice: !!hasVoice }),
  fresh: () => ({ isHeard: false }),
  changes: {
    hear: () => ({ isHeard: true }),
    findVoice: () => ({ hasVoice: true }),
    loseVoice: () => ({ hasVoice: false }),
    forgetSoundFailures: ({ failed }: SpeechContext) => ({
      failed: failed.filter((medium) => medium === 'image'),
    }),
  },
  on: {
    root: { VOICE_FOUND: { actions: 'findVoice' } },
    word: {
      HEARD: { actions: 'hear' },
      NO_VOICE: { target: '.judging', actions: 'loseVoice' },
      VOICE_FOUND: { target: '.judging', actions: 'findVoice' },
      RETRY_SOUND: { target: '.judging', actions: 'forgetSoundFailures' },
    },
  },
  isWanted,
  tells,
  trouble(context, t) {
    const trouble = soundTrouble(context);
    return trouble && t(trouble);
  },
  button: soundButton,
  rule: ({ settings }, t) => !!settings.speak && t('ruleSpeak'),
  beforePress(snapshot: FillBlanksSnapshot, props: Props, type) {
    // The last word must not be heard over the next one.
    if (/^(NEXT|QUIT|TURN_TO|CHECK)$/.test(type)) stop();
    // Voices may be listed late. The next word must not be shown for want of one that is there by now.
    if (!snapshot.matches({ playing: 'word' })) lookForVoice(snapshot.context as SpeechContext, props);
  },
};

addAid(speech, {
  options: { speak: flag },
  texts: speechTexts,
  async prepare({ settings }, lang) {
    if (!settings.speak && !settings.test) return undefined;
    await voicesListed();
    return { input: { hasVoice: !!voiceFor(languageTag(lang)) } };
  },
});
