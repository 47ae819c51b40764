// Gzip looks back only 32 kB, so code that uses the same words is put together.
import { relative } from 'node:path';
import { ROOT } from '../project.js';

/** A statement goes with the first pattern that its file matches. */
const ORDER = [
  /node_modules/,
  /cache\/stencil/,
  /^src\/letters/,
  /^src\/(lists|list-readers|modules\/(lists|alphabets))/,
  /^src\/(locales|browser|core|results)/,
  /^src\/scores/,
  /^src\/scorm/,
  /^src\/host/,
  /^src\/element/,
  /^src\/modules\/(?!clues)/,
  /^src\/words\/ui/,
  /^src\/ui/,
  /^src\/(words|modules)/,
  /^src\/games\/[^/]+\/[^/]+$/,
  /./,
];

/** Sorts statements by that order, as far as they allow: each stays after what it uses, and calls stay in their order. */
export function inGzipOrder(statements) {
  const rankOf = ({ file }) =>
    ORDER.findIndex((pattern) => pattern.test(relative(ROOT, file.replace('\0', '')).replaceAll('\\', '/')));
  const positions = new Map(statements.flatMap(({ names }, at) => names.map((name) => [name, at])));
  const calls = [...statements.keys()].filter((at) => !statements[at].names.length);
  const [seen, sorted] = [new Set(), []];
  function add(at) {
    if (at === undefined || seen.has(at)) return;
    seen.add(at);
    add(calls[calls.indexOf(at) - 1]);
    const reached = new Set([at]);
    for (const one of reached)
      for (const name of statements[one].uses) reached.add(positions.get(name) ?? at);
    [...reached]
      .filter((one) => one < at)
      .sort((a, b) => a - b)
      .forEach(add);
    sorted.push(statements[at]);
  }
  const ranks = statements.map(rankOf);
  [...statements.keys()].sort((a, b) => ranks[a] - ranks[b]).forEach(add);
  return sorted;
}
