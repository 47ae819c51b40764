// Writes `classroom-games/react` and `classroom-games/vue` from Stencil's description of the games.
import { writeFileSync } from 'node:fs';
import { inRoot } from '../project.js';
import { className, gameEvents, publicComponents } from './components.js';

const handlerName = ({ name }) => `on${className(name)}`;

const FRAMEWORKS = {
  react: {
    directive: `'use client';\n`,
    events: () => [Object.fromEntries(gameEvents().map((event) => [handlerName(event), event.name]))],
    types: `import type { HTMLAttributes, ReactNode, RefAttributes } from 'react';
type Props<Own, Element> = Own & Omit<HTMLAttributes<Element>, keyof Own | 'dangerouslySetInnerHTML'> & RefAttributes<Element>;
type Game<AllProps, Element> = (props: AllProps) => ReactNode;`,
  },
  vue: {
    directive: '',
    events: () => [],
    types: `import type { ComponentPublicInstance, HTMLAttributes, PublicProps } from 'vue';
type Props<Own, Element> = Own & Omit<HTMLAttributes, keyof Own> & PublicProps;
type Game<AllProps, Element> = new () => Omit<ComponentPublicInstance, '$props' | '$el'> & { $props: AllProps; $el: Element };`,
  },
};

export const FRAMEWORK_NAMES = Object.keys(FRAMEWORKS);

function componentModule({ tag, props }, { directive, events }) {
  const values = [tag, className(tag), props.map(({ name }) => name), ...events()];
  return `${directive}import '../${tag}.js';
import { gameComponent } from './component.js';

export const ${className(tag)} = gameComponent(${values.map((value) => JSON.stringify(value)).join(', ')});
`;
}

function componentTypes({ tag, docs, methods }) {
  const name = className(tag);
  const handlers = gameEvents().map(
    (event) => `  /** ${event.docs} */\n  ${handlerName(event)}?: JsxProps['${tag}']['on${event.name}'];`,
  );
  return `
interface ${name}Own extends Partial<Omit<Components.${name}, ${methods.map((method) => `'${method.name}'`).join(' | ')}>> {
${handlers.join('\n')}
}
export type ${name}Props = Props<${name}Own, HTML${name}Element>;
/** ${docs} */
export declare const ${name}: Game<${name}Props, HTML${name}Element>;
`;
}

/** Each game has a file of its own, so that a bundler leaves out those that a page does not use. */
export function writeFrameworks() {
  const games = publicComponents().filter(({ isGame }) => isGame);
  for (const [folder, framework] of Object.entries(FRAMEWORKS)) {
    const write = (file, text) => writeFileSync(inRoot('dist/esm', folder, file), text);
    for (const game of games) write(`${game.tag}.js`, componentModule(game, framework));
    write('index.js', games.map(({ tag }) => `export { ${className(tag)} } from './${tag}.js';\n`).join(''));
    write(
      'index.d.ts',
      `import type { Components, JsxProps } from '../index.js';
${framework.types}
${games.map(componentTypes).join('')}
export {};
`,
    );
  }
}
