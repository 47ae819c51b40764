// Writes the small files that go beside the classic scripts.
import { writeFileSync } from 'node:fs';
import { GAMES } from '../games.js';
import { inRoot } from '../project.js';
import { importSource } from '../source.js';
import { classicScript } from './bundle.js';

export async function writePageFiles() {
  const { PLACEHOLDER, spaceCss } = await importSource('space', `export * from './src/element/space.ts';`);
  for (const folder of ['dist/browser', 'dist/site'])
    writeFileSync(inRoot(folder, 'space.css'), `${spaceCss(...GAMES, PLACEHOLDER)}\n`);
  writeFileSync(inRoot('dist/browser/cdn.js'), await classicScript(`import './src/element/cdn.ts';`));
}
