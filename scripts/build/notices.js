import { readdirSync, writeFileSync } from 'node:fs';
import { inRoot, readText } from '../project.js';
import { bundledPackages } from './bundle.js';

const SOURCES = {
  elkjs: 'Its source code is at https://github.com/kieler/elkjs. It is used, unchanged, under the EPL-2.0.',
};

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readText(folder, 'package.json'));
  const file = readdirSync(inRoot(folder)).find((other) => /^licen[cs]e/i.test(other));
  const text = file && readText(folder, file).trim();
  return [`${name} ${version} (${license})`, SOURCES[name], text].filter(Boolean).join('\n\n');
}

/** The licences of this project, and of every library in the scripts that have been bundled so far. */
export function noticesSoFar() {
  const folders = ['node_modules/@stencil/core', ...bundledPackages];
  return `${[readText('LICENSE').trim(), ...[...new Set(folders)].sort().map(noticeOf)].join(`\n\n${'='.repeat(78)}\n\n`)}\n`;
}

export function writeNotices(...folders) {
  for (const folder of folders) writeFileSync(inRoot(folder, 'NOTICES.txt'), noticesSoFar());
}
