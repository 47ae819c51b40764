// The pieces that a published page is joined from. A piece is the statements that the same games and modules need.
// They share the page's global scope, so joining them takes no imports.
import { GAMES, REGISTRY } from '../games.js';
import { importsOf } from '../registry.js';
import { definition } from './bundle.js';
import { inGzipOrder } from './order.js';
import { KINDS, minifyTogether } from './smallest.js';
import { statementsOf } from './statements.js';

/** Before it is minified. */
const MAX_LENGTH = 12_000;
/** Once it is minified. */
const MAX_SHARED_LENGTH = 500;

export const CLASS_PAGE = 'class-page';
/** What its menu needs besides in a zip. */
const CLASS_PLATFORM = 'class-page/platform';

/** For each game that may need a statement: `true` where it always does, or else the modules that do. */
function needsOf({ users }) {
  const needs = GAMES.map((tag) => [
    tag,
    users.includes(tag) ||
      REGISTRY[tag].map(({ folder }) => folder).filter((folder) => users.includes(folder)),
  ]);
  return Object.fromEntries(needs.filter(([, need]) => need === true || need.length));
}

/** What a statement uses has at least its users, so the pieces with the most go first. */
const reachOf = ({ needs }) =>
  Object.entries(needs).reduce((sum, [tag, need]) => sum + (need.length ?? REGISTRY[tag].length + 1), 0);

/** A class page's menu runs before any game, so what it needs is cut out of the longer pieces. The order stays. */
const cutForMenu = ({ needs, statements }) =>
  statements.reduce((runs, statement) => {
    const menu = [CLASS_PAGE, CLASS_PLATFORM].find((entry) => statement.users.includes(entry));
    if (!runs.length || runs.at(-1).menu !== menu) runs.push({ needs, menu, statements: [] });
    runs.at(-1).statements.push(statement);
    return runs;
  }, []);

/** Gives the pieces in the order in which they run, each with its `code`, its `needs` and the `keys` of its texts. */
export async function buildPieces() {
  const statements = inGzipOrder(
    await statementsOf({
      ...Object.fromEntries([...GAMES, CLASS_PAGE].map((tag) => [tag, definition([tag])])),
      [CLASS_PLATFORM]: importsOf([{ folder: CLASS_PLATFORM }]),
      ...Object.fromEntries(
        Object.values(REGISTRY)
          .flat()
          .map((module) => [module.folder, importsOf([module])]),
      ),
    }),
  );
  const [groups, open] = [[], new Map()];
  for (const statement of statements.filter(({ users }) => users.length)) {
    const group = { kind: statement.kind, needs: needsOf(statement) };
    // A long piece is cut between two files.
    const name = JSON.stringify(group);
    const last = open.get(name);
    const isFull = last?.length > MAX_LENGTH && last.statements.at(-1).file !== statement.file;
    if (!last || isFull) groups.push(open.set(name, { ...group, length: 0, statements: [] }).get(name));
    open.get(name).statements.push(statement);
    open.get(name).length += statement.text.length;
  }
  const ordered = groups
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || reachOf(b) - reachOf(a))
    .flatMap(cutForMenu);
  const codes = await minifyTogether(ordered.map((group) => group.statements));
  return ordered
    .map(({ needs, menu, statements }, at) => ({
      code: codes[at],
      needs,
      menu,
      keys: statements.flatMap(({ keys }) => keys),
    }))
    .filter(({ code, keys }) => code || keys.length);
}

/** Joins the pieces that the same modules of a game need, as src/publish/bundles.ts describes. */
export function bundlesOf(tag, pieces) {
  const bundles = new Map();
  const lengthFor = (modules) =>
    pieces.reduce(
      (sum, { needs, code }) => sum + (String(needs[tag]) === String(modules) ? code.length : 0),
      0,
    );
  for (const [at, { needs }] of pieces.entries()) {
    if (!needs[tag]) continue;
    // What several modules share is not worth a request of its own, where it is small.
    const sharers = needs[tag].length ? needs[tag] : [];
    const modules = sharers.length < 3 || lengthFor(needs[tag]) > MAX_SHARED_LENGTH ? sharers : [];
    const name = [tag, ...modules.map((folder) => folder.split('/').pop())].join('.');
    bundles.set(name, { name, modules, pieces: [...(bundles.get(name)?.pieces ?? []), at] });
  }
  const reach = ({ modules }) => modules.length || REGISTRY[tag].length + 1;
  return [...bundles.values()].sort((a, b) => reach(b) - reach(a));
}

/** A class page may have any games, so its bundles are told apart by all that need them. The menu's is the first. */
export function classPageBundles(pieces) {
  const bundles = new Map([[CLASS_PAGE, { name: CLASS_PAGE, modules: [], pieces: [], reach: Infinity }]]);
  for (const [at, piece] of pieces.entries()) {
    const { needs, menu } = piece;
    const users = Object.entries(needs).flatMap(([tag, need]) => (need === true ? tag : need));
    const id = menu === CLASS_PAGE ? menu : JSON.stringify([needs, menu]);
    const modules = [...new Set([...users, ...(menu ? [menu] : [])])];
    const reach = reachOf(piece) + (menu ? 0.5 : 0);
    if (!bundles.has(id))
      bundles.set(id, { name: `${CLASS_PAGE}.${bundles.size}`, modules, pieces: [], reach });
    bundles.get(id).pieces.push(at);
  }
  return [...bundles.values()]
    .sort((a, b) => b.reach - a.reach)
    .map(({ name, modules, pieces }) => ({ name, modules, pieces }));
}
