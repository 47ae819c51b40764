// A Markdown text with tables, as the paragraphs and tables of a document. Each line stays one line.
import { LIMITS } from '../lists/entry';
import { ListError } from '../lists/refusal';
import { addRow, type Row } from '../lists/rows';
import { columnValues } from './column-values';
import type { Block } from './formats/document';
import { plainText } from './formats/html';
import { headingStrength } from './headings';
import { distinct, SAMPLE_ROWS, scriptOf, share } from './shape';
import type { MarkedRow } from './shown';

/** The line under a table's header. */
const RULE = /^ *\|? *:?-+:? *(\| *:?-+:? *)+\|? *$|^ *\| *:?-+:? *\| *$/;

/** A table's end tag is often forgotten. */
const HTML_TABLE = /<table\b[^<>]*>[^]*?(?:<\/table>|(?=<table\b|<h[1-6]\b|\n#{1,6} )|$)/gi;
const HTML_HEADING = /<h[1-6]\b[^<>]*>((?:(?!<h[1-6]\b)[^]){1,500}?)<\/h[1-6]>/gi;

/** Markdown may have HTML in it, but never a whole page's tags. */
export function hasMarkdownTable(text: string): boolean {
  const sample = text.slice(0, 100_000);
  if (/<(!doctype|html|head|body|form|script)\b[^<>]*>\s*</i.test(sample)) return false;
  return (
    (/^\s{0,20}<table\b[^<>]*>\s*</im.test(sample) && /<\/td>/i.test(sample)) ||
    sample.split('\n').some((line) => line.length < 2000 && RULE.test(line))
  );
}

function htmlRows(table: string): Row[] {
  const rows: Row[] = [];
  let line = 1;
  for (const html of table.split(/(?=<tr\b)/i)) {
    const cells = html
      .split(/(?=<t[dh]\b)/i, LIMITS.columns + 2)
      .slice(1)
      .map((cell) => plainText(cell).trim());
    const row: MarkedRow = {
      line,
      cells,
      kind: /<td\b/i.test(html) || cells.length < 2 ? undefined : 'header',
    };
    addRow(rows, row);
    line += lineEndsOf(html).length;
  }
  return rows;
}

const FRONT_MATTER = /^---\n(?:[\w -].{0,500}\n){1,40}?---\n/;

const COMMENT = /^\[[^[\]\n]{1,40}\]: (https?:|#|<>).*|^<!--(?:(?!<!--)[^]){1,2000}?--> *$/gm;

const lineEndsOf = (text: string): string => text.replace(/[^\n]+/g, '');

/** What a page does not show becomes empty lines: its settings for a site generator, and its comments. */
export const withoutUnseen = (text: string): string =>
  text
    .replace(FRONT_MATTER, (found) =>
      /^(title|layout|tags|author|date|aliases|created):/m.test(found) ||
      (/^(Title|Tags|Author|Date|Source):/m.test(found) && text.length > 2 * found.length)
        ? lineEndsOf(found)
        : found,
    )
    .replace(COMMENT, lineEndsOf);

/** Markdown has no table without a header, so people put their first entry there. In two scripts, that shows. */
function isEntry(header: Row, rows: Row[]): boolean {
  const columns = [...columnValues(rows.slice(0, SAMPLE_ROWS))];
  const scripts = columns.map(([at]) => scriptOf(header.cells[at] ?? ''));
  return (
    distinct(scripts.map(String)) > 1 &&
    !header.cells.some(headingStrength) &&
    columns.every(([, texts], at) => share(texts, (text) => scriptOf(text) === scripts[at]) > 0.8)
  );
}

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

function blocksOf(text: string): Block[] {
  const lines = text
    .replace(HTML_HEADING, (html, name: string) => `# ${plainText(name).trim()}${lineEndsOf(html)}`)
    .split('\n');
  const blocks: Block[] = [];
  for (let at = 0; at < lines.length; at++) {
    const hasRule = lines[at].includes('|') && RULE.test(lines[at + 1] ?? '');
    // People forget the rule.
    const hasBars = [0, 1].every((step) => /^ *\|.*\|.*\|/.test(lines[at + step] ?? ''));
    // A line with no bar does not end the list.
    const goesOn = 'rows' in (blocks.at(-2) ?? {}) && !!lines[at - 1].trim() && lines[at].includes('|');
    if (!hasRule && !hasBars && !goesOn) {
      const [, heading] = /^#{1,6} +(.*)/.exec(lines[at]) ?? [];
      const isDrawn = /^ *[-*_=]{3,} *$/.test(lines[at]);
      blocks.push(
        heading ? { text: heading.replaceAll('*', ''), kind: 'heading' } : { text: isDrawn ? '' : lines[at] },
      );
      continue;
    }
    const header: MarkedRow = {
      line: 1,
      cells: cellsOf(lines[at].replace(/[*`]|<\/?span>/g, '')),
      kind: hasRule ? 'header' : undefined,
    };
    const rows: Row[] = [header];
    for (const start = hasRule ? at++ : at; lines[at + 1]?.includes('|'); at++)
      rows.push({ line: at - start + 2, cells: cellsOf(lines[at + 1]) });
    if (hasRule && isEntry(header, rows.slice(1))) header.kind = 'word';
    blocks.push({ rows: rows.filter(({ cells }) => cells.some(Boolean)) });
  }
  return blocks;
}

export function markdownBlocks(text: string): Block[] {
  const tables = text.match(HTML_TABLE) ?? [];
  if (tables.length > LIMITS.entries) throw new ListError('list-too-long');
  return text.split(HTML_TABLE).flatMap((between, at): Block[] => {
    // A table's first and last lines are its own.
    const [from, to] = [at && /^ *\n/.test(between) ? 1 : 0, /(^|\n) *$/.test(between) ? -1 : undefined];
    const blocks = blocksOf(between).slice(from, to);
    if (at === tables.length) return blocks;
    const rows = htmlRows(tables[at]);
    const linesLeft = tables[at].split('\n').slice(rows.at(-1)?.line ?? 0);
    return [...blocks, { rows }, ...linesLeft.map(() => ({ text: '' }))];
  });
}
