import type { Config } from '@stencil/core';

export const config: Config = {
  namespace: 'classroom-games',
  sourceMap: false,
  minifyJs: false,
  // Hiding an element until it has rendered takes an inline style, which a strict CSP forbids.
  invisiblePrehydration: false,
  hydratedFlag: null,
  rollupConfig: {
    inputOptions: {
      external: [/^(xstate|d3-dsv|elkjs|fflate|htmlparser2|idb|numfmt|uqr|sheet|virtual)\b/],
    },
  },
  // No `www` target: it would delete the hand-written pages. scripts/build.js bundles this output.
  outputTargets: [
    {
      type: 'dist-custom-elements',
      dir: '.cache/components',
      externalRuntime: false,
      generateTypeDeclarations: true,
    },
    { type: 'docs-json', file: '.cache/components.json' },
  ],
};
