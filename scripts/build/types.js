import { rmSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { format } from 'prettier';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import { GAMES } from '../games.js';
import { inRoot } from '../project.js';
import { className, publicComponents, PUBLIC_TAGS } from './components.js';
import { LOCALES } from './locales.js';
import { LIBRARIES } from './modules.js';

/** Where Stencil writes a declaration for every file of src/. Only what the entry points reach is published. */
const ALL_TYPES = 'dist/types';

const comment = (docs) => `/** ${docs.replaceAll('\n', ' ')} */`;

function importsOf(components) {
  const references = components.flatMap(({ props }) =>
    props.flatMap(({ complexType }) => Object.entries(complexType.references)),
  );
  const lines = references
    .filter(([, { location }]) => location === 'import')
    .map(([name, { id, path }]) => {
      const file = id.split('::')[0];
      const from = file.startsWith('src/') ? `./${posix.relative('src', file).replace(/\.tsx?$/, '')}` : path;
      return `import type { ${name} } from '${from}';`;
    });
  return [...new Set(lines)].join('\n');
}

/** A flag is always true or false, although its class leaves it unset. */
const property = ({ name, docs, complexType: { original } }) =>
  `${comment(docs)}\n${name}${original === 'boolean' ? '' : '?'}: ${original};`;

function declarationsOf({ tag, docs, props, methods, isGame }) {
  const name = className(tag);
  const members = [
    ...props.map(property),
    ...methods.map(({ signature, docs }) => `${comment(docs)}\n${signature.replace(' =>', ':')};`),
  ];
  const dashed = props
    .filter(({ attr, name }) => attr && attr !== name)
    .map(({ attr, name: prop }) => `'${attr}'?: Components.${name}['${prop}'];`);
  const events = isGame ? `GameEventMap<${name}Move>` : '{}';
  return {
    component: `${comment(docs)}\ninterface ${name} {\n${members.join('\n')}\n}`,
    element: `${comment(docs)}\ninterface HTML${name}Element extends Components.${name}, ElementWith<${events}> {}
      var HTML${name}Element: { prototype: HTML${name}Element; new (): HTML${name}Element };`,
    tagName: `'${tag}': HTML${name}Element;`,
    jsx: `'${tag}': Partial<Pick<Components.${name}, ${props.map(({ name }) => `'${name}'`).join(' | ')}>> & {${dashed.join(' ')}} & Listeners<${events}>;`,
  };
}

function elementTypes() {
  const components = publicComponents();
  const all = (part) => components.map((component) => declarationsOf(component)[part]).join('\n');
  return `${importsOf(components)}
    import type { GameEventMap } from './element/events';
    ${GAMES.map((tag) => `import type { Move as ${className(tag)}Move } from './games/${tag}/moves';`).join('\n')}
    export type { GameEndDetail, GameErrorDetail, GameEventMap, GameStartDetail } from './element/events';
    export type GameMove = ${GAMES.map((tag) => `${className(tag)}Move`).join(' | ')};

    export declare namespace Components {\n${all('component')}\n}

    interface ElementWith<Events> extends HTMLElement {
      addEventListener<Type extends keyof Events>(type: Type, listener: (this: this, event: Events[Type]) => unknown, options?: boolean | AddEventListenerOptions): void;
      addEventListener<Type extends keyof HTMLElementEventMap>(type: Type, listener: (this: this, event: HTMLElementEventMap[Type]) => unknown, options?: boolean | AddEventListenerOptions): void;
      addEventListener(type: string, listener: EventListenerOrEventListenerObject, options?: boolean | AddEventListenerOptions): void;
      removeEventListener<Type extends keyof Events>(type: Type, listener: (this: this, event: Events[Type]) => unknown, options?: boolean | EventListenerOptions): void;
      removeEventListener<Type extends keyof HTMLElementEventMap>(type: Type, listener: (this: this, event: HTMLElementEventMap[Type]) => unknown, options?: boolean | EventListenerOptions): void;
      removeEventListener(type: string, listener: EventListenerOrEventListenerObject, options?: boolean | EventListenerOptions): void;
    }
    type Listeners<Events> = { [Type in keyof Events & string as \`on\${Type}\`]?: (event: Events[Type]) => void };

    /** Each tag's attributes, properties and listeners in JSX. */
    export interface JsxProps {\n${all('jsx')}\n}

    declare global {
      ${all('element')}
      interface HTMLElementTagNameMap {\n${all('tagName')}\n}
      // The events bubble, so any ancestor can listen to them.
      interface GlobalEventHandlersEventMap extends GameEventMap<GameMove> {}
    }`;
}

/** Adds the tags to a library's JSX. A project may not have that library, which TypeScript must overlook. */
const jsxOf = (library, base) => `
// @ts-ignore
declare module '${library}' {
  namespace JSX {
    interface IntrinsicElements {
${PUBLIC_TAGS.map((tag) => `      // @ts-ignore\n      '${tag}': JsxProps['${tag}'] & ${base(`HTML${className(tag)}Element`)};`).join('\n')}
    }
  }
}
`;

const JSX_TYPES =
  jsxOf('react', (element) => `DetailedHTMLProps<HTMLAttributes<${element}>, ${element}>`) +
  jsxOf('@stencil/core', (element) => `import('@stencil/core/internal').JSXBase.HTMLAttributes<${element}>`);

/** Writes a declaration file beside each module of dist/esm. */
export async function writeTypes() {
  writeFileSync(inRoot(ALL_TYPES, 'elements.d.ts'), elementTypes());
  for (const [name, path] of Object.entries({ ...LIBRARIES, index: 'elements' })) {
    const bundle = await rollup({
      input: inRoot(ALL_TYPES, `${path}.d.ts`),
      external: /^(xstate|virtual:|@stencil)/,
      treeshake: { moduleSideEffects: false },
      plugins: [dts()],
    });
    const [{ code }] = (await bundle.generate({})).output;
    const text =
      name === 'index' ? (await format(code, { parser: 'typescript', printWidth: 120 })) + JSX_TYPES : code;
    writeFileSync(inRoot(`dist/esm/${name}.d.ts`), text);
  }
  for (const tag of PUBLIC_TAGS)
    writeFileSync(inRoot(`dist/esm/${tag}.d.ts`), `export * from './index.js';\n`);
  for (const lang of LOCALES) writeFileSync(inRoot(`dist/esm/locales/${lang}.d.ts`), 'export {};\n');
  rmSync(inRoot(ALL_TYPES), { recursive: true });
}
