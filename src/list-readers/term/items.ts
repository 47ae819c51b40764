// The lines of a term's file, without their marks and before their roles are known.
import { BULLET } from '../shape';
import { isDate } from './names';
import type { TermLine } from './tables';
import { SIGN_BULLET } from './words';

export interface Item {
  line: number;
  text: string;
  /** A `part` heads some of a list's words. An `aside` is stated to be no word, and a `remark` only looks so. */
  role: 'term' | 'week' | 'group' | 'part' | 'title' | 'holiday' | 'aside' | 'remark' | 'words';
  isBullet: boolean;
  /** It is a heading by its style, or ends in a colon. */
  isMarked: boolean;
  followsGap: boolean;
  /** A table has said what it is. */
  isStated: boolean;
}

const HEADING_MARKS =
  /^(?:#+|%) +|^[=*_~–—-]{2,40} *(?=[\p{L}\d])|(?<=[\p{L}\d).!:]) *[=*_~–—-]{2,40}$|^\[(?=.*\]$)|(?<=^\[.*)\]$/gu;

const FRAMED = /^([-–—*~]) ?(\p{L}.{0,80}?) ?\1$/u;
const BOLD = /(?<!\*)\*\*([^*]{1,200})\*\*(?: (?=[ ,]))?/g;
/** A bold word, and then its meaning with no separator. */
const BOLD_WORD = /(?<=^(?:\S{1,3} )?)\*\*([^*]{0,80}\p{L})\*\* +(?=\p{L}[^\s,]* \S+ \S)/u;

export function itemsOf(lines: TermLine[]): Item[] {
  return lines.flatMap(({ line, text: given, role }, at) => {
    const typed = given
      .trim()
      .replace(/[\u00a0\u202f]/g, ' ')
      .replace(/\s{2,}/g, (gap) => (gap.includes('\t') ? '\t' : '  '));
    if (!role && !/[\p{L}\p{Nd}★⭐]/u.test(typed)) return [];
    const bare = typed
      .replace(BOLD_WORD, '$1\t')
      .replace(BOLD, '$1')
      .replace(HEADING_MARKS, '')
      .replace(FRAMED, '$2');
    const text = bare.replace(/ ?[:：]$/, '');
    // “3. May” is no date between the second word and the fourth.
    const isCounted = [-1, 1].some((step) => parseInt(lines[at + step]?.text) === parseInt(text) + step);
    const isBullet = SIGN_BULLET.test(text) || (BULLET.test(text) && (isCounted || !isDate(text)));
    return {
      line,
      text,
      role: role ?? 'words',
      isBullet,
      isMarked: text !== bare || FRAMED.test(typed) || /^(#+ |[=[]|--|\*\*[^*]+\*\*$)/.test(typed),
      followsGap: at > 0 && line > lines[at - 1].line + 1,
      isStated: !!role,
    };
  });
}

export const isOpen = ({ role, isStated }: Item): boolean => role === 'words' && !isStated;

export const isWeek = ({ role }: Item): boolean => role === 'week';
