// Who handed each code in, as the rest of its row says.
import { readResults } from '../../results/find';
import { tidyName } from '../../scores/rows';
import type { Sender } from '../book';
import { fits, isFullName } from '../people/names';
import { addressIn, isNameRole, nameIn, roleOf } from './headings';

const CODE = /CG[PR]\d\w+/g;
const CLASS_CODE = /CGP\d\w{12}/g;
const NAME = /^(?!(anonymous|result|code|CG[PR])\b)\p{L}[\p{L}\p{M} .,'’-]{1,79}$/iu;
const MAX_TITLE_ROWS = 5;

/** It may have a result code, or a class page's code. */
export const hasCode = (text: string): boolean => /CGR|CGP\d/.test(text);

export interface Senders {
  /** By the code, or the damaged text. */
  senders: Map<string, Sender>;
  /** A code that a second person handed in too. It stays the first one's. */
  copies: [code: string, copier: Sender][];
}

/** With no headings, a cell is taken for a name only where the code has none, or has a part of it. */
function guessedName(row: string[], typed: string): string | undefined {
  const names = row.map((cell) => cell.trim()).filter((cell) => NAME.test(cell) && !hasCode(cell));
  return typed ? names.find((name) => isFullName(name) && fits(typed, name)) : names[0];
}

function senderIn(row: string[], roles: (string | undefined)[] | undefined, typed: string): Sender {
  const cells = row.map((cell) => (hasCode(cell) ? '' : cell));
  const name = tidyName((roles?.some(isNameRole) ? nameIn(cells, roles) : guessedName(cells, typed)) ?? '');
  const address = addressIn(cells.find((cell, at) => roles?.[at] !== 'skip' && addressIn(cell)));
  const className = tidyName(cells[roles?.indexOf('class') ?? -1] ?? '');
  const isName = name !== typed && /\p{L}/u.test(name) && !name.includes('@');
  return {
    ...(isName && { formName: name.slice(0, 80) }),
    ...(address && { address }),
    ...(className && { className: className.slice(0, 80) }),
  };
}

const isOther = (a: Sender, b: Sender): boolean =>
  a.address && b.address
    ? a.address !== b.address
    : !!a.formName && !!b.formName && !fits(a.formName, b.formName) && !fits(b.formName, a.formName);

/** The codes in a row, each with the name that it has. A class page's code is one child's, whatever is damaged in it. */
function codesIn(row: string[], typed: Map<string, string>): [code: string, name: string][] {
  const text = row.join('\n');
  if (text.match(CLASS_CODE)?.length !== 1)
    return (text.match(CODE) ?? []).flatMap((code) => (typed.has(code) ? [[code, typed.get(code)!]] : []));
  const { results, problems } = readResults(text);
  const codes = [...results.map(({ code }) => code), ...problems.map((problem) => problem.text)];
  const name = codes.map((code) => typed.get(code)).find(Boolean) ?? '';
  return codes.map((code) => [code, typed.get(code) || name]);
}

/** `typed` has the name in each code that was found, which is empty where it has none or is damaged. */
export function sendersIn(tables: string[][][], typed: Map<string, string>): Senders {
  const found: Senders = { senders: new Map(), copies: [] };
  for (const rows of tables) {
    const start = rows.findIndex((row) => row.some(hasCode));
    const roles = (start > MAX_TITLE_ROWS ? rows.slice(0, 1) : rows.slice(0, Math.max(start, 0)))
      .filter((row) => row.length > 1 && !row.some(addressIn))
      .map((row) => row.map(roleOf))
      .find((some) => some.some((role) => isNameRole(role) || role === 'address' || role === 'class'));
    for (const row of rows) {
      const codes = codesIn(row, typed);
      // A row with the codes of several children says nothing of any one.
      if (new Set(codes.map(([, name]) => name)).size > 1) continue;
      for (const [code, name] of codes) {
        const [sender, first] = [senderIn(row, roles, name), found.senders.get(code)];
        const named = (one: Sender): Sender => ({ formName: name, ...one });
        if (first && isOther(named(first), named(sender))) found.copies.push([code, named(sender)]);
        else found.senders.set(code, { ...sender, ...first });
      }
    }
  }
  return found;
}
