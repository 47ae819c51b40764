// Makes code that a pupil waits for as small as it goes.
import { tokenize } from 'espree';
import { minify } from 'terser';
import { GAMES, REGISTRY } from '../games.js';
import { BANNER, inAscii } from './bundle.js';
import { inGzipOrder } from './order.js';
import { privateNames } from './private-names.js';
import { statementsOf } from './statements.js';

/** Chromium then compiles a script as it arrives, and not piece by piece during the start and the first presses. */
export const PRAGMAS = `//# allFunctionsCalledOnLoad\n"use strict";`;
export const HEAD = `${BANNER}\n${PRAGMAS}`;

const MODULES = new Set(
  Object.values(REGISTRY)
    .flat()
    .map(({ folder }) => folder),
);

/** Gzip looks back only 32 kB, so styles and texts each compress better together. */
export const KINDS = ['styles', 'texts', 'code'];

/** An arrow function is shorter. It is not hoisted, so a function that an earlier statement has `used` stays as it is. */
function asArrow({ text, uses }, used) {
  const [head, async = '', name, parameters] = /^(async )?function ([\w$]+)(\(.*\)) \{\n/.exec(text) ?? [];
  const staysFunction = !head || used.has(name) || /\b(this|arguments)\b/.test(text);
  for (const other of uses) used.add(other);
  return staysFunction ? text : `let ${name} = ${async}${parameters} => {\n${text.slice(head.length)};`;
}

/** Fewer kinds of letters compress better. Global names cannot be made so, since one could be `top`. */
const LETTERS = 'etnrsaoilcudhmpfgybvwkxqjz';
const nameAt = (at) =>
  LETTERS[at % LETTERS.length] + (at < LETTERS.length ? '' : nameAt(Math.floor(at / LETTERS.length) - 1));
const SMALL_LETTERS = { nth_identifier: { get: nameAt } };

/** A text's key is too far from its table for gzip to find it there, so code asks for it by its place in `list`. */
const withKeysByNumber = (text, list, keys) =>
  tokenize(text, { ecmaVersion: 'latest' })
    .filter(
      ({ type, value, end }) =>
        type === 'String' && value.length > 6 && keys.includes(value.slice(1, -1)) && text[end] !== ':',
    )
    .reduceRight(
      (rest, { start, end, value }) =>
        `${rest.slice(0, start)}${list}[${keys.indexOf(value.slice(1, -1))}]${rest.slice(end)}`,
      text,
    );

/** Code numbers the keys of a table only where that table is in every page that the code is in. */
function withTablesNumbered(groups) {
  const tables = groups
    .flat()
    .filter(
      ({ kind, keys, users }) =>
        kind === 'texts' && keys.length > 5 && GAMES.some((tag) => users.includes(tag)),
    );
  const listOf = ({ names }) => `${names[0]}$keys`;
  const isThere = (table, user) =>
    table.users.includes(user) ||
    (MODULES.has(user) &&
      GAMES.every(
        (tag) => table.users.includes(tag) || !REGISTRY[tag].some(({ folder }) => folder === user),
      ));
  function numbered(statement) {
    if (tables.includes(statement))
      return [
        statement,
        {
          ...statement,
          text: `let ${listOf(statement)} = Object.keys(${statement.names[0]});`,
          names: [listOf(statement)],
        },
      ];
    if (statement.kind !== 'code') return statement;
    const text = tables
      .filter((table) => statement.users.every((user) => isThere(table, user)))
      .reduce((text, table) => withKeysByNumber(text, listOf(table), table.keys), statement.text);
    return { ...statement, text };
  }
  return groups.map((group) => group.flatMap(numbered));
}

/**
 * Minifies groups of statements as one program, and gives each group's code. Terser is slow, so a development build,
 * which sets `QUICK`, does without it.
 */
export async function minifyTogether(groups, mangle = {}) {
  const used = new Set();
  groups = withTablesNumbered(groups);
  const texts = groups.map((group) => group.map((statement) => asArrow(statement, used)).join('\n'));
  if (process.env.QUICK) return texts.map(inAscii);
  // Terser moves no code past `debugger`, and no declaration past another.
  const marks = groups.map((_, at) => `$group${at}`);
  const data = groups.flat().flatMap(({ kind, names }) => (kind === 'code' ? [] : names));
  const { code } = await minify(texts.map((text, at) => `debugger;let ${marks[at]}=0;${text}`).join('\n'), {
    ecma: 2022,
    module: true,
    compress: {
      passes: 3,
      inline: 1,
      drop_debugger: false,
      top_retain: [...marks, ...data],
      unsafe_arrows: true,
      pure_getters: true,
      keep_fargs: false,
      lhs_constants: false,
    },
    mangle: {
      ...mangle,
      reserved: marks,
      properties: { regex: privateNames(groups.flat()), ...SMALL_LETTERS },
    },
    format: { ascii_only: true, comments: false },
  });
  const parts = code.split(/\bdebugger;(?=let [\w$,]*\$group\d+=0)/).slice(1);
  if (parts.length !== groups.length) throw new Error('Terser has moved code from one group to another.');
  return parts.map((part) =>
    part.replace(/^let \$group\d+=0(;|$)|\$group\d+=0,|,\$group\d+=0/, '').replace(/[^;]$/, '$&;'),
  );
}

/** One classic script. */
export async function smallestScript(contents) {
  const statements = (await statementsOf({ script: contents })).filter(({ users }) => users.length);
  const [styles, texts, rest] = KINDS.map((kind) => statements.filter((one) => one.kind === kind));
  const tables = texts.filter(({ keys }) => keys.length);
  const keys = tables.flatMap((table) => table.keys);
  const list = `let textKeys = [${tables.map(({ names }) => names[0])}].flatMap(Object.keys);`;
  const ordered = [
    ...styles,
    ...tables,
    ...texts.filter((one) => !tables.includes(one)),
    { kind: 'code', text: list, names: [], uses: [], words: [], keys: [], users: [] },
    ...inGzipOrder(rest).map((one) => ({ ...one, text: withKeysByNumber(one.text, 'textKeys', keys) })),
  ];
  const [code] = await minifyTogether([ordered], SMALL_LETTERS);
  return `${HEAD}(()=>{${code}})();`;
}
