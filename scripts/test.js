// Every check, the quickest first. The first one that fails ends the run.
import { findChromium, onPath } from './chromium.js';
import { runTool } from './project.js';

process.env.CHROME_PATH = await findChromium();
if (!onPath('xmllint')) console.log('xmllint is not installed, so the SCORM schema test is skipped.');

for (const [name, command, ...args] of [
  ['typescript', 'tsc', '--noEmit'],
  ['eslint', 'eslint', '.', '--max-warnings=0'],
  ['prettier', 'prettier', '--check', '--log-level=warn', '.'],
  ['vitest', 'vitest', 'run', '--project=unit'],
  ['@web/test-runner', 'wtr'],
  ['vitest', 'vitest', 'run', '--project=e2e'],
]) {
  console.log(`\n> ${[command, ...args].join(' ')}`);
  runTool(name, command, args);
}
