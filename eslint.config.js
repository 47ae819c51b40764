import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { readdirSync } from 'node:fs';
import { compatConfig } from './scripts/compat/config.js';
import { inRoot } from './scripts/project.js';

/** A folder of src/ may import only from the layers before its own, types included. */
const LAYERS = [
  ['letters'],
  ['locales', 'browser'],
  ['lists'],
  ['list-readers'],
  ['scores'],
  ['scorm'],
  ['core'],
  ['results', 'merge'],
  ['host', 'ui'],
  ['element'],
  ['words'],
  ['modules'],
  ['games'],
  ['class-page'],
  ['publish', 'markbook'],
  ['player', 'builder', 'inspector', 'frameworks'],
];
const GAMES = readdirSync(inRoot('src/games'), { withFileTypes: true }).flatMap((entry) =>
  entry.isDirectory() ? entry.name : [],
);
/** The files that decide a game. They know no DOM, Stencil or store. */
const RULE_FILES = '{machine,rules,rounds,context,saved,options,moves,run,puzzle,deck,word-list}.ts';
const SCREEN_AND_STORES = [
  'browser/(?!base64).*',
  'host',
  'ui',
  'element',
  'scorm/(api|session)',
  'scores/(stores|preferences)',
];

const above = (folder) =>
  LAYERS.slice(LAYERS.findIndex((layer) => layer.includes(folder)))
    .flat()
    .filter((other) => other !== folder);

const mayNotImport = (files, folders, packages = []) => ({
  files: [`src/${files}`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        paths: packages,
        patterns: [
          {
            regex: `^(\\.\\./)+(${folders.join('|')})(/|$)`,
            message: 'Imports point one way: see docs/development.md.',
          },
        ],
      },
    ],
  },
});

export default defineConfig(
  globalIgnores(['dist', '.cache', 'src/components.d.ts']),
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  { files: ['www/**'], languageOptions: { globals: globals.browser } },
  { files: ['www/browser-check.js'], languageOptions: { ecmaVersion: 5, sourceType: 'script' } },
  {
    // Tests hand functions to a page, which has these.
    files: ['tests/**'],
    languageOptions: {
      globals: { ...globals.browser, axe: 'readonly', probe: 'readonly', platform: 'readonly' },
    },
  },
  { files: ['tests/browser/**'], languageOptions: { globals: globals.mocha } },
  { files: ['stencil.config.ts', 'tests/**/*.tsx'], extends: [typescript.configs.recommended] },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      // It removes `types: {} as {…}`, from which XState infers a machine's types.
      '@typescript-eslint/no-unnecessary-type-assertion': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  // Stencil types a JSX element as `any`.
  {
    files: ['src/**/*.tsx'],
    rules: { '@typescript-eslint/no-unsafe-return': 'off', '@typescript-eslint/no-unsafe-assignment': 'off' },
  },

  compatConfig,

  LAYERS.flat().map((folder) => mayNotImport(`${folder}/**`, above(folder))),
  // A game reaches the host only through its element, and knows no other game. Only its modules may do more.
  mayNotImport('games/*/**', [...above('games'), ...GAMES]),
  mayNotImport('games/*/*', [...above('games'), ...GAMES, 'host', 'modules']),
  mayNotImport('words/**', [...above('words'), 'host']),
  mayNotImport(
    `games/**/${RULE_FILES}`,
    [...above('games'), ...GAMES, ...SCREEN_AND_STORES],
    ['@stencil/core'],
  ),
  mayNotImport(`words/${RULE_FILES}`, [...above('words'), ...SCREEN_AND_STORES], ['@stencil/core']),
  {
    files: [`src/{games/**,words}/${RULE_FILES}`, 'src/core/**'],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'localStorage', 'navigator', 'matchMedia'],
    },
  },
);
