// Holds src/ and www/ to the browsers of scripts/browsers.js, by MDN's data.
import css from '@eslint/css';
import js from '@eslint/js';
import { apisRule } from './apis.js';
import { cssRule } from './css.js';

const compat = { rules: { apis: apisRule, css: cssRule } };

export const compatConfig = [
  {
    files: ['{src,www}/**/*.css'],
    language: 'css/css',
    plugins: { css, compat },
    rules: {
      // The rules for scripts are set for every file.
      ...Object.fromEntries(Object.keys(js.configs.recommended.rules).map((rule) => [rule, 'off'])),
      'compat/css': 'error',
    },
  },
  { files: ['src/**/*.{ts,tsx}', 'www/**/*.js'], plugins: { compat }, rules: { 'compat/apis': 'error' } },
  // esbuild lowers the syntax of src/, but these are served as they are.
  { files: ['www/**/*.js'], ignores: ['www/browser-check.js'], languageOptions: { ecmaVersion: 2022 } },
];
