// Every check, in stages, the quickest first. The first stage that fails ends the run. With --quick, only those that need no build.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { findChromium, onPath } from './chromium.js';
import { ROOT, toolPath } from './project.js';

const TYPES = ['typescript', 'tsc', '--noEmit'];
const UNIT = ['vitest', 'vitest', 'run', '--project=unit'];
/** The checks of a stage run side by side. Each stage is work for two cores: vitest has two workers. */
const ALL = [
  [TYPES, ['prettier', 'prettier', '--check', '--log-level=warn', '.']],
  [[...UNIT, '--coverage']],
  [
    ['@web/test-runner', 'wtr'],
    ['eslint', 'eslint', '.', '--max-warnings=0'],
  ],
  [['vitest', 'vitest', 'run', '--project=e2e']],
];

/** Gives whether a check passed. Only the first of a stage prints as it goes, and the others after it. */
async function passes([name, command, ...args], earlier) {
  const title = `\n> ${[command, ...args].join(' ')}`;
  if (!earlier) console.log(title);
  const child = spawn(process.execPath, [toolPath(name, command), ...args], {
    cwd: ROOT,
    stdio: earlier ? 'pipe' : 'inherit',
  });
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (chunk) => output.push(chunk));
  const [[status]] = await Promise.all([once(child, 'close'), earlier]);
  if (earlier) console.log(`${title}\n${Buffer.concat(output)}`.trimEnd());
  return status === 0;
}

const isQuick = process.argv.includes('--quick');
if (!isQuick) {
  process.env.CHROME_PATH = await findChromium();
  if (!onPath('xmllint')) console.log('xmllint is not installed, so the SCORM schema test is skipped.');
}

for (const stage of isQuick ? [[TYPES], [UNIT]] : ALL) {
  const runs = [];
  for (const check of stage) runs.push(passes(check, runs.at(-1)));
  if ((await Promise.all(runs)).includes(false)) {
    process.exitCode = 1;
    break;
  }
}
