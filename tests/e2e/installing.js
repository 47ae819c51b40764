// What a developer does with the package, in a folder outside the checkout.
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { vi } from 'vitest';
import { ROOT, toolPath } from '../../scripts/project.js';

export function sh(cwd, program, ...args) {
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd,
    encoding: 'utf8',
    shell: process.platform === 'win32',
  });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed:\n${stdout}${stderr}`);
  return stdout;
}

export const tool = (folder, name, command, ...args) =>
  sh(folder, process.execPath, toolPath(name, command), ...args);

export const typeCheck = (folder, ...args) =>
  tool(
    folder,
    'typescript',
    'tsc',
    ...'--noEmit --strict --target es2022 --module nodenext'.split(' '),
    ...args,
  );

export function write(folder, files) {
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}

/** Gives the path of the tarball. */
export function pack(folder) {
  mkdirSync(folder, { recursive: true });
  return join(
    folder,
    sh(ROOT, 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder).trim().split('\n').pop(),
  );
}

export function install(folder, source) {
  write(folder, { 'package.json': '{ "type": "module" }' });
  sh(folder, 'npm', 'install', '--prefer-offline', source);
}

/** A development build keeps a framework's warnings. */
export function viteBuild(root, { mode = 'production', ...options } = {}) {
  vi.stubEnv('NODE_ENV', mode);
  return build({ root, mode, base: './', configFile: false, logLevel: 'error', ...options }).finally(
    vi.unstubAllEnvs,
  );
}
