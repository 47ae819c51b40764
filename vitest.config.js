import { defineConfig } from 'vitest/config';
import { teacherTextsModule } from './scripts/build/compressed.js';
import { forRollup } from './scripts/build/imports.js';
import { teacherTexts } from './scripts/build/locales.js';
import { ALL_MODULES } from './scripts/registry.js';

// A test that leans on an earlier one fails when the order is shuffled. `SEED` picks another order.
const sequence = { shuffle: { tests: true }, seed: Number(process.env.SEED ?? 2026) };
const provided = forRollup({
  modules: { modules: ALL_MODULES, 'teacher-texts': await teacherTextsModule(teacherTexts()) },
});
const FLOOR = { statements: 95, branches: 88, functions: 95, lines: 95 };

export default defineConfig({
  test: {
    sequence,
    maxWorkers: 2,
    coverage: {
      include: [
        'src/{host,lists,list-readers,results,scores,scorm,letters}/**',
        'src/{games,modules}/**/{machine,rules,rounds,saved,run,store,account}.ts',
        'src/words/*.ts',
        'src/class-page/*.ts',
      ],
      // Views need a browser, and `*.ts` above matches `.tsx` too.
      exclude: ['src/words/word-game-element.ts', 'src/class-page/*.tsx'],
      reporter: ['text-summary'],
      reportsDirectory: '.cache/coverage',
      thresholds: {
        'src/host/**': FLOOR,
        'src/games/**': FLOOR,
        'src/class-page/**': FLOOR,
        'src/lists/**': FLOOR,
        'src/list-readers/**': FLOOR,
        'src/results/**': FLOOR,
        'src/scores/**': FLOOR,
      },
    },
    projects: [
      {
        plugins: [provided],
        test: {
          name: 'unit',
          include: ['tests/unit/**/*.test.js'],
          setupFiles: ['tests/unit/setup.js'],
          testTimeout: 60_000,
          sequence,
        },
      },
      {
        plugins: [provided],
        test: {
          name: 'e2e',
          include: ['tests/e2e/**/*.test.js'],
          testTimeout: 90_000,
          hookTimeout: 600_000,
          sequence,
        },
      },
    ],
  },
});
