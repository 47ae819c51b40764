import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['tests/unit/**/*.test.js'],
          setupFiles: ['tests/unit/setup.js'],
          testTimeout: 60_000,
        },
      },
      // These drive whole pages in one browser at a time.
      {
        test: {
          name: 'e2e',
          include: ['tests/e2e/**/*.test.js'],
          fileParallelism: false,
          testTimeout: 90_000,
          hookTimeout: 300_000,
        },
      },
    ],
  },
});
