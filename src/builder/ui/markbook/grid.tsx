// A table with a row for each pupil. The screen has a page of rows at a time, and paper has the columns in parts.
import { h, type VNode } from '@stencil/core';
import type { MarkbookProps } from '../../markbook/view';
import { Pager } from '../word-table';

const PAGE = 40;
const MAX_COLUMNS = 120;
/** As many as a browser prints in a few seconds. */
const PRINTED_ROWS = 400;

interface GridProps<Row, Column> extends MarkbookProps {
  rows: Row[];
  columns: Column[];
  /** How many columns fit across a sheet of paper. */
  across: number;
  head: (columns: Column[]) => VNode[];
  row: (row: Row, columns: Column[]) => VNode;
  foot?: (columns: Column[]) => VNode[];
}

export function Grid<Row, Column>({
  view,
  rows,
  columns,
  across,
  head,
  row,
  foot,
}: GridProps<Row, Column>): VNode {
  const { t, display } = view;
  const pages = Math.ceil(rows.length / PAGE);
  const page = Math.max(0, Math.min(display.page, pages - 1));
  const shown = columns.slice(0, MAX_COLUMNS);
  const table = (some: Row[], part: Column[]): VNode => (
    <table class="grid">
      <thead>
        <tr>{head(part)}</tr>
      </thead>
      <tbody>{some.map((one) => row(one, part))}</tbody>
      {foot && (
        <tfoot>
          <tr>{foot(part)}</tr>
        </tfoot>
      )}
    </table>
  );
  return (
    <div>
      <div class="scroller" role="group" aria-label={t('pupils')} tabindex="0">
        {display.isPrinting
          ? Array.from({ length: Math.ceil(shown.length / across) || 1 }, (_, at) =>
              table(rows.slice(0, PRINTED_ROWS), shown.slice(at * across, (at + 1) * across)),
            )
          : table(rows.slice(page * PAGE, (page + 1) * PAGE), shown)}
      </div>
      <p
        class="note"
        hidden={columns.length <= MAX_COLUMNS && !(display.isPrinting && rows.length > PRINTED_ROWS)}
      >
        {t('tableTooLarge')}
      </p>
      <Pager view={view} page={page} pages={pages} />
    </div>
  );
}
