import { holdsAnswer } from '../../../words/clue';
import { puzzleOf } from '../../../words/puzzle';
import { withoutBrackets } from '../../../words/translation';
import type { FillBlanksContext } from '../context';

export interface SpeechContext extends FillBlanksContext {
  settings: FillBlanksContext['settings'] & { speak?: boolean; test?: boolean };
  /** The browser can say words in the list's language. */
  hasVoice: boolean;
  /** This word has been played once, so it is now played more slowly. */
  isHeard: boolean;
}

/** Something to be heard: its recording or, without one, its text in a voice. */
export interface Line {
  text?: string;
  lang: string;
  audio?: string;
}

/** To say such a word would do the child's work for her. */
export const isTranslation = (context: SpeechContext): boolean =>
  !!(context.list.clueLang && puzzleOf(context).clue);

/** A test dictates a word that nothing else tells. */
export function usesVoice(context: SpeechContext): boolean {
  const { clue, image } = puzzleOf(context);
  return !!(
    context.settings.speak ||
    (context.settings.test && !clue && (!image || context.failed.includes('image')))
  );
}

export const isWanted = (context: SpeechContext): boolean =>
  !isTranslation(context) && (usesVoice(context) || !!puzzleOf(context).audio);

export const hasRecording = (context: SpeechContext): boolean =>
  !!puzzleOf(context).audio && !context.failed.includes('audio');

export const tells = (context: SpeechContext): boolean =>
  isWanted(context) &&
  (hasRecording(context) || (usesVoice(context) && context.hasVoice && !context.failed.includes('voice')));

/** Why the word cannot be heard, where it should be. */
export function soundTrouble(
  context: SpeechContext,
): 'recordingFailed' | 'voiceFailed' | 'noVoice' | undefined {
  if (!isWanted(context) || tells(context)) return undefined;
  return context.failed.includes('audio') ? 'recordingFailed' : context.hasVoice ? 'voiceFailed' : 'noVoice';
}

const GAP = /_{2,}/g;

/** Notes such as "(m)" are never spoken. */
const lineOf = (text: string, lang: string, audio?: string): Line => ({
  text: withoutBrackets(text),
  lang,
  audio,
});

/** The word, its sentence and the word again. A clue with a gap for the word is its sentence. */
export function dictationOf(context: SpeechContext): Line[] {
  const { answer, clue = '', shownClue, sentence, audio, sentenceAudio } = puzzleOf(context);
  const { lang } = context.list.alphabet;
  const word = lineOf(answer, lang, audio);
  const hasGap = clue && shownClue.includes('__');
  const filled = !hasGap
    ? ''
    : holdsAnswer(clue, answer) && !clue.includes('__')
      ? clue
      : clue.replace(GAP, () => word.text!);
  const example = lineOf(sentence ?? filled, lang, sentenceAudio);
  return example.audio || (example.text && usesVoice(context)) ? [word, example, word] : [word];
}

/** For a translation: its clue while it is asked, and afterwards the word in the language that is being learned. */
export function translationOf(context: SpeechContext, isOver: boolean): Line | undefined {
  const { list, settings } = context;
  const { origin, shownClue } = puzzleOf(context);
  const { answer, audio } = list.entries[origin ?? context.entry];
  const line =
    origin !== undefined
      ? lineOf(answer, list.clueLang!, audio)
      : isOver
        ? lineOf(answer, list.alphabet.lang, audio)
        : lineOf(shownClue.replace(GAP, '…'), list.clueLang!);
  return line.audio || (settings.speak && line.lang !== 'und') ? line : undefined;
}
