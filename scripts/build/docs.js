import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { LISTINGS, MACHINES } from '../games.js';
import { inRoot, readText } from '../project.js';
import { importSource } from '../source.js';
import { minifiedCss } from './imports.js';
import { PUPIL_TEMPLATE } from './locale-checks.js';
import { publicComponents } from './components.js';

function attributeTables() {
  const components = publicComponents();
  const games = components.filter(({ isGame }) => isGame);
  const wordGames = games.filter((_, at) => LISTINGS[at].definition.list);
  const has = ({ props }, prop) => props.some(({ name }) => name === prop.name);
  const sharedBy = (group) => group[0].props.filter((prop) => group.every((game) => has(game, prop)));
  const without = (props, others) => props.filter((prop) => !has({ props: others }, prop));
  const groups = [
    ['Every game', sharedBy(games)],
    ['The word games', without(sharedBy(wordGames), sharedBy(games))],
    ...components.map((component) => {
      const group = [wordGames, games].find((members) => members.includes(component));
      return [`\`<${component.tag}>\``, without(component.props, group ? sharedBy(group) : [])];
    }),
  ];
  const row = ({ attr, name, docs }) =>
    `| ${attr ? `\`${attr}\`` : ''} | \`${name}\` | ${docs.replaceAll('\n', ' ')} |`;
  return groups.map(([title, props]) =>
    [`## ${title}`, '', '| Attribute | Property | Meaning |', '|---|---|---|', ...props.map(row)].join('\n'),
  );
}

const attributesPage = () => `# Attributes

<!-- \`npm run docs\` writes this page from the elements' comments. -->

With no attribute at all, each element is a complete game. A boolean is false by default, and is set by its bare name, or by
\`true\` or \`false\`. \`lang\`, the language of the words, is the native attribute and is inherited from the page.

A change that alters the game starts another one, and the first stays saved. Setting an equal or default value,
\`color-scheme\`, \`ui-lang\` or \`sound\` does not. Nor does a change to the page's address or \`lang\` in mid-game. A bad
value stops the game until it is mended, with a message inside the element and a \`game-error\`.

${attributeTables().join('\n\n')}
`;

/** The files that are generated from the source: the attributes, the translators' template, and a chart of each machine. */
async function generatedDocs() {
  const { layOut, definitionOf, chartFile, builderMachine } = await importSource(
    'charts',
    `export { definitionOf } from './src/inspector/internals.ts';
     export { builderMachine } from './src/builder/machine.ts';
     export { layOut } from './src/inspector/chart/layout.ts';
     export { chartFile } from './src/inspector/chart/drawing.ts';`,
    { descriptions: 'export default {};', 'teacher-texts': 'export default {};', modules: '' },
  );
  const css = await minifiedCss('src/inspector/chart/chart.css');
  const docs = {
    'docs/attributes.md': attributesPage(),
    'locales/en/pupil.json': `${JSON.stringify(PUPIL_TEMPLATE, null, 2)}\n`,
  };
  const charted = [
    ...MACHINES.filter(({ id }) => /^(host|session|class-page)$/.test(id)).map((machine) => [
      machine.id,
      machine,
    ]),
    ...LISTINGS.map(({ definition }) => [definition.tag, definition.machine()]),
    ...[builderMachine, ...Object.values(builderMachine.implementations.actors)].flatMap((machine) =>
      machine.root ? [[`builder-${machine.id}`, machine]] : [],
    ),
  ];
  for (const [name, machine] of charted)
    docs[`docs/charts/${name}.svg`] = chartFile(await layOut(definitionOf(machine), true), css);
  return docs;
}

export async function writeDocs() {
  mkdirSync(inRoot('docs/charts'), { recursive: true });
  for (const [file, text] of Object.entries(await generatedDocs())) writeFileSync(inRoot(file), text);
}

/** A message for each generated doc that the source has outdated. */
export async function staleDocs() {
  return Object.entries(await generatedDocs())
    .filter(([file, text]) => !existsSync(inRoot(file)) || readText(file).replaceAll('\r\n', '\n') !== text)
    .map(([file]) => `${file} is stale. Run \`npm run docs\`.`);
}
