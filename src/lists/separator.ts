import { headerAt } from './header';
import { holdSeparators } from './marks';
import { filledCells, firstCell, splitRows, type Row } from './rows';
import { CAPITAL, meanWords, mostly, share } from './shape';

const SEPARATORS = ['\t', '|', ';', ',', ' - ', ' – ', ' — ', ' = ', ': '];
const SAMPLE_LENGTH = 50_000;

/** The rarer a sign is inside phrases, the fewer rows need it. */
function partsRows([separator, rows]: [string, Row[]]): boolean {
  const parted = rows.filter((row) => filledCells(row).length > 1);
  const partedShare = parted.length / rows.length;
  if (/[\t|]/.test(separator)) return partedShare > 0.3;
  const words = parted.map(firstCell);
  const isProse = /[,;]/.test(separator) && share(parted, ({ cells }) => cells[1][0] === ' ') > 0.5;
  return (
    partedShare > (isProse || separator === ': ' ? 0.78 : 0.55) &&
    // "Easy come, easy go" is no word with its clue.
    !(isProse && mostly(words, CAPITAL) && meanWords(words) > 1.5) &&
    !holdSeparators(words) &&
    !/ [-–—=] /.test(words.join())
  );
}

/** The separator of a known header, or else the first that parts enough rows with no other sign before it. */
export function separatorOf(text: string): string | undefined {
  const sample = text.trimStart().slice(0, SAMPLE_LENGTH);
  const tables = SEPARATORS.filter((separator) => sample.includes(separator)).map(
    (separator): [string, Row[]] => [separator, splitRows(sample, separator, { mostCells: Infinity })],
  );
  return (tables.find(([, rows]) => headerAt(rows) >= 0) ?? tables.find(partsRows))?.[0];
}
