import { playRecording, say, voiceFor } from '../../../browser/voices';
import type { ButtonProps } from '../../../ui/button';
import type { ViewProps } from '../../../ui/screen';
import { puzzleOf } from '../../../words/puzzle';
import type { FillBlanksTexts } from '../game';
import { hasRecording, isWanted, soundTrouble, type SpeechContext } from './rules';
import type { speechTexts } from './texts';

export type Props = ViewProps<
  { type: 'VOICE_FOUND' | 'NO_VOICE' | 'RETRY_SOUND' } | { type: 'MEDIUM_FAILED'; medium: 'voice' | 'audio' },
  FillBlanksTexts & typeof speechTexts
>;

/** Tells the machine of a voice that the browser has listed since it was last asked. */
export function lookForVoice({ settings, hasVoice, list }: SpeechContext, { send }: Props): void {
  if (settings.speak && !hasVoice && voiceFor(list.alphabet.lang)) send({ type: 'VOICE_FOUND' });
}

/** Plays the word's recording, or else says it. After a failure, it tries both again. */
export function soundButton(context: SpeechContext, props: Props): ButtonProps | false {
  const { t, send } = props;
  const { answer, audio } = puzzleOf(context);
  const { lang } = context.list.alphabet;
  const trouble = soundTrouble(context);

  function speak(): void {
    const voice = voiceFor(lang);
    lookForVoice(context, props);
    if (voice) return say(answer, voice, lang, () => send({ type: 'MEDIUM_FAILED', medium: 'voice' }));
    send({ type: 'NO_VOICE' });
    props.announce(t('noVoice'));
  }

  function onPress(): void {
    if (trouble) send({ type: 'RETRY_SOUND' });
    if (!audio || !(trouble || hasRecording(context))) return speak();
    playRecording(audio, () => {
      send({ type: 'MEDIUM_FAILED', medium: 'audio' });
      if (context.settings.speak) speak();
    });
  }

  return (
    isWanted(context) && {
      label: t(trouble ? 'retrySound' : 'sayWord'),
      autofocus: !trouble,
      keepsFocus: true,
      onPress,
    }
  );
}
