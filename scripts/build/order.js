// Gzip looks back only 32 kB, so code that uses the same words is put together.
import { relative } from 'node:path';
import { ROOT } from '../project.js';

/** Found by trying. A statement goes with the first pattern that its file matches. */
const ORDER =
  `node_modules cache/stencil letters/ modules/clues list-readers/ locales/ modules/lists modules/alphabets browser/
  ^src/results/ ^src/lists/ ^src/scores/ host/saving host/scores core/ scorm/ host/session host/ element/view
  modules/platform ^src/element/ modules/score-file modules/(result|hand|share) words/typing modules/ words/ui
  ways/learn/s /review/ ^src/words/ ways/(?!learn) ^src/ui/ grading/ ^src/games/[^/]+/[^/]+$ speech/|pictures/
  scenes/ ways/ .`
    .split(/\s+/)
    .map((pattern) => new RegExp(pattern));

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
