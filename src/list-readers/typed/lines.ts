// The lines of a typed text, each with its depth in the text's outline.
import { headingOf } from '../headings';
import { BULLET, countsOf, SAMPLE_LINES } from '../shape';

export interface TypedLine {
  /** Its place among all lines, from 0. */
  at: number;
  /** Without its marks, its bullet and its label. */
  text: string;
  /** A line belongs to the last one above it that is less deep. Headings have the depths 1 to 6. */
  depth: number;
  isBullet: boolean;
  followsGap: boolean;
  /** What starts many lines alike, as `Meaning:` does. */
  label?: string;
}

/** The depth of a bold line, and of a few words before a colon. */
export const LEAD = 7;
export const PLAIN = 10;

const HEADING = /^ ?(#{1,6}) +(.+)/;
const LEAD_LINE = /^(?:(\*\*[^*]{1,200}\*\*(?: [([/][^*]{1,60}[)\]/])?):?|([^:\t]{1,40}):)$/;
/** An empty line, or one that is drawn. */
const GAP = /^\s*$|^[-=*_]{3}/;
const QUOTED = /^(?:>+ ?|[:~] +)/;
/** `**Meaning**: ` or `Q2. `. */
const LABEL =
  /^\**(\p{L}[\p{L}\p{M}_ ]{0,24}?(?:\(\p{L}{2,9}\))?)(?: ?\d{1,3})?\**(?: ?:\**\s+|：\**\s*|(?<=^[QA] ?\d*)[:.)]\s*)(?=\S)/u;

export const isHeading = ({ depth }: TypedLine): boolean => depth < LEAD;

/** Its label says that it is the teacher's own, as `Notes:` does. It is never a clue. */
export const isRemark = ({ label = '' }: TypedLine): boolean =>
  headingOf(label) === '-' || /^(note|name|teacher|by|for|who)$/i.test(label);

/** `1. **Agenda** <a name="agenda"></a>` is the word Agenda. */
const wordIn = (heading: string): string =>
  heading
    .replace(/<a [^<>]*><\/a>|\*\*/g, '')
    .replace(BULLET, '')
    .trim();

function lineOf(typed: string, at: number, followsGap: boolean): TypedLine {
  const indent = /^\s*/.exec(typed)![0].replaceAll('\t', '    ').length;
  const isBullet = BULLET.test(typed) && !QUOTED.test(typed.trim());
  const bare = typed.replace(isBullet ? BULLET : '', '').trim();
  const line = { at, isBullet, followsGap };
  const [, marks, heading] = HEADING.exec(typed) ?? [];
  if (heading) return { ...line, text: wordIn(heading), depth: marks.length };
  const lead = indent < 2 && !isBullet && LEAD_LINE.exec(bare)?.slice(1).find(Boolean);
  if (lead) return { ...line, text: wordIn(lead).replace(/:$/, ''), depth: LEAD };
  const depth = PLAIN + 4 * (indent >> 1) + (QUOTED.test(bare) ? 2 : Number(isBullet));
  return { ...line, text: bare.replace(QUOTED, ''), depth };
}

/** The lines that hold a letter or a digit. */
export function typedLines(all: string[]): TypedLine[] {
  let followsGap = true;
  const lines = all.flatMap((typed, at) => {
    const line = /[\p{L}\p{Nd}]/u.test(typed) && lineOf(typed.slice(0, 5000), at, followsGap);
    followsGap = !line && (followsGap || GAP.test(typed));
    return line || [];
  });
  // A heading such as “Meaning” is the label of the line under it.
  const labelAbove = (line?: TypedLine): string =>
    line && line.depth <= LEAD && headingOf(line.text) === 'clue' ? line.text : '';
  const labels = lines.map((line, at) =>
    isHeading(line) ? '' : (LABEL.exec(line.text)?.[1] ?? labelAbove(lines[at - 1])),
  );
  const counts = countsOf(labels);
  return lines.map((line, at) => {
    const label = labels[at];
    if (!label || (counts.get(label)! < 3 && !/^(q|a|question|answer)$/i.test(label))) return line;
    return { ...line, label, text: line.text.replace(LABEL, ''), depth: line.depth + 2 };
  });
}

export const sampleOf = (text: string): TypedLine[] => typedLines(text.split('\n', SAMPLE_LINES));
