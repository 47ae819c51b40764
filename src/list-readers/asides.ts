// What a lesson has around its words: examples, grammar, exercises and tips.
import { plain } from '../lists/names';
import { filledCells, firstCell, type Row } from '../lists/rows';
import { LIKELY, type Judge } from './judge';
import { BULLET, share, wordCount } from './shape';

const ASIDE =
  /\b(ex[ae]mpl[eo]|ejemplo|beispiel\w*|esempi|note|nota|notiz\w*|remarque|tipp?|astuce|consejo|dica|gramm?[aá]\w+|exerci[sc]\w+|ejercicio|ubung\w*|homework|devoir|instruc\w+|usage|how to|contents|sommaire|summary|reference|resource|source|see also|link|dialog\w*)s?\b|امثلة|تمارين|قواعد|ملاحظات|пример|例句/;
const PHRASES =
  /\b(phrase|expres+ion|expressoe|frase|idiom|sentence|satze|saying|redewendung|wendung)(s|es|en)?\b|عبارات/;

export const namesAside = (heading = ''): boolean => ASIDE.test(plain(heading));

/** Where the file itself has marked the parts as something else, to leave them out is an assumption. Otherwise it is asked. */
export const leavesOutAsides = (judge: Judge, areStated: boolean, line: number): boolean =>
  judge.pick(
    [
      { kind: 'asides', score: areStated ? LIKELY : -0.5, value: true },
      { kind: 'no-asides', score: 0, value: false, isAside: true },
    ],
    line,
  );

/** Several words with no clue. An article does not count. */
const isBarePhrase = (row: Row): boolean =>
  filledCells(row).length < 2 &&
  wordCount(
    firstCell(row)
      .replace(BULLET, '')
      .replace(/^\p{Ll}{1,3} /u, ''),
  ) > 1;

export interface Section {
  name: string;
  rows: Row[];
}

/** The sections of phrases that are left out of a list of words, or of words with clues. */
export function asidesAmong<One extends Section>(sections: One[], judge: Judge): One[] {
  const odd = new Set(
    sections.filter(
      ({ name, rows }) =>
        name && share(rows, isBarePhrase) > 0.6 && (namesAside(name) || !PHRASES.test(plain(name))),
    ),
  );
  const [oddRows, others] = [true, false].map((isOdd) =>
    sections.flatMap((section) => (odd.has(section) === isOdd ? section.rows : [])),
  );
  if (!odd.size || others.length < oddRows.length || share(others, isBarePhrase) > 0.1) return [];
  const haveClues = share(others, (row) => filledCells(row).length > 1) > 0.8;
  const areStated = haveClues || [...odd].every(({ name }) => namesAside(name));
  return leavesOutAsides(judge, areStated, oddRows[0].line) ? [...odd] : [];
}
