// Every check, the quickest first. The first one that fails ends the run. With --quick, only those that need no build.
import { findChromium, onPath } from './chromium.js';
import { runTool } from './project.js';

const TYPES = ['typescript', 'tsc', '--noEmit'];
const UNIT = ['vitest', 'vitest', 'run', '--project=unit'];
const ALL = [
  TYPES,
  ['eslint', 'eslint', '.', '--max-warnings=0'],
  ['prettier', 'prettier', '--check', '--log-level=warn', '.'],
  [...UNIT, '--coverage'],
  ['@web/test-runner', 'wtr'],
  ['vitest', 'vitest', 'run', '--project=e2e'],
];

const isQuick = process.argv.includes('--quick');
if (!isQuick) {
  process.env.CHROME_PATH = await findChromium();
  if (!onPath('xmllint')) console.log('xmllint is not installed, so the SCORM schema test is skipped.');
}

for (const [name, command, ...args] of isQuick ? [TYPES, UNIT] : ALL) {
  console.log(`\n> ${[command, ...args].join(' ')}`);
  runTool(name, command, args);
}
