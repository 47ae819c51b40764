/**
 * A text for a teacher, kept as data so that it follows a change of language. The English text is its key in
 * builder/translations. `one|other` gives the two plural forms, chosen by `count`.
 */
export interface Phrase {
  text: string;
  values?: Record<string, string | number | Phrase>;
}

export const phrase = (text: string, values?: Phrase['values']): Phrase => ({
  text,
  ...(values && { values }),
});

/** A failure that can be told in the teacher's language. */
export class PhraseError extends Error {
  constructor(readonly phrase: Phrase) {
    super(phrase.text);
  }
}
