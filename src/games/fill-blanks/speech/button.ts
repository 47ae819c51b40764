import { voiceFor } from '../../../browser/voices';
import type { ButtonProps } from '../../../ui/button';
import type { ViewProps } from '../../../ui/screen';
import type { FillBlanksTexts } from '../game';
import { play, type Failure } from './player';
import {
  dictationOf,
  hasRecording,
  isTranslation,
  isWanted,
  soundTrouble,
  translationOf,
  usesVoice,
  type Line,
  type SpeechContext,
} from './rules';
import type { speechTexts } from './texts';

export type Props = ViewProps<
  | { type: 'VOICE_FOUND' | 'NO_VOICE' | 'RETRY_SOUND' | 'HEARD' }
  | { type: 'MEDIUM_FAILED'; medium: 'voice' | 'audio' },
  FillBlanksTexts & typeof speechTexts
>;

/** Tells the machine of a voice that the browser has listed since it was last asked. */
export function lookForVoice({ settings, hasVoice, list }: SpeechContext, { send }: Props): void {
  if ((settings.speak || settings.test) && !hasVoice && voiceFor(list.alphabet.lang))
    send({ type: 'VOICE_FOUND' });
}

/** Dictates the word. After a failure, it tries both the recording and the voice again. */
function dictationButton(context: SpeechContext, props: Props): ButtonProps {
  const { t, send } = props;
  const trouble = soundTrouble(context);
  const lines = dictationOf(context);
  if (!trouble && !hasRecording(context)) lines[0].audio = undefined;

  function onFailure(failure: Failure, line: Line): void {
    if (line !== lines[0]) return;
    if (failure !== 'noVoice') return send({ type: 'MEDIUM_FAILED', medium: failure });
    send({ type: 'NO_VOICE' });
    props.announce(t('noVoice'));
  }

  function onPress(): void {
    send({ type: trouble ? 'RETRY_SOUND' : 'HEARD' });
    lookForVoice(context, props);
    play(lines, { isSlow: context.isHeard, usesVoice: usesVoice(context), onFailure });
  }

  const label = t(trouble ? 'retrySound' : context.isHeard ? 'saySlowly' : 'sayWord');
  return {
    label,
    variant: trouble || context.isHeard ? undefined : 'primary',
    autofocus: !trouble,
    keepsFocus: true,
    onPress,
  };
}

/** The clue is on screen, so a voice that fails takes nothing from the game. */
function translationButton(
  context: SpeechContext,
  { t, announce }: Props,
  isOver: boolean,
): ButtonProps | undefined {
  const line = translationOf(context, isOver);
  if (!line || !(line.audio || voiceFor(line.lang))) return undefined;
  const playing = {
    isSlow: false,
    usesVoice: usesVoice(context),
    onFailure: () => announce(t('voiceFailed')),
  };
  return { label: t(isOver ? 'sayWord' : 'sayClue'), keepsFocus: true, onPress: () => play([line], playing) };
}

export const soundButton = (
  context: SpeechContext,
  props: Props,
  isOver: boolean,
): ButtonProps | false | undefined =>
  isTranslation(context)
    ? translationButton(context, props, isOver)
    : !isOver && isWanted(context) && dictationButton(context, props);
