// A reversed word is an entry of its own, after the list's. Each language has a list with its own alphabet.
import { alphabetOf } from '../../../letters/alphabet';
import { lettersOf } from '../../../letters/graphemes';
import { languageTag, primaryLanguage } from '../../../letters/language';
import { LIMITS, type Entry } from '../../../lists/entry';
import { meaningsOf, withoutBrackets } from '../../../words/translation';
import type { ListEntry, WordList } from '../../../words/word-list';
import type { Change, FillBlanksContext } from '../context';

export interface DirectionSettings {
  direction?: 'forward' | 'reverse' | 'both';
  clueLang?: string;
}

/** "big, large (adj.)" asks for "big", and takes "large" too. A clue with a gap cannot be asked for. */
export function reversed(
  { answer: word, clue = '', note, category, image }: Entry,
  origin: number,
): ListEntry | [] {
  const [answer, ...others] = meaningsOf(clue, word);
  const isPlayable = /[\p{L}\p{Nd}]/u.test(answer ?? '') && lettersOf(answer).length <= LIMITS.letters;
  if (!isPlayable || clue.includes('__')) return [];
  return {
    answer,
    clue: note ? `${word} (${note})` : word,
    also: [...new Set([...others, withoutBrackets(clue), clue])].filter((text) => text !== answer),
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
  // Where words are asked both ways, a note says which language is wanted.
  const labelled = (entries: ListEntry[], wanted: string): ListEntry[] => {
    const name =
      direction === 'both' &&
      clueLang &&
      new Intl.DisplayNames(wanted, { type: 'language' }).of(primaryLanguage(wanted));
    return name
      ? entries.map((entry) => ({ ...entry, note: entry.note ? `${name}, ${entry.note}` : name }))
      : entries;
  };
  const both = {
    entries: [...labelled(list.entries, lang), ...labelled(turned, otherLang)],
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
