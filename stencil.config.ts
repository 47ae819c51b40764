import type { Config } from '@stencil/core';
import { dirname, relative, resolve } from 'path';

/** Stencil compiles the elements' classes alone. scripts/build joins them with the rest of the source. */
const elementsOnly = {
  name: 'elements-only',
  resolveId(id: string, importer = ''): { id: string; external: true } | null {
    const isOther = id.startsWith('.') && !id.endsWith('-element') && /src[/\\].*\.tsx?$/.test(importer);
    return isOther
      ? { id: relative('.', resolve(dirname(importer), id)).replace(/\\/g, '/'), external: true }
      : null;
  },
};

export const config: Config = {
  namespace: 'classroom-games',
  sourceMap: false,
  minifyJs: false,
  // Hiding an element until it has rendered takes an inline style, which a strict CSP forbids.
  invisiblePrehydration: false,
  hydratedFlag: null,
  rollupPlugins: { before: [elementsOnly] },
  rollupConfig: { inputOptions: { external: [/^(xstate|sheet|virtual)\b/] } },
  // No `www` target: it would delete the hand-written pages. scripts/build.js bundles this output.
  outputTargets: [
    {
      type: 'dist-custom-elements',
      dir: '.cache/components',
      externalRuntime: true,
      generateTypeDeclarations: true,
    },
    { type: 'docs-json', file: '.cache/components.json' },
  ],
};
