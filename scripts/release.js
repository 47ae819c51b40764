// `node scripts/release.js v1.0.0 [folder]` gathers what a release publishes, from a finished build. It publishes nothing.
import { zipSync } from 'fflate';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { filesIn, inRoot, readText, run } from './project.js';

function stop(message) {
  console.error(message);
  process.exit(1);
}

function zipOf(folder) {
  const nameOf = (file) => relative(inRoot(folder), file).replaceAll('\\', '/');
  return zipSync(Object.fromEntries(filesIn(folder).map((file) => [nameOf(file), readFileSync(file)])));
}

const [tag, folder = inRoot('dist/release')] = process.argv.slice(2);
const { version } = JSON.parse(readText('package.json'));
if (tag !== `v${version}`)
  stop(`package.json has version ${version}. Change it, or give the tag v${version}.`);

const section = readText('CHANGELOG.md')
  .split(/^## /m)
  .find((text) => text.split(/\s/)[0] === version);
if (!section) stop(`CHANGELOG.md has no heading “## ${version}”. Add it, with what users must know.`);

const downloads = resolve(folder, 'downloads');
mkdirSync(downloads, { recursive: true });
writeFileSync(join(folder, 'notes.md'), `${section.replace(/.*/, '').trim()}\n`);
cpSync(inRoot('dist/site/builder.html'), join(downloads, 'builder.html'));
writeFileSync(join(downloads, 'scripts.zip'), zipOf('dist/browser'));
writeFileSync(join(downloads, 'site.zip'), zipOf('dist/site'));
run('npm', ['pack', '--ignore-scripts', '--silent', '--pack-destination', downloads], {
  shell: process.platform === 'win32',
});
