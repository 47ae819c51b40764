import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

export const inRoot = (...parts) => join(ROOT, ...parts);
export const readText = (...parts) => readFileSync(inRoot(...parts), 'utf8');

export const filesIn = (folder) =>
  readdirSync(inRoot(folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath ?? entry.path, entry.name))
    .sort();

/** Runs a program in the project's folder, and ends this one if it fails. Piped output is shown only then. */
export function run(program, args, options = {}) {
  const { status, error, stdout, stderr } = spawnSync(program, args, {
    cwd: ROOT,
    stdio: 'inherit',
    ...options,
  });
  if (error) throw error;
  if (status === 0) return;
  if (stdout) console.error(`${stdout}${stderr}`.replace(/ +$/gm, ''));
  process.exit(status ?? 1);
}

/** The script behind an installed package's command. */
export function toolPath(name, command) {
  const { bin } = JSON.parse(readText('node_modules', name, 'package.json'));
  return inRoot('node_modules', name, bin[command] ?? bin);
}

/** Runs such a command without a shell, which works the same on Windows. */
export const runTool = (name, command, args, options) =>
  run(process.execPath, [toolPath(name, command), ...args], options);
