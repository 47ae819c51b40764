// Whether a reading looks like a word list. It judges the result alone, and not how it came about.
import type { Draft } from '../lists/entry';
import { headingStrength } from './headings';
import {
  CAPITAL,
  mostly,
  SMALL,
  distinct,
  INSTRUCTION,
  isSectionName,
  meanWords,
  SAMPLE_ROWS,
  SENTENCE,
  share,
  wordCount,
} from './shape';

export interface WarningSign {
  code:
    'long-answers' | 'many-repeats' | 'many-categories' | 'marked-answers' | 'odd-row' | 'unclear-columns';
  line: number;
}

const SEPARATOR = /\t|\||\S [-–—=→;] \S|\S: \S|::|=>|\p{L}[=:@#,;]\p{L}|[^:/]\/\//u;
/** A word and its translation that nothing has parted. */
const TWO_SCRIPTS =
  /\p{sc=Latin}{2}\S* +(?!\p{sc=Latin})\p{L}|(?!\p{sc=Latin})\p{L}\S* +\p{sc=Latin}{2}|[\p{sc=Latin}\p{sc=Cyrl}]{3} ?\p{sc=Han}/u;
/** Or a gap. */
const MARKUP = /<\/\w|\*\*|\]\(|^#+ |___|^\s*[-*•] /;

/** A first row whose cells name columns. */
function isHeaderLike([first, ...rest]: Draft[]): boolean {
  const namesColumns = (draft: Draft): boolean =>
    [draft.answer, draft.clue].every((cell = '') => headingStrength(cell) >= 1 || isSectionName(cell));
  const isTitled =
    CAPITAL.test(first.answer!) &&
    mostly(
      rest.map(({ answer }) => answer!),
      SMALL,
    ) &&
    headingStrength(first.answer!) > 1;
  return isTitled || (rest.length > 1 && namesColumns(first) && !namesColumns(rest[0]));
}

/** A heading or an instruction among words. */
function strayIn(drafts: Draft[], answers: string[]): Draft | undefined {
  const areWords = meanWords(answers) < 3;
  const isStray = (text: string): boolean =>
    isSectionName(text) ||
    /[:：]$|^#+ ?\p{L}/u.test(text) ||
    (areWords && wordCount(text) > 3 && SENTENCE.test(text) && INSTRUCTION.test(text));
  return share(answers, isStray) < 0.5
    ? drafts.find(({ clue }, at) => !clue?.trim() && isStray(answers[at]))
    : undefined;
}

/** Under a header, the file has stated what its cells are, however they look. */
export function warningSigns(all: Draft[], hasHeader: boolean): WarningSign[] {
  const drafts = all.slice(0, 2 * SAMPLE_ROWS).filter(({ answer }) => answer?.trim());
  if (!drafts.length) return [{ code: 'odd-row', line: 1 }];
  const cells = (name: 'answer' | 'clue' | 'category'): string[] =>
    drafts.flatMap((draft) => draft[name]?.trim().slice(0, 500) || []);
  const [answers, clues, categories] = [cells('answer'), cells('clue'), cells('category')];
  const [count, { line }, length] = [drafts.length, drafts[0], meanWords(answers)];
  const areShort = (texts: string[]): boolean => texts.length > count / 2 && meanWords(texts) < 1.5;
  const areSentences =
    (!hasHeader || count > 3) &&
    (length > 4 || (length > 2.5 && share(answers, (answer) => /[.?]$|___/.test(answer)) > 0.7));
  const isOneLine = count > 1 && drafts.at(-1)!.line === line;
  // Beside a clue, a separator says that the line was cut in the wrong place only where nearly every answer has one.
  const areMiscut =
    count > 3 && share(answers, (answer) => SEPARATOR.test(answer.replaceAll(',', ' '))) > 0.9;
  // The next cell's label, as in `"cat". FR`.
  const endAlike = [answers, clues].some(
    (texts) =>
      texts.length > 5 &&
      distinct(texts.map((text, at) => /[.,;] \p{Lu}\S*$/u.exec(text)?.[0] ?? `${at}`)) === 1,
  );
  const marked = drafts.filter(
    ({ clue }, at) =>
      endAlike ||
      (count > 5 && !clue && /\S  +\S/.test(answers[at])) ||
      MARKUP.test(answers[at]) ||
      ((areMiscut || (!clue && !isOneLine)) && SEPARATOR.test(answers[at])) ||
      (!clue && TWO_SCRIPTS.test(answers[at].slice(0, 100))),
  );
  const haveSomeClues = !hasHeader && clues.length > count * 0.1 && clues.length < count * 0.6;
  // Words, with their meanings or examples on lines of their own.
  const areMixed =
    !clues.length &&
    share(answers, (answer) => wordCount(answer) < 3) > 0.15 &&
    share(answers, (answer) => wordCount(answer) > 4 && SENTENCE.test(answer)) > 0.3;
  const losesRows =
    share(all.slice(0, 2 * SAMPLE_ROWS), ({ answer, clue }) => clue?.trim() && !answer?.trim()) > 0.25;
  const stray = strayIn(drafts, answers);
  const signs: (WarningSign | false | undefined)[] = [
    (length > 15 ||
      (areSentences &&
        (areShort(clues) ||
          (!clues.length && areShort(categories) && distinct(categories) > count / 5)))) && {
      code: 'long-answers',
      line,
    },
    count > 3 &&
      (distinct(answers) === 1 ||
        (!hasHeader && distinct(answers) < count / 10 && !mostly(clues, /__|…|\.{3}|[?？؟]$/)) ||
        distinct(drafts.map(({ answer, clue, category }) => [answer, clue, category].join('\n'))) <
          count * 0.7) && { code: 'many-repeats', line },
    !hasHeader && count > 7 && distinct(categories) > count * 0.6 && { code: 'many-categories', line },
    (!hasHeader || marked.every(({ clue }) => !clue)) &&
      marked.length > count * 0.25 && { code: 'marked-answers', line: marked[0].line },
    count > 7 && (haveSomeClues || areMixed || losesRows) && { code: 'unclear-columns', line },
    !hasHeader && isHeaderLike(drafts)
      ? { code: 'odd-row', line }
      : stray && { code: 'odd-row', line: stray.line },
  ];
  return signs.filter((sign) => !!sign);
}
