import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { GAMES } from './scripts/project.js';

const TOOLS = ['publish', 'player', 'builder', 'inspector'];
const SCREEN = ['@stencil', 'shell', 'ui'];

/** The files may import nothing from folders or packages of these names. */
const mayNotImport = (files, names) => ({
  files: files.map((file) => `src/${file}`),
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `(^|/)(${names.join('|')})(/|$)`,
            message: 'Imports point one way: see docs/development.md.',
          },
        ],
      },
    ],
  },
});

const machineFiles = (game) => [
  `games/${game}/{machine,rules,rounds,context,saved,settings,words,phrases}.ts`,
];
const otherGames = (game) => GAMES.filter((other) => other !== game);
const STORES = ['scores/(stores|shelf|scorm|preferences)'];

export default defineConfig(
  globalIgnores(['dist', '.cache', 'src/components.d.ts']),
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  { files: ['www/**'], languageOptions: { globals: globals.browser } },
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

  mayNotImport(['{letters,lists,scores}/**'], ['games', ...SCREEN, ...TOOLS]),
  mayNotImport(['{shell,ui}/**'], [...GAMES, ...TOOLS]),
  mayNotImport(['games/shared/**'], [...GAMES, ...SCREEN, ...STORES, ...TOOLS]),
  GAMES.flatMap((game) => [
    mayNotImport([`games/${game}/**`], [...otherGames(game), ...TOOLS]),
    mayNotImport(machineFiles(game), [...otherGames(game), ...SCREEN, ...STORES, ...TOOLS]),
  ]),
  {
    files: ['games/shared/**', ...machineFiles('*')].map((file) => `src/${file}`),
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'localStorage', 'navigator', 'matchMedia'],
    },
  },
);
