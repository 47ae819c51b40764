// Marks of a structure that the grammar does not have. A list with one goes to the list readers.
import { filledCells, firstCell, followsGap, type Row } from './rows';
import { BULLET, INSTRUCTION, SECTION, SENTENCE, share, wordCount } from './shape';

/**
 * Anywhere: markup, a marked gap, Anki, GIFT, Quizlet's row end, a drawn line, a heading's colon and a worksheet's box. At the start of a line: a heading,
 * a quiz, a footer and a greeting. Across lines: a bullet under a bullet, and numbers with no sign.
 */
export const FORM_MARK =
  /<[/?!]|<br|\{|\*\S.*\*|\] \w.*\.$|&\w+;|---|==|\t[^\t\n]{0,200};;|: *(_|$)|^ *(#[ #\w]|[[©]|\/\/|"?sep=|answer: \w$|q(uestion)? ?\d*[:.)]|sent from |page \d|(dear|hi|thanks)\b.*,$)|^[-*•] .*\n[ \t]+[-*•◦▪o] |^1 .*\n2 .*\n3 /im;

/** Signs that may part a word from its clue, and a change of script. A comma with a space is none. */
const SEPARATOR =
  /[;:=|~\\@>→⇒•·：，；،–—…]|,\S|([ #-&*-.^])\1| [-[]|- |([?؟]| \(\S+\)) \S|\d\. |^(?=.*\p{sc=Latin}).*(?!\p{sc=Latin})\p{L}/u;

export const holdSeparators = (cells: string[]): boolean =>
  share(cells, (cell) => SEPARATOR.test(cell.slice(0, 300).trim().replace(BULLET, ''))) >= 0.4;

/** Whether there is a heading or an instruction. Up to `maxTitles` runs of lines may start with one that stands out. */
export function hasHeading(rows: Row[], maxTitles: number): boolean {
  const texts = rows.map((row) => firstCell(row).slice(0, 200));
  const areSentences = share(texts, (text) => SENTENCE.test(text)) > 0.4;
  const areSpaced = share(rows, (_, at) => followsGap(rows, at)) > 0.5;
  let titles = 0;
  return texts.some((text, at) => {
    if (filledCells(rows[at]).length > 1 || BULLET.test(text)) return false;
    const opens = !at || (!areSpaced && followsGap(rows, at));
    const standsOut = (look: RegExp): boolean => look.test(text) && !look.test(texts[at + 1] ?? text);
    if (opens && [/^\p{Lu}/u, /^\p{Lu}\P{Ll}+$/u].some(standsOut)) titles++;
    return (
      titles > maxTitles ||
      ((at < 3 || opens) && SECTION.test(text)) ||
      (!areSentences && SENTENCE.test(text) && wordCount(text) > 2 && INSTRUCTION.test(text))
    );
  });
}
