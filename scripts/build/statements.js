// Bundles code that a pupil downloads, and gives it as a list of top-level statements with unique names.
import { transform } from 'esbuild';
import { analyze } from 'eslint-scope';
import { parse } from 'espree';
import { rollup } from 'rollup';
import ts from 'typescript';
import { TARGET } from '../browsers.js';
import { readText } from '../project.js';
import { notePackages } from './bundle.js';
import { forRollup } from './imports.js';
import { runTime } from './stencil.js';
import { checkUseOfXState, smallXState, STATES } from './xstate.js';

const parsed = (code) => ts.createSourceFile('', code, ts.ScriptTarget.Latest, true, ts.ScriptKind.JS);

const DESCRIPTIONS = new Set(STATES.map(({ description }) => description));

/** Only the inspector shows a state's description, and it has its own copy. */
function withoutDescriptions(code) {
  const drop = (context) =>
    function visit(node) {
      const isDescription =
        ts.isPropertyAssignment(node) &&
        node.name.text === 'description' &&
        DESCRIPTIONS.has(node.initializer.text);
      return isDescription ? undefined : ts.visitEachChild(node, visit, context);
    };
  return ts.createPrinter().printFile(ts.transform(parsed(code), [drop]).transformed[0]);
}

async function compile(code, id) {
  const tsconfigRaw = readText('tsconfig.json');
  const { code: plain } = await transform(code, {
    loader: id.split('.').pop(),
    target: TARGET,
    tsconfigRaw,
    // esbuild would turn each pattern with `\p` into a call of `RegExp`, which gives an old browser nothing.
    supported: { 'regexp-unicode-property-escapes': true },
  });
  checkUseOfXState(plain, id);
  return plain.includes('description:') ? withoutDescriptions(plain) : plain;
}

const compiled = new Map();

const typeScript = {
  name: 'typescript',
  transform(code, id) {
    if (!/\.tsx?$/.test(id)) return undefined;
    if (!compiled.has(id)) compiled.set(id, compile(code, id));
    return compiled.get(id);
  },
};

const isText = (node) =>
  (node.type === 'Literal' && typeof node.value === 'string') ||
  (node.type === 'TemplateLiteral' && !node.expressions.length) ||
  (node.type === 'ObjectExpression' && node.properties.every(({ value }) => value && isText(value)));

/** A text of some length, which is worth moving to the others. */
const isProse = (node) => node && isText(node) && node.end - node.start > 60;

/** The top-level statements of one file of the bundle. */
function statementsIn(file, code) {
  const program = parse(code, { ecmaVersion: 'latest', sourceType: 'module', range: true, tokens: true });
  const { tokens } = program;
  const [{ variables, through }] = analyze(program, { ecmaVersion: 2022, sourceType: 'module' }).globalScope
    .childScopes;
  const references = [...through, ...variables.flatMap((variable) => variable.references)];
  return program.body.map((node) => {
    const isInside = ({ start }) => start >= node.start && start < node.end;
    const value = node.declarations?.length === 1 ? node.declarations[0].init : undefined;
    return {
      file,
      // One keyword compresses better than two.
      text: code.slice(node.start, node.end).replace(/\bconst (?=[\w$]+ (=|of|in) |[{[])/g, 'let '),
      words: tokens.flatMap((token) =>
        /String|Template/.test(token.type) && isInside(token) ? (token.value.match(/[\w$]+/g) ?? []) : [],
      ),
      kind: file.includes('sheet:') ? 'styles' : isProse(value) ? 'texts' : 'code',
      names: variables.filter(({ identifiers }) => isInside(identifiers[0])).map(({ name }) => name),
      uses: references.flatMap(({ identifier }) => (isInside(identifier) ? identifier.name : [])),
      keys: /texts\.ts$/.test(file)
        ? (value?.properties ?? []).flatMap(({ key }) => key?.name ?? key?.value ?? [])
        : [],
    };
  });
}

/**
 * `entries` has each entry's text by its name. Each statement has its `text`, its `kind`, the `names` that it declares,
 * the text `keys` in it, the `words` of its strings, and the `users`: the entries that need it.
 */
export async function statementsOf(entries) {
  const modules = Object.fromEntries(Object.entries(entries).map(([name, text]) => [`entry/${name}`, text]));
  modules.all = Object.keys(modules)
    .map((name) => `import 'virtual:${name}';`)
    .join('\n');
  const imports = new Map();
  const bundle = await rollup({
    input: 'virtual:all',
    treeshake: { propertyReadSideEffects: false, tryCatchDeoptimization: false },
    onLog(level, { code, message }) {
      if (code !== 'CIRCULAR_DEPENDENCY') throw new Error(message);
    },
    plugins: [
      forRollup({
        modules,
        swaps: {
          ...runTime('games'),
          xstate: 'node_modules/xstate/dist/xstate.esm.js',
          'src/list-readers/get-readers.ts': 'src/list-readers/get-readers-script.ts',
        },
      }),
      typeScript,
      smallXState(),
      { name: 'imports', moduleParsed: ({ id, importedIds }) => void imports.set(id, importedIds) },
    ],
  });
  const [chunk] = (await bundle.generate({ generatedCode: 'es2015' })).output;
  notePackages(chunk.moduleIds);
  const statements = Object.entries(chunk.modules).flatMap(([file, { code }]) =>
    statementsIn(file, code ?? ''),
  );
  return withUsers(statements, Object.keys(entries), imports);
}

/** An entry needs each statement that declares nothing in the files that it imports, and whatever those use. */
function withUsers(statements, entries, imports) {
  const byName = new Map(statements.flatMap((statement) => statement.names.map((name) => [name, statement])));
  const needs = entries.map((entry) => {
    const files = new Set([`\0virtual:entry/${entry}`]);
    for (const file of files) for (const other of imports.get(file)) files.add(other);
    const needed = new Set(statements.filter(({ names, file }) => !names.length && files.has(file)));
    for (const statement of needed)
      for (const name of statement.uses) needed.add(byName.get(name) ?? statement);
    return needed;
  });
  return statements.map((statement) => ({
    ...statement,
    users: entries.filter((_, at) => needs[at].has(statement)),
  }));
}
