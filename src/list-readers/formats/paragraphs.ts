// A document's paragraphs, and whether they are a list or the text around one.
import { namesAside } from '../asides';
import { Judge } from '../judge';
import { meanWords, runsOf, share, wordCount } from '../shape';
import { splittingsOf } from '../splittings';
import { weekIn } from '../term/names';
import { readLines } from '../text';

export interface Paragraph {
  text: string;
  kind?: 'heading' | 'item' | 'subitem';
  /** The length of a bold start, where the rest is not bold. */
  bold?: number;
}

const MARKS = { heading: '# ', item: '• ', subitem: '  • ' };

/** Paragraphs are read as the text that a teacher would have typed. */
export function typed({ text, kind, bold }: Paragraph, marksBold: boolean): string {
  // A spelling pattern may be bold inside its word.
  const endsWord = !!bold && !/^\p{L}{2}$/u.test(text.slice(bold - 1, bold + 1));
  const line =
    endsWord && marksBold && kind !== 'heading'
      ? `**${text.slice(0, bold).trim()}** ${text.slice(bold)}`
      : text;
  return text.trim() && kind ? MARKS[kind] + line.replaceAll('\n', ' ') : line;
}

export function typedText(run: Paragraph[]): string {
  const marksBold =
    run.filter(({ text }) => weekIn(text)?.series === 0).length > 1 ||
    run.filter(({ bold }) => bold).length >= run.filter(({ text }) => text.trim()).length / 2;
  return run.map((paragraph) => typed(paragraph, marksBold)).join('\n');
}

/** Beside a table, text is a list only where it plainly is one. */
export function isList(run: Paragraph[]): boolean {
  const lines = run.filter(({ text, kind }) => text.trim() && kind !== 'heading');
  const hasColumns = (): boolean =>
    splittingsOf(lines.map(({ text }) => text).join('\n')).some(({ score }) => score > 3);
  const isBlank = ({ text }: Paragraph): boolean => text.includes('___');
  return (
    lines.length > 1 &&
    !lines.some(isBlank) &&
    // A table of contents.
    share(lines, ({ text }) => /\[\[|\]\((#|[^()]{1,200}\.md)/.test(text)) < 0.5 &&
    (hasColumns() ||
      ((lines.length > 2 || lines.every(({ kind }) => kind)) &&
        share(lines, ({ text }) => wordCount(text) < 3) > 0.8))
  );
}

/** Short words that each have a clue, under no heading such as “Grammar”, and read with no doubt. */
export function isWordList(text: string, run: Paragraph[]): boolean {
  const { drafts, problems } = readLines(text, {}, new Judge());
  return (
    !run.some(
      ({ kind, text }) => (kind === 'heading' || /:\**$/.test(text.trim().slice(-3))) && namesAside(text),
    ) &&
    !problems.some(({ code }) => code === 'ambiguous') &&
    (share(drafts, ({ clue }) => clue) > 0.8 ||
      share(drafts, ({ answer = '' }) => wordCount(answer) < 3) > 0.8) &&
    meanWords(drafts.map(({ answer = '' }) => answer)) < 4
  );
}

/** The last line before a table may be its name. */
export function titleIn(run: Paragraph[]): Paragraph | undefined {
  const filled = run.filter(({ text }) => text.trim());
  const last = filled.findLast(({ kind }) => kind === 'heading') ?? filled.at(-1);
  const isTitle =
    last &&
    (last.kind === 'heading' ||
      (!isList(run) && wordCount(last.text) <= 6 && !/[.!?]$|___|\]\(/.test(last.text)));
  return isTitle ? last : undefined;
}

/** The paragraphs from each heading up to the next. */
export const sectionsOf = (run: Paragraph[]): Paragraph[][] => runsOf(run, ({ kind }) => kind === 'heading');
