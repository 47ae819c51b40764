// Installs the packages where any is missing or of another version. It needs nothing but Node.
import { existsSync } from 'node:fs';
import { inRoot, readText, run } from './project.js';

const { dependencies, devDependencies } = JSON.parse(readText('package.json'));

const isInstalled = ([name, version]) =>
  existsSync(inRoot('node_modules', name, 'package.json')) &&
  JSON.parse(readText('node_modules', name, 'package.json')).version === version;

if (!Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.log('Installing packages…');
  run('npm', ['ci', '--include=dev', '--ignore-scripts'], { shell: process.platform === 'win32' });
}
