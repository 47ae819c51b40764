import { defineConfig } from 'vitest/config';

// A test that leans on an earlier one fails when the order is shuffled. `SEED` picks another order.
const sequence = { shuffle: { tests: true }, seed: Number(process.env.SEED ?? 2026) };
const FLOOR = { statements: 95, branches: 88, functions: 95, lines: 95 };

export default defineConfig({
  test: {
    sequence,
    maxWorkers: 2,
    coverage: {
      include: [
        'src/{host,lists,results,scores,scorm,letters}/**',
        'src/games/*/{machine,rules,rounds,saved,learning,scramble}.ts',
        'src/words/*.ts',
      ],
      exclude: ['**/locales/**', 'src/words/word-game-element.ts'],
      reporter: ['text-summary'],
      reportsDirectory: '.cache/coverage',
      thresholds: {
        'src/host/**': FLOOR,
        'src/games/**': FLOOR,
        'src/lists/**': FLOOR,
        'src/results/**': FLOOR,
        'src/scores/**': FLOOR,
      },
    },
    projects: [
      {
        test: {
          name: 'unit',
          include: ['tests/unit/**/*.test.js'],
          setupFiles: ['tests/unit/setup.js'],
          testTimeout: 60_000,
          sequence,
        },
      },
      // These drive whole pages in one browser at a time.
      {
        test: {
          name: 'e2e',
          include: ['tests/e2e/**/*.test.js'],
          fileParallelism: false,
          testTimeout: 90_000,
          hookTimeout: 600_000,
          sequence,
        },
      },
    ],
  },
});
