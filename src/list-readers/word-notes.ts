// What is written after a word in its cell, and cannot be spelt with it: its class, its pronunciation, its reading in another script or a mark.
import type { Draft } from '../lists/entry';
import { LIKELY, type Judge } from './judge';
import { SAMPLE_ROWS, scriptOf, share } from './shape';

export const CLASS =
  'n|v|vt|vi|a|adj|adv|prep|pron|conj|int|interj|art|det|num|aux|phr|exp|expr|m|f|pl|nm|nf|noun|verb|adjective|adverb|preposition|pronoun|conjunction|interjection|phrase|nom|verbe|adjectif|adverbe|nomen|substantiv|adjektiv|sustantivo|substantivo|sostantivo|aggettivo|verbo|adjetivo|adverbio|[名动動形副]容?[词詞]?|[명동형부]용?사?';
export const WORD_CLASS = new RegExp(`^\\(?((${CLASS})(?!\\p{L})\\.?[\\s,/&]*){1,6}\\)?$`, 'iu');
const PHONETIC = /[ˈˌːəɪʊʃθðŋɜɒʌæɛɔɑǎǐǒǔěǚ]/;
/** In brackets or slashes, or with the signs of the IPA or of pinyin. */
export const PRONUNCIATION = new RegExp(`^[[/](?!sound:).+[\\]/]$|${PHONETIC.source}`);

const IN_BRACKETS = /^(.*?[^\s(])(?: +\(([^()]+)\)| *（([^（）]+)）| *(\[[^[\]]+\])| +(\/[^/]+\/))$/;
/** A footnote's sign, or an emoji. */
const MARKED =
  /^([^*]*\p{L}{3}[.!?]?)(?: ?[*•†‡]{1,3}|( \p{Extended_Pictographic}[\p{Extended_Pictographic}\ufe0f\u200d]{0,9}))$/u;
/** `divorce n., v.` */
const ABBREVIATED = new RegExp(`^(.*?\\p{L}),? ((?:(?:${CLASS})\\.[ ,/&]{0,3}){1,4})$`, 'u');

interface Habits {
  /** Many words have an abbreviation after them, as “7 a.m.” has by chance. */
  abbreviates: boolean;
  /** Square brackets and slashes hold pronunciations, also those with no special sign. */
  transcribes: boolean;
}

function partsOf(
  text: string,
  hasClue: boolean,
  { abbreviates, transcribes }: Habits,
): [word: string, note: string, isSound: boolean] | undefined {
  if (text.length > 200 || /\p{L}$/u.test(text)) return undefined;
  const [, marked, picture] = MARKED.exec(text) ?? [];
  if (marked && (picture || !hasClue || text.startsWith(`${marked} `)))
    return [marked, picture?.trim() ?? '', false];
  const [word, note] =
    (IN_BRACKETS.exec(text) ?? (abbreviates ? ABBREVIATED.exec(text) : null))?.slice(1).filter(Boolean) ?? [];
  if (!note) return undefined;
  const inside = note.replace(/^[[/*_]+|[\]/*_]+$/g, '');
  if (WORD_CLASS.test(inside) && inside !== 'A') return [word, inside, false];
  if (/^[[/]/.test(note) && (transcribes || PHONETIC.test(note)))
    return [word, note, scriptOf(word) === 'Latin'];
  const isReading = /\p{sc=Han}/u.test(word) && /^[\p{scx=Hiragana}\p{scx=Katakana}]+$/u.test(inside);
  return isReading || (scriptOf(inside) && scriptOf(word) && scriptOf(inside) !== scriptOf(word))
    ? [word, inside, false]
    : undefined;
}

/** The builder leaves out a pronunciation, which would spell the word for the pupil. */
export function withNotesApart(drafts: Draft[], judge: Judge): Draft[] {
  const texts = drafts.slice(0, SAMPLE_ROWS).map(({ answer = '' }) => answer.trim().slice(0, 200));
  const habits = {
    abbreviates:
      share(texts, (text) => ABBREVIATED.test(text)) > 0.3 &&
      !texts.some((text) => /\d [ap]\.m\./.test(text)),
    transcribes: share(texts, (text) => /[\]/]$/.test(text) && PHONETIC.test(text)) > 0.2,
  };
  function apart(draft: Draft): Draft {
    const parts = partsOf(draft.answer?.trim() ?? '', !!draft.clue, habits);
    if (!parts) return draft;
    const [answer, note, isSound] = parts;
    const notes = [!(isSound && judge.options.isBuilder) && note, draft.note].filter(Boolean);
    return { ...draft, answer, note: notes.join(', ') };
  }
  // A word may have both, as in `run /rʌn/ (v)`.
  const parted = drafts.map((draft) => {
    const once = apart(draft);
    return once === draft ? draft : apart(once);
  });
  const changed = drafts.filter((draft, at) => draft !== parted[at]);
  const isTaken =
    changed.length > 1 &&
    judge.pick(
      [
        { kind: 'notes-apart', score: LIKELY, value: true },
        { kind: 'notes-in-words', score: 0, value: false, isAside: true },
      ],
      changed[0].line,
    );
  return isTaken ? parted : drafts;
}
