import { cpSync } from 'node:fs';
import { smallestScript } from '../../../scripts/build/bundle.js';
import { inRoot, runTool } from '../../../scripts/project.js';

export const FLOOR = 'empty-game';

/** The floor's classic script, built in a project of its own with the games' settings. */
export function buildFloor() {
  const cwd = inRoot('.cache/floor');
  for (const file of ['stencil.config.ts', 'tsconfig.json', 'package.json'])
    cpSync(inRoot(file), `${cwd}/${file}`);
  cpSync(inRoot('tests/bench/floor/empty-game.tsx'), `${cwd}/src/empty-game.tsx`);
  runTool('@stencil/core', 'stencil', ['build', '--ci'], { cwd, stdio: 'pipe' });
  return smallestScript(`
    import { EmptyGame } from './.cache/floor/.cache/components/empty-game.js';
    customElements.define('empty-game', EmptyGame);`);
}
