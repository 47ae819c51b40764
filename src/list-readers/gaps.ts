// Sentences in which the word is marked: `*moon*` as in H5P, `[dort]` or `{Madrid}`.
import type { Draft } from '../lists/entry';
import { gapEntries, withGaps } from './formats/questions';
import { share, wordCount } from './shape';

const GAP = /(\*{1,2}[^*\s](?:[^*\n]{0,80}[^*\s])?\*{1,2}|\[[^[\]\n]{1,80}\](?!\()|\{[^{}\n]{1,80}\})/;

/** A bracket at the end of a short text is a note, as in `run [v]`. A bold start is a word before its meaning. */
function isGapped(text: string): boolean {
  const [before, gap, ...rest] = text.slice(0, 2000).trim().split(GAP);
  const after = rest.join('');
  if (!gap || /[ˈˌːəɪʊæʃθðŋɜɒʌ]/.test(gap) || /^\s*[-–—:=\t]/.test(after) || / [-–—=] |: $|\t/.test(before))
    return false;
  return (
    wordCount(`${before} ${after}`) > 1 &&
    /[.!?。؟]["”»]?$/.test(after) &&
    (/\p{L}/u.test(before) || !gap.startsWith('**'))
  );
}

export const areGapped = (texts: string[]): boolean => share(texts.slice(0, 200), isGapped) > 0.5;

/** An entry for each gap. `*big/large:a tip*` has another right answer, and a hint. */
export function gapsOf(draft: Draft): Draft[] {
  if (!GAP.test(draft.answer ?? '')) return [draft];
  const pieces = withGaps(draft.answer!.trim(), GAP, (marked) => {
    const [words, hint] = marked.replace(/^[*[{]+|[*\]}]+$/g, '').split(':');
    const [answer, ...also] = words.split(/[/|]/);
    return { answer, also, hint };
  });
  // What was the clue, such as a translation, now goes with the sentence.
  return gapEntries(pieces).map((entry) => ({
    ...draft,
    ...entry,
    clue: entry.clue + (draft.clue?.trim() ? ` (${draft.clue.trim()})` : ''),
  }));
}
