// Entries in which each line says what it is: `Word:` and `Meaning:`, `Front:` and `Back:`, or `Q:` and `A:`.
import { extraNamed, headingOf } from '../headings';
import type { Judge } from '../judge';
import { countsOf, distinct, share } from '../shape';
import { isHeading, isRemark, sampleOf, typedLines, type TypedLine } from './lines';

const roleOf = ({ label = '' }: TypedLine): string | undefined =>
  /^a$/i.test(label) ? 'answer' : label && headingOf(label);

type Side = (line: TypedLine) => boolean;

/** Which lines are the words, and which their clues. Labels that say neither are taken in their order. */
function sidesOf(lines: TypedLine[]): [Side, Side] | undefined {
  const labelled = lines.filter(({ label }) => label);
  const counts = countsOf(labelled.map(({ label }) => label!));
  const named =
    (role: string): Side =>
    (line) =>
      roleOf(line) === role;
  const usual = labelled.filter(({ label }) => counts.get(label!)! > 0.7 * Math.max(...counts.values()));
  const hasWords = usual.some(named('answer'));
  // Where other lines differ from entry to entry, they are the words.
  const others = lines.flatMap(({ label, text }) => (label ? [] : text.replace(/\d+/g, '')));
  if (
    labelled.length < lines.length / 3 ||
    (!hasWords && distinct(others) > counts.get(usual[0].label!)! / 2)
  )
    return undefined;
  const isWord: Side = hasWords ? named('answer') : ({ label }) => label === usual[0].label;
  const next = usual.find(
    (line) => !isWord(line) && !isRemark(line) && !/^(note|category)$/.test(roleOf(line) ?? ''),
  );
  if (!next) return hasWords && usual.some(isRemark) ? [isWord, () => false] : undefined;
  const isClue: Side = labelled.some(named('clue')) ? named('clue') : ({ label }) => label === next.label;
  const sides = labelled.filter((line) => isWord(line) || isClue(line)).map(isWord);
  const takeTurns = share(sides, (side, at) => side !== sides[at - 1]) > 0.8;
  return takeTurns && (hasWords || sides.length > 7) ? [isWord, isClue] : undefined;
}

/** Each entry as one line with a tab, or nothing where the text has no such entries. */
export function withLabelledJoined(text: string, judge: Judge): string | undefined {
  const sample = sampleOf(text);
  const sides = sample.length ? sidesOf(sample) : undefined;
  if (!sides) return undefined;
  const given = text.split('\n');
  const lines = typedLines(given);
  const first = sides.findIndex((isSide) => isSide(lines.find((line) => sides.some((one) => one(line)))!));
  const entries: { at: number; cells: string[] }[] = [];
  const joined = given.map(() => '');
  for (const line of lines) {
    const side = sides.findIndex((isSide) => isSide(line));
    if (side === first) entries.push({ at: line.at, cells: ['', ''] });
    const cells = entries.at(-1)?.cells;
    if (side >= 0 && !cells![side]) cells![side] = line.text.replaceAll('\t', ' ');
    else if (cells?.length === 2 && extraNamed(line.label) === 'sentence')
      cells.push(line.text.replaceAll('\t', ' '));
    else if (isHeading(line) && !/\d$/.test(line.text)) joined[line.at] = given[line.at];
    else judge.report('prose', { line: line.at + 1, cells: [given[line.at]] });
  }
  for (const { at, cells } of entries) joined[at] = cells.join('\t');
  return joined.join('\n');
}
