// A reversed word is an entry of its own, after the list's. Each language has a list with its own alphabet.
import { alphabetOf } from '../../../letters/alphabet';
import { lettersOf } from '../../../letters/graphemes';
import { languageTag, primaryLanguage } from '../../../letters/language';
import { LIMITS, type Entry } from '../../../lists/entry';
import type { ListEntry, WordList } from '../../../words/word-list';
import type { Change, FillBlanksContext } from '../context';

export interface DirectionSettings {
  direction?: 'forward' | 'reverse' | 'both';
  clueLang?: string;
}

const BRACKETS = /\s*[([]([^)\]]*)[)\]]/g;

/** "big, large (adj.)" asks for "big", and takes "large" too. A clue with a gap cannot be asked for. */
export function reversed({ answer: word, clue = '', note, category, image }: Entry, origin: number): ListEntry | [] {
  const whole = clue.replace(BRACKETS, '').trim();
  // A comma that the word has too, or one inside a sentence, parts no answers.
  const separator = /,/.test(word) || /[.!?]$/.test(whole) ? /;| \/ / : /[;,،](?!\d)|\/(?= ?\p{L}{2})/u;
  const [answer, ...others] = whole.split(separator).flatMap((text) => text.trim() || []);
  const isPlayable = /[\p{L}\p{Nd}]/u.test(answer ?? '') && lettersOf(answer).length <= LIMITS.letters;
  if (!isPlayable || clue.includes('__')) return [];
  return {
    answer,
    clue: note ? `${word} (${note})` : word,
    also: [...new Set([...others, whole, clue])].filter((text) => text !== answer),
    category,
    image,
    origin,
  };
}

/** For the entries of a game, its two lists: the one for words as they were written, and the one for reversed words. */
const sides = new WeakMap<Entry[], WordList[]>();

export function listFrom(list: WordList, { direction = 'forward', clueLang }: DirectionSettings): WordList {
  const { lang, strict } = list.alphabet;
  const otherLang = languageTag(clueLang ?? 'und');
  if (direction === 'forward')
    return clueLang && primaryLanguage(otherLang) !== primaryLanguage(lang)
      ? { ...list, clueLang: otherLang }
      : list;

  const turned = list.entries.flatMap(reversed);
  const turnedAt = new Map(turned.map(({ origin }, at) => [origin, list.entries.length + at]));
  const asked = (members: number[]): number[] =>
    direction === 'both'
      ? [...members, ...members.flatMap((entry) => turnedAt.get(entry) ?? [])]
      : members.map((entry) => turnedAt.get(entry) ?? entry);
  const both = {
    entries: [...list.entries, ...turned],
    everything: asked(list.everything),
    categories: list.categories.map(({ name, members }) => ({ name, members: asked(members) })),
  };
  const answers = turned.flatMap(({ answer }) => answer);
  const forward = { ...both, alphabet: list.alphabet, side: list.entries, clueLang: otherLang };
  const backward = {
    ...both,
    alphabet: alphabetOf(answers, otherLang, strict),
    side: turned,
    clueLang: lang,
  };
  sides.set(both.entries, [forward, backward]);
  return forward;
}

export const withOwnSide = ({ list, entry }: FillBlanksContext): Change => ({
  list: sides.get(list.entries)?.[Number(list.entries[entry].origin !== undefined)] ?? list,
});
