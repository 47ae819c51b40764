import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { GAMES, inRoot, readText } from '../project.js';
import { minifiedCss } from './bundle.js';

const machineName = (tag) => `${tag.replace(/-(.)/g, (_, letter) => letter.toUpperCase())}Machine`;

function attributeTables() {
  const { components } = JSON.parse(readText('.cache/components.json'));
  const propsOf = (tag) => components.find((component) => component.tag === tag).props;
  const has = (tag) => (prop) => propsOf(tag).some(({ name }) => name === prop.name);
  const [wheel, blanks, throws] = GAMES;
  const groups = [
    ['All three games', propsOf(wheel).filter(has(throws))],
    ['Both word games', propsOf(wheel).filter((prop) => has(blanks)(prop) && !has(throws)(prop))],
    [`\`<${wheel}>\``, propsOf(wheel).filter((prop) => !has(blanks)(prop))],
    ...[blanks, throws].map((tag) => [`\`<${tag}>\``, propsOf(tag).filter((prop) => !has(wheel)(prop))]),
    ['`<game-inspector>`', propsOf('game-inspector')],
  ];
  const row = ({ attr, name, docs }) =>
    `| ${attr ? `\`${attr}\`` : ''} | \`${name}\` | ${docs.replaceAll('\n', ' ')} |`;
  return groups.map(([title, props]) =>
    [`## ${title}`, '', '| Attribute | Property | Meaning |', '|---|---|---|', ...props.map(row)].join('\n'),
  );
}

const attributesPage = () => `# Attributes

<!-- \`npm run docs\` writes this page from the elements' comments. -->

With no attribute at all, each element is a complete game. A boolean is false by default, and takes no value,
\`true\` or \`false\`. \`lang\`, the language of the words, is the native attribute and is inherited from the page.

A change that alters the game starts a new one. Setting an equal value, \`color-scheme\`, \`ui-lang\` or \`sound\` does
not. A bad value gets a message inside the element and a \`game-error\`.

${attributeTables().join('\n\n')}
`;

/** The docs that are generated from the source: the attributes, and a chart of each machine. */
async function generatedDocs(source) {
  const css = await minifiedCss('src/inspector/chart/chart.css');
  const docs = { 'docs/attributes.md': attributesPage() };
  for (const tag of GAMES) {
    const layout = await source.layOut(source.definitionOf(source[machineName(tag)]), true);
    docs[`docs/charts/${tag}.svg`] = source.chartFile(layout, css);
  }
  return docs;
}

export async function writeDocs(source) {
  mkdirSync(inRoot('docs/charts'), { recursive: true });
  for (const [file, text] of Object.entries(await generatedDocs(source))) writeFileSync(inRoot(file), text);
}

/** A message for each generated doc that the source has outdated. */
export async function staleDocs(source) {
  return Object.entries(await generatedDocs(source))
    .filter(([file, text]) => !existsSync(inRoot(file)) || readText(file).replaceAll('\r\n', '\n') !== text)
    .map(([file]) => `${file} is stale. Run \`npm run docs\`.`);
}
