import { cpSync, writeFileSync } from 'node:fs';
import { minify } from 'terser';
import { classicScript } from '../../../scripts/build/bundle.js';
import { inRoot, readText, runTool } from '../../../scripts/project.js';

export const FLOOR = 'empty-game';

/** The floor's classic script, built in a project of its own, with Stencil's own run-time and the whole of XState. */
export async function buildFloor() {
  const cwd = inRoot('.cache/floor');
  for (const file of ['tsconfig.json', 'package.json']) cpSync(inRoot(file), `${cwd}/${file}`);
  writeFileSync(
    `${cwd}/stencil.config.ts`,
    readText('stencil.config.ts').replace('externalRuntime: true', 'externalRuntime: false'),
  );
  cpSync(inRoot('tests/bench/floor/empty-game.tsx'), `${cwd}/src/empty-game.tsx`);
  runTool('@stencil/core', 'stencil', ['build', '--ci'], { cwd, stdio: 'pipe' });
  const script = await classicScript(`
    import { EmptyGame } from './.cache/floor/.cache/components/empty-game.js';
    customElements.define('empty-game', EmptyGame);`);
  return (
    await minify(script, {
      ecma: 2022,
      compress: { passes: 2 },
      mangle: { properties: { regex: /^\$\w+\$$/ } },
    })
  ).code;
}
