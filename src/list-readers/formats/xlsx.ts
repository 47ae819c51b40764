import { format } from 'numfmt';
import type { Package } from './package';
import { Budget, type DocumentOptions, type Sheet } from './parts';
import { ImportError } from '../refusal';
import { childAt, elementsOf, findAll, textOf, type XmlNode } from './xml';

/** The formats that a workbook names by number alone. Short dates follow the reader's computer, so they are given as ISO dates. */
const BUILT_IN: Record<string, string | undefined> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  14: 'yyyy-mm-dd',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'yyyy-mm-dd h:mm',
  37: '#,##0;(#,##0)',
  38: '#,##0;(#,##0)',
  39: '#,##0.00;(#,##0.00)',
  40: '#,##0.00;(#,##0.00)',
  45: 'mm:ss',
  46: '[h]:mm:ss',
  47: 'mm:ss.0',
};
const DAYS_FROM_1900_TO_1904 = 1462;

const isOn = (value?: string): boolean => value === '1' || value === 'true';

/** Without the reading aids that Japanese Excel keeps beside a text. */
const stringOf = (node?: XmlNode): string =>
  findAll(node, 't', 'rph')
    .map((part) => (part.name === 't' ? textOf(part) : ''))
    .join('')
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

const columnOf = (place: string): number =>
  [...place.replace(/\d.*/, '').toUpperCase()].reduce(
    (sum, letter) => sum * 26 + letter.charCodeAt(0) - 64,
    0,
  ) - 1;

/** Gives a function that returns a cell's text as Excel shows it. */
function cellReader(book: Package, path: string, workbook: XmlNode): (cell: XmlNode) => string {
  const related = (type: string): XmlNode | undefined => book.xml(book.related(path, type));
  const strings = elementsOf(related('sharedStrings'), 'si').map(stringOf);
  const styles = related('styles');
  const own = new Map(
    findAll(childAt(styles, 'numfmts'), 'numfmt').map(({ attributes }) => [
      attributes.numfmtid,
      attributes.formatcode,
    ]),
  );
  const patterns = elementsOf(childAt(styles, 'cellxfs')).map(
    ({ attributes: { numfmtid: id = '' } }) => own.get(id) ?? BUILT_IN[id],
  );
  const startsIn1904 = isOn(childAt(workbook, 'workbookpr')?.attributes.date1904);

  return (cell) => {
    const { t: type, s: style = '0' } = cell.attributes;
    const value = textOf(childAt(cell, 'v'));
    const pattern = patterns[+style]?.slice(0, 255);
    if (pattern === ';;;') return '';
    if (type === 's' && value && strings[+value] === undefined) throw new ImportError('xlsx-unreadable');
    if (type === 's') return value && strings[+value];
    if (type === 'inlineStr') return stringOf(cell);
    // Excel turns the spelling words "true" and "false" into its own values.
    if (type === 'b') return isOn(value) ? 'TRUE' : 'FALSE';
    if (!value || (type && type !== 'n') || !Number.isFinite(+value)) return value;
    if (!pattern || /^general$/i.test(pattern)) return String(Number((+value).toPrecision(15)));
    const shift = startsIn1904 && /[dy]/i.test(pattern) ? DAYS_FROM_1900_TO_1904 : 0;
    return format(pattern, +value + shift, { throws: false, invalid: value }).trim();
  };
}

/** Each picture goes to the row in which its top corner lies. */
function picturesOf(book: Package, drawing: string): Map<number, string> {
  const files = book.relations(drawing);
  const anchors = elementsOf(book.xml(drawing)).map((anchor) => {
    const [from, to] = ['from', 'to'].map((end) => +textOf(childAt(anchor, end, 'row')));
    // One that is placed by hand often starts just above its row.
    const line = 1 + (to - from === 2 ? from + 1 : from);
    return [line, files.get(findAll(anchor, 'blip')[0]?.attributes.embed)?.path ?? ''] as const;
  });
  return new Map(anchors);
}

export function xlsxSheets(book: Package, path: string, { hidden: readsHidden }: DocumentOptions): Sheet[] {
  const workbook = book.xml(path)!;
  const [files, read, budget] = [book.relations(path), cellReader(book, path, workbook), new Budget()];
  const seen = new Set<string>();

  return findAll(workbook, 'sheet').flatMap(({ attributes: { name = '', id, state = 'visible' } }) => {
    const file = files.get(id);
    if (file && (file.type !== 'worksheet' || seen.has(file.path))) return [];
    const sheet: Sheet = { name, rows: [], hiddenLines: [], errorLines: [] };
    if (state !== 'visible' && !readsHidden) return { ...sheet, isHidden: true };
    const xml = book.xml(file?.path);
    if (!xml) throw new ImportError('xlsx-unreadable');
    seen.add(file!.path);

    const hiddenColumns = new Uint8Array(16_384);
    for (const {
      attributes: { min = 0, max = 0, hidden, width = 1 },
    } of elementsOf(childAt(xml, 'cols')).slice(0, 16_384))
      if (isOn(hidden) || !+width) hiddenColumns.fill(1, +min - 1, +max);
    const drawing = book.related(file!.path, 'drawing');
    const pictures = drawing && !seen.has(drawing) ? picturesOf(book, drawing) : undefined;
    if (drawing) seen.add(drawing);
    let line = 0;
    for (const row of elementsOf(childAt(xml, 'sheetdata'))) {
      line = Number(row.attributes.r) || line + 1;
      const cells: string[] = [];
      let column = -1;
      for (const cell of elementsOf(row, 'c')) {
        column = cell.attributes.r ? Math.min(columnOf(cell.attributes.r), 16_383) : column + 1;
        const text = read(cell);
        const isHidden = !readsHidden && (isOn(row.attributes.hidden) || hiddenColumns[column]);
        const lines = isHidden ? sheet.hiddenLines : cell.attributes.t === 'e' ? sheet.errorLines : undefined;
        if (text && !lines) cells[column] = text;
        else if (text && lines!.at(-1) !== line) lines!.push(line);
      }
      budget.addRow(sheet.rows, {
        line,
        cells,
        image: cells.length ? book.picture(pictures?.get(line)) : undefined,
      });
    }
    return sheet;
  });
}
