// Single entries that are unlike the rest of their list. The reading may be right as a whole, and these still be no words.
import type { Draft } from '../lists/entry';
import { byFrequency, CAPITAL, meanWords, SAMPLE_ROWS, scriptOf, share, wordCount } from './shape';

/** A bullet, a heading's or a comment's mark, markup or an address. */
const LEFT_OVER =
  /^([-*•>] |-\p{L}+ |‘(?!.*’)|[#!%]+ ?\p{L}|\/\/|\[[ x]\])|\*\*|\w_\(| _\(|<\/\w|^<\w+>\p{L}|\]\(|https?:\/\/|www\.|\*\p{L}?\*/u;
const SEPARATOR = /\t|\||\p{L} [-–—=→] \p{L}|\p{L}: \p{L}|=>/u;

const isCut = (text: string): boolean =>
  text.split(/[(（[]/).length !== text.split(/[)）\]]/).length || text.split('"').length % 2 === 0;

/** More than this share is worth a look, and fewer are seen in the table. */
const FEW = 0.02;
const MAX_ENTRIES = 2000;

/** A few rows in capitals, after an empty line at the end of a list in small letters, such as a total or pupils' names. */
function appendedRows(drafts: Draft[]): Draft[] {
  const start = drafts.findLastIndex(({ line }, at) => at > 0 && line > drafts[at - 1].line + 1);
  const capitals = (some: Draft[]): number => share(some, ({ answer }) => CAPITAL.test(answer!));
  const [list, rest] = [drafts.slice(0, start), drafts.slice(start)];
  const isAppended =
    start > Math.max(2, rest.length) &&
    capitals(list) < 0.2 &&
    capitals(rest) === 1 &&
    list.every(({ line }, at) => at < 2 || line <= list[at - 1].line + 1);
  return isAppended ? rest : [];
}

/** The odd entries, where they are more than a few. Under a header, the file has stated that its rows are entries. */
export function oddEntries(all: Draft[], hasHeader: boolean): Draft[] {
  const drafts = all.slice(0, MAX_ENTRIES).filter(({ answer }) => answer?.trim());
  const textOf = ({ answer }: Draft): string => answer!.trim().slice(0, 300);
  const clued = drafts.filter(({ clue }) => clue?.trim());
  const haveClues = clued.length >= 0.6 * drafts.length;
  const usual = (haveClues ? clued : drafts).slice(0, SAMPLE_ROWS).map(textOf);
  const length = meanWords(usual);
  const [[script, inScript] = []] = byFrequency(usual.map((text) => scriptOf(text) ?? ''));
  const isForeign = (text: string): boolean =>
    inScript! > 0.7 * usual.length && !/^[A-Z]{2}/.test(text) && (scriptOf(text) ?? script) !== script;
  function isOdd(draft: Draft): boolean {
    const text = textOf(draft);
    if (LEFT_OVER.test(text) || isForeign(text)) return true;
    if (draft.clue?.trim()) return !hasHeader && isCut(text);
    const isLong = wordCount(text) > Math.max(3, (haveClues ? 2 : 4) * length);
    return (
      isLong || isCut(text) || SEPARATOR.test(text) || (!hasHeader && clued.length > 0.8 * drafts.length)
    );
  }
  const appended = new Set(appendedRows(drafts));
  const areComparable = drafts.length > 7 && drafts[0].line < drafts.at(-1)!.line;
  const odd = drafts.filter((draft) => appended.has(draft) || (areComparable && isOdd(draft)));
  return odd.length > FEW * drafts.length ? odd : [];
}
