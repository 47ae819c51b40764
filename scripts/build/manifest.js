import { writeFileSync } from 'node:fs';
import { inRoot, readText } from '../project.js';
import { withModules } from './browser.js';
import { classicScript } from './bundle.js';
import { className, gameEvents, publicComponents } from './components.js';

/** The rows of a table in docs/interface.md, one for each name in the first cell. */
function documented(heading) {
  const table = readText('docs/interface.md')
    .split(`| ${heading} |`)[1]
    .split(/\n\s*\n/)[0];
  return table
    .split('\n')
    .slice(2)
    .flatMap((row) => {
      const [, names, description] = row.split('|');
      return names
        .split(',')
        .map((name) => ({ name: name.trim().slice(1, -1), description: description.trim() }));
    });
}

function declarationOf({ tag, docs, props, methods, isGame }, script) {
  const typed = ({ docs, complexType }) => ({ description: docs, type: { text: complexType.original } });
  return {
    kind: 'class',
    customElement: true,
    name: className(tag),
    tagName: tag,
    description: docs,
    attributes: props
      .filter(({ attr }) => attr)
      .map((prop) => ({ name: prop.attr, fieldName: prop.name, ...typed(prop) })),
    members: [
      ...props.map((prop) => ({ kind: 'field', name: prop.name, attribute: prop.attr, ...typed(prop) })),
      ...methods.map(({ name, docs, returns }) => ({
        kind: 'method',
        name,
        description: docs,
        return: { type: { text: returns.type } },
      })),
    ],
    ...(isGame && {
      events: gameEvents().map(({ name, type, docs }) => ({ name, description: docs, type: { text: type } })),
      slots: [{ name: 'title', description: 'A title for the top bar.' }],
      cssParts: documented('Part').filter(({ name }) => script.includes(`part:"${name}"`)),
      cssProperties: documented('Property').filter(({ name }) => script.includes(name)),
    }),
  };
}

/** Writes the Custom Elements Manifest, from which editors complete attributes and events. */
export async function writeManifest() {
  const modules = publicComponents().map(async (component) => {
    // A game's own script has a number in place of a part's name where that is a text's key too.
    const script = component.isGame && (await classicScript(withModules([component.tag])));
    const declaration = declarationOf(component, script);
    return {
      kind: 'javascript-module',
      path: `dist/esm/${component.tag}.js`,
      declarations: [declaration],
      exports: [
        { kind: 'custom-element-definition', name: component.tag, declaration: { name: declaration.name } },
      ],
    };
  });
  writeFileSync(
    inRoot('dist/custom-elements.json'),
    JSON.stringify({ schemaVersion: '2.1.0', modules: await Promise.all(modules) }, null, 2),
  );
}
