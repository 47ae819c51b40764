// A Markdown text with tables, as the paragraphs and tables of a document. Each line stays one line.
import type { Row } from '../lists/rows';
import type { Block } from './formats/document';
import type { MarkedRow } from './shown';

/** The line under a table's header. */
const RULE = /^ *\|? *:?-+:? *(\| *:?-+:? *)+\|? *$|^ *\| *:?-+:? *\| *$/;

export const hasMarkdownTable = (text: string): boolean =>
  text
    .slice(0, 100_000)
    .split('\n')
    .some((line) => line.length < 2000 && RULE.test(line));

const FRONT_MATTER = /^---\n(?:[\w -].{0,500}\n){1,40}?---\n/;

/** A page's settings, which a site generator reads, become empty lines. */
export const withoutFrontMatter = (text: string): string =>
  text.replace(FRONT_MATTER, (found) =>
    /^(title|layout|tags):/m.test(found) ? found.replace(/.+/g, '') : found,
  );

const cellsOf = (line: string): string[] =>
  line
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/)
    .map((cell) =>
      cell
        .replaceAll('\\|', '|')
        .replace(/<br ?\/?>/gi, ' ')
        .trim(),
    );

export function markdownBlocks(text: string): Block[] {
  const lines = text.split('\n');
  const blocks: Block[] = [];
  for (let at = 0; at < lines.length; at++) {
    if (!lines[at].includes('|') || !RULE.test(lines[at + 1] ?? '')) {
      const [, heading] = /^#{1,6} +(.*)/.exec(lines[at]) ?? [];
      const isDrawn = /^ *[-*_=]{3,} *$/.test(lines[at]);
      blocks.push(
        heading ? { text: heading.replaceAll('*', ''), kind: 'heading' } : { text: isDrawn ? '' : lines[at] },
      );
      continue;
    }
    const header: MarkedRow = { line: 1, cells: cellsOf(lines[at].replace(/[*`]/g, '')), kind: 'header' };
    const rows: Row[] = [header];
    for (const start = at++; lines[at + 1]?.includes('|'); at++)
      rows.push({ line: at - start + 2, cells: cellsOf(lines[at + 1]) });
    blocks.push({ rows: rows.filter(({ cells }) => cells.some(Boolean)) });
  }
  return blocks;
}
