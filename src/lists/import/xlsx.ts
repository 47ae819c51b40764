import { strFromU8, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { LIMITS, type ReadOptions, type Reading } from '../entry';
import { parseColumns } from '../headers';
import { ListError } from '../refusal';
import { filledCells } from '../rows';
import { readTable } from '../table';
import { ImportError } from './refusal';
import { unzipWithin } from './unzip';

const MAX_CELLS = 5_000_000;

/** The reader fills the rectangle up to a sheet's last cell, so one far-off cell could use up all memory. */
function cellsSpanned(sheet: string): number {
  let [rows, columns] = [0, 1];
  for (const [, letters, digits] of sheet.matchAll(/\sr\s*=\s*["']([A-Za-z]*)([^"']{1,20})/g)) {
    const column = [...letters.toUpperCase()].reduce(
      (sum, letter) => sum * 26 + letter.charCodeAt(0) - 64,
      0,
    );
    [rows, columns] = [Math.max(rows, Number(digits) || 0), Math.max(columns, column)];
  }
  return rows * columns;
}

async function sheetsOf(bytes: Uint8Array): ReturnType<typeof readWorkbook<string>> {
  try {
    const files = [...unzipWithin(bytes, LIMITS.bytes)].filter(([name]) => /\.(xml|rels)$/.test(name));
    const cells = files.reduce((sum, [, file]) => sum + cellsSpanned(strFromU8(file)), 0);
    if (cells > MAX_CELLS) throw new ImportError('xlsx-too-wide');
    // Packed again without compression, the files need no worker to unpack: a page on a disk has none.
    const stored = zipSync(Object.fromEntries(files), { level: 0 });
    return await readWorkbook(stored.buffer as ArrayBuffer, {
      parseNumber: (digits) => String(Number(digits)),
    });
  } catch (error) {
    throw error instanceof ListError || error instanceof ImportError
      ? error
      : new ImportError('xlsx-unreadable');
  }
}

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '';
  // Excel turns the spelling words "true" and "false" into its own values.
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  return typeof value === 'string' ? value : '';
}

/** Reads an Excel workbook. Where several sheets have rows, each is a category. */
export async function readXlsx(bytes: Uint8Array, options: ReadOptions): Promise<Reading> {
  const columns = parseColumns(options.columns);
  const sheets = (await sheetsOf(bytes))
    .map(({ sheet, data }) => {
      const rows = data.map((cells, at) => ({ line: at + 1, cells: cells.map(cellText) }));
      return { sheet, rows: rows.filter((row) => filledCells(row).length) };
    })
    .filter(({ rows }) => rows.length);

  const readings = sheets.map(({ sheet: file, rows }): Reading => {
    const reading = readTable(rows, { columns });
    if (sheets.length === 1) return reading;
    return {
      assumed: reading.assumed,
      drafts: reading.drafts.map((draft) => ({ ...draft, file, category: draft.category || file })),
      problems: reading.problems.map((problem) => ({ file, ...problem })),
    };
  });
  return {
    drafts: readings.flatMap(({ drafts }) => drafts),
    problems: readings.flatMap(({ problems }) => problems),
    assumed: readings[0]?.assumed ?? { columns: ['answer'] },
  };
}
