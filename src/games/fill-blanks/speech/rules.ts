import { puzzleOf } from '../../../words/puzzle';
import type { FillBlanksContext } from '../context';

export interface SpeechContext extends FillBlanksContext {
  settings: FillBlanksContext['settings'] & { speak?: boolean };
  /** The browser can say words in the list's language. */
  hasVoice: boolean;
}

export const isWanted = (context: SpeechContext): boolean =>
  !!(context.settings.speak || puzzleOf(context).audio);

export const hasRecording = (context: SpeechContext): boolean =>
  !!puzzleOf(context).audio && !context.failed.includes('audio');

export const tells = (context: SpeechContext): boolean =>
  hasRecording(context) ||
  (!!context.settings.speak && context.hasVoice && !context.failed.includes('voice'));

/** Why the word cannot be heard, where it should be. */
export function soundTrouble(
  context: SpeechContext,
): 'recordingFailed' | 'voiceFailed' | 'noVoice' | undefined {
  const { settings, failed, hasVoice } = context;
  if (tells(context)) return undefined;
  if (failed.includes('audio')) return 'recordingFailed';
  return !settings.speak ? undefined : hasVoice ? 'voiceFailed' : 'noVoice';
}
