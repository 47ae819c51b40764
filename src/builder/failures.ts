// The failures and problems of the layers below, as phrases that can be translated.
import type { Problem } from '../lists/entry';
import { IMPORT_NOTES } from '../list-readers/refusal';
import { ListError } from '../lists/refusal';
import { problemTexts, refusalTexts } from '../lists/texts';
import { phrase, PhraseError, type Phrase } from '../locales/phrase';

const PROBLEMS: Record<string, string> = { ...refusalTexts, ...problemTexts, ...IMPORT_NOTES };

export function phraseOfError(error: unknown): Phrase {
  if (error instanceof PhraseError) return error.phrase;
  if (error instanceof ListError) return phrase(refusalTexts[error.code], error.reason.values);
  return phrase(error instanceof Error ? error.message : String(error));
}

export function phraseOfProblem({ code, message, values }: Problem): Phrase {
  if (code === 'hidden') return phrase('Something is hidden here, and was left out.');
  return values && PROBLEMS[code] ? phrase(PROBLEMS[code], values) : phrase(message);
}

export const aboutFile = (name: string, text: Phrase): Phrase =>
  name ? phrase('{name}: {text}', { name, text }) : text;
