// OpenDocument spreadsheets and texts. A cell holds its text as it is shown.
import { LIMITS } from '../../lists/entry';
import type { Block } from './document';
import type { Package } from './package';
import { Budget, type Sheet } from './parts';
import { childAt, elementsOf, findAll, textOf, type XmlNode } from './xml';

const UNSEEN =
  /^(annotation|note|tracked-changes|ruby-text|title|desc|binary-data|table-of-content|sequence-decls)$/;

const times = ({ attributes }: XmlNode, what: string): number =>
  Math.max(1, Number(attributes[`number-${what}-repeated`]) || 1);
const isCollapsed = ({ attributes }: XmlNode): boolean => (attributes.visibility ?? 'visible') !== 'visible';

export class OpenDocument {
  private readonly hiddenStyles: Set<string | undefined>;
  private readonly headingStyles: Set<string | undefined>;
  private readonly boldStyles: Set<string | undefined>;
  private readonly budget = new Budget();

  /** `showsHidden` is asked for each hidden part. */
  constructor(
    private readonly content: XmlNode,
    private readonly showsHidden: () => boolean,
    private readonly file?: Package,
  ) {
    const styles = findAll(content, 'style');
    const named = (test: (style: XmlNode) => boolean): Set<string | undefined> =>
      new Set(styles.filter(test).map(({ attributes }) => attributes.name));
    this.hiddenStyles = named((style) =>
      elementsOf(style).some(({ attributes }) => /^(false|none)$/.test(attributes.display ?? '')),
    );
    this.boldStyles = named((style) =>
      elementsOf(style).some(({ attributes }) => attributes['font-weight'] === 'bold'),
    ).add('Strong_20_Emphasis');
    this.headingStyles = named(({ attributes }) =>
      /^(Sub)?title$/i.test(attributes['parent-style-name'] ?? ''),
    )
      .add('Title')
      .add('Subtitle');
  }

  get isSpreadsheet(): boolean {
    return !!childAt(this.content, 'body', 'spreadsheet');
  }

  sheets(readsHidden: boolean): Sheet[] {
    return findAll(childAt(this.content, 'body'), 'table').map((table) =>
      this.isHidden(table) && !readsHidden
        ? { name: table.attributes.name ?? '', rows: [], hiddenLines: [], errorLines: [], isHidden: true }
        : this.sheetOf(table, readsHidden),
    );
  }

  blocks(parent = childAt(this.content, 'body', 'text'), depth = 0): Block[] {
    return elementsOf(parent).flatMap((node): Block | Block[] => {
      if (UNSEEN.test(node.name) || (this.isHidden(node) && !this.showsHidden())) return [];
      if (node.name === 'table') return { rows: this.sheetOf(node, true).rows };
      if (node.name !== 'p' && node.name !== 'h')
        return this.blocks(node, depth + Number(node.name === 'list'));
      const isHeading = node.name === 'h' || this.headingStyles.has(node.attributes['style-name']);
      const [text, [first]] = [textOf(node, this.shown), node.children];
      const bold =
        typeof first === 'object' && this.boldStyles.has(first.attributes['style-name'] ?? '')
          ? textOf(first, this.shown).length
          : 0;
      return {
        text,
        bold: text.slice(bold).trim() ? bold : 0,
        kind: isHeading ? 'heading' : depth > 1 ? 'subitem' : depth ? 'item' : undefined,
      };
    });
  }

  private isHidden({ attributes }: XmlNode): boolean {
    return attributes.display === 'none' || this.hiddenStyles.has(attributes['style-name'] ?? '');
  }

  private readonly shown = (node: XmlNode): string | undefined => {
    if (UNSEEN.test(node.name) || (this.isHidden(node) && !this.showsHidden())) return '';
    if (node.name === 's') return ' '.repeat(Math.min(Math.max(Number(node.attributes.c) || 1, 1), 4));
    if (node.name === 'p' || node.name === 'h') return `\n${textOf(node, this.shown)}`;
    return node.name === 'tab' ? '\t' : node.name === 'line-break' ? '\n' : undefined;
  };

  private sheetOf(table: XmlNode, readsHidden: boolean): Sheet {
    const sheet: Sheet = { name: table.attributes.name ?? '', rows: [], hiddenLines: [], errorLines: [] };
    const hiddenColumns = new Uint8Array(LIMITS.columns);
    let [line, column] = [1, 0];
    for (const node of findAll(table, 'table-column', 'table-row'))
      if (node.name === 'table-column')
        hiddenColumns.fill(Number(isCollapsed(node)), column, (column += times(node, 'columns')));

    for (const row of findAll(table, 'table-row')) {
      const cells: string[] = [];
      column = 0;
      for (const cell of elementsOf(row)) {
        const text = cell.name === 'table-cell' ? textOf(cell, this.shown).trim() : '';
        const end = column + times(cell, 'columns');
        for (; text && column < end && cells.length <= LIMITS.columns; column++) {
          const isHidden = !readsHidden && (isCollapsed(row) || hiddenColumns[column]);
          const lines = isHidden
            ? sheet.hiddenLines
            : cell.attributes['value-type'] === 'error'
              ? sheet.errorLines
              : undefined;
          if (!lines) cells[Math.min(column, LIMITS.columns)] = text;
          else if (lines.at(-1) !== line) lines.push(line);
          if (column > LIMITS.columns) break;
        }
        column = end;
      }
      const image = cells.length ? this.file?.picture(findAll(row, 'image')[0]?.attributes.href) : undefined;
      for (let copy = 0; cells.length && copy < times(row, 'rows'); copy++)
        this.budget.addRow(sheet.rows, { line: line + copy, cells, image });
      line += times(row, 'rows');
    }
    return sheet;
  }
}
