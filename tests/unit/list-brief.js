import { readFileSync } from 'node:fs';
import { importList } from '../../src/list-readers';

export const folder = new URL('../fixtures/lists/', import.meta.url);
export const file = (name) => readFileSync(new URL(name, folder));

/** An entry as `answer/clue/category`, with any note, other answers and picture. */
export const briefly = ({ answer, clue = '', category = '', note, also, image }) =>
  [
    `${answer}/${clue}/${category}`.replace(/\/+$/, ''),
    note && `(${note})`,
    also && `=${also}`,
    image && '+picture',
  ]
    .filter(Boolean)
    .join(' ');

/** The entries, and then the problems as `line:code`. */
export async function brief(data, options) {
  const { entries, problems } = await importList(data, options);
  return [...entries.map(briefly), ...problems.map(({ line, code }) => `${line}:${code}`)];
}

export const refusal = (data, options) =>
  importList(data, options).then(
    () => 'accepted',
    ({ code }) => code,
  );
