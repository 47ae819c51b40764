import type { Row } from '../../lists/rows';
import type { Block } from './document';
import type { Paragraph } from './paragraphs';
import type { Package } from './package';
import { Budget } from './parts';
import { childAt, elementsOf, findAll, textOf, type XmlNode } from './xml';

/** Text that Word does not show: deleted, moved, a field's code, a reading aid, or a second copy for old programs. */
const UNSEEN = /^(ppr|rpr|del|movefrom|instrtext|rt|fallback)$/;
const SIGNS: Record<string, string | undefined> = { tab: '\t', br: '\n', cr: '\n', nobreakhyphen: '-' };

const valueAt = (node: XmlNode | undefined, ...path: string[]): string | undefined =>
  childAt(node, ...path)?.attributes.val;

const isOn = (flag?: XmlNode): boolean => !!flag && !/^(0|false)$/.test(flag.attributes.val ?? '');

/** `showsHidden` is asked for each piece of hidden text. */
export function docxBlocks(file: Package, path: string, showsHidden: () => boolean): Block[] {
  const related = file.relations(path);
  // A style's id is in the author's language, and its name in English.
  const styles = findAll(file.xml(file.related(path, 'styles')), 'style');
  const styleNames = new Map(styles.map((style) => [style.attributes.styleid, valueAt(style, 'name')]));
  const budget = new Budget();

  function shown(node: XmlNode): string | undefined {
    if (node.name === 't') return textOf(node);
    if (
      UNSEEN.test(node.name) ||
      (node.name === 'r' && isOn(childAt(node, 'rpr', 'vanish')) && !showsHidden())
    )
      return '';
    return SIGNS[node.name] ?? (node.name === 'p' ? '\n' : '') + elementsOf(node).map(shown).join('');
  }

  function paragraphOf(node: XmlNode): Paragraph {
    const id = valueAt(node, 'ppr', 'pstyle');
    const style = styleNames.get(id) ?? id ?? '';
    const isItem = /^list (bullet|number)/i.test(style) || Number(valueAt(node, 'ppr', 'numpr', 'numid')) > 0;
    const item =
      Number(valueAt(node, 'ppr', 'numpr', 'ilvl')) > 0 || /^list \w+ [2-9]/i.test(style)
        ? 'subitem'
        : 'item';
    const runs = findAll(node, 'r', 'del').filter((run) => shown(run));
    const isBold = (run: XmlNode): boolean =>
      isOn(childAt(run, 'rpr', 'b')) ||
      styleNames.get(valueAt(run, 'rpr', 'rstyle'))?.startsWith('Strong') === true;
    const plain = runs.findIndex((run) => !isBold(run));
    const text = shown(node)!.slice(1);
    const bold = runs.slice(0, Math.max(plain, 0)).map(shown).join('').length;
    return {
      text,
      bold: text.slice(bold).trim() ? bold : 0,
      kind: /^(heading|title|subtitle)/i.test(style) ? 'heading' : isItem ? item : undefined,
    };
  }

  function rowsOf(table: XmlNode): Row[] {
    const rows: Row[] = [];
    findAll(table, 'tr').forEach((row, at) => {
      const cells: string[] = [];
      let column = 0;
      for (const cell of findAll(row, 'tc')) {
        cells[column] = shown(cell)!.trim();
        column += Math.min(Math.max(1, Number(valueAt(cell, 'tcpr', 'gridspan')) || 1), 100);
      }
      const image = file.picture(related.get(findAll(row, 'blip')[0]?.attributes.embed)?.path);
      budget.addRow(rows, { line: at + 1, cells, image });
    });
    return rows;
  }

  return findAll(childAt(file.xml(path), 'body'), 'p', 'tbl').map((node) =>
    node.name === 'p' ? paragraphOf(node) : { rows: rowsOf(node) },
  );
}
