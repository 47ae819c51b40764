import type { Row } from './rows';
import { BULLET, share } from './shape';

/** Removes numbers or bullets that every row has. Where only many have one, the others may be headings. */
export function withoutBullets(rows: Row[]): Row[] | undefined {
  const bulleted = share(rows, ({ cells }) => BULLET.test(cells[0]));
  if (bulleted < 0.4) return rows;
  if (bulleted < 1) return undefined;
  return rows.map(({ cells: [first, ...rest], ...row }) => ({
    ...row,
    cells: [first.replace(BULLET, ''), ...rest],
  }));
}
