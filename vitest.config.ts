import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: { name: 'game', include: ['test/**/*.test.{ts,tsx}'], exclude: ['test/src/**', '**/node_modules/**'] },
      },
      {
        extends: true,
        test: { name: 'src', include: ['test/src/**/*.test.{ts,tsx}'], globalSetup: 'test/src/cli/build-first.ts' },
      },
    ],
    coverage: {
      include: ['engine/**/*.ts'],
      reporter: ['text-summary', 'html'],
      thresholds: { statements: 90, branches: 80 },
    },
  },
});
