import { readdirSync, writeFileSync } from 'node:fs';
import { inRoot, readText } from '../project.js';
import { bundledPackages } from './bundle.js';

const SOURCES = {
  elkjs: 'Its source code is at https://github.com/kieler/elkjs. It is used, unchanged, under the EPL-2.0.',
};

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readText(folder, 'package.json'));
  const file = readdirSync(inRoot(folder)).find((other) => /^licen[cs]e/i.test(other));
  return [`${name} ${version} (${license})`, SOURCES[name], file && readText(folder, file).trim()]
    .filter(Boolean)
    .join('\n\n');
}

/** Writes the licences of this project and of every library that its scripts hold. */
export function writeNotices() {
  const folders = ['node_modules/@stencil/core', ...bundledPackages].sort();
  const text = [readText('LICENSE').trim(), ...folders.map(noticeOf)].join(`\n\n${'-'.repeat(78)}\n\n`);
  for (const folder of ['dist/browser', 'dist/site']) {
    writeFileSync(inRoot(folder, 'NOTICES.txt'), `${text}\n`);
  }
}
