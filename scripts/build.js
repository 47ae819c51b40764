// Builds dist/. With --docs it rewrites the generated docs; without, it fails where they are stale.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { buildScripts } from './build/browser.js';
import { builderOverBudget, overBudget } from './build/budgets.js';
import { staleDocs, writeDocs } from './build/docs.js';
import { writeFrameworks } from './build/frameworks.js';
import { localeFaults } from './build/locale-checks.js';
import { writeManual } from './build/manual.js';
import { writeManifest } from './build/manifest.js';
import { buildModules } from './build/modules.js';
import { writeNotices } from './build/notices.js';
import { writePageFiles } from './build/page-files.js';
import { buildSite } from './build/site.js';
import { compileElements, writeRunTimes } from './build/stencil.js';
import { writeTypes } from './build/types.js';
import { filesIn, inRoot } from './project.js';

const STAMP = inRoot('.cache/built');

function stopAt(faults) {
  for (const fault of faults) console.error(fault);
  if (faults.length) process.exit(1);
}

function inputsHash() {
  const files = [
    ...['src', 'locales', 'www', 'scripts', 'docs'].flatMap(filesIn),
    ...['README.md', 'CHANGELOG.md', 'package.json', 'tsconfig.json', 'stencil.config.ts'].map((file) =>
      inRoot(file),
    ),
  ];
  return files
    .reduce((hash, file) => hash.update(file).update(readFileSync(file)), createHash('sha1'))
    .digest('hex');
}

if (!existsSync(inRoot('dist/site')) || !existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== inputsHash()) {
  console.log('Building…');
  stopAt(localeFaults());
  for (const path of [inRoot('dist'), STAMP]) rmSync(path, { recursive: true, force: true });
  compileElements();
  await writeRunTimes();
  const { scripts, modules } = await buildScripts();
  await buildModules(modules);
  await writeTypes();
  writeFrameworks();
  await writeManifest();
  await buildSite({ scripts, modules });
  await writePageFiles();
  writeNotices('dist/browser', 'dist/esm', 'dist/site');
  if (process.argv.includes('--docs')) await writeDocs();
  writeManual();

  stopAt([...(await overBudget(scripts)), ...builderOverBudget(), ...(await staleDocs())]);
  writeFileSync(STAMP, inputsHash());
}
