import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

const TESTS = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.test\.tsx?$/.test(file) && !file.includes('node_modules'))
  .map((file) => `test/${file}`);
const mocksModules = (file: string): boolean => readFileSync(file, 'utf8').includes('vi.mock(');
const SHARING = TESTS.filter((file) => !mocksModules(file));

/** The engine's coverage comes from its own tests, leaving out those that play run after run with a bot. */
const isCounted = (file: string): boolean =>
  /^test.(engine|content|profile|achievements|bots|src.content)\b/.test(file) &&
  !/(achievements.shipped|bots.bots|bots.balance)\.test/.test(file);

export default defineConfig({
  oxc: { jsx: { development: false } },
  test: {
    // The React that players get. Its development build takes a stack trace for every element.
    env: { NODE_ENV: 'production' },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
    restoreMocks: true,
    setupFiles: 'test/support/steady-chance.ts',
    globalSetup: 'test/src/cli/build-first.ts',
    projects: [
      // Nothing about a game lives in a module, so tests can share one import of the code and of the content.
      {
        extends: true,
        test: { name: 'engine', include: SHARING.filter(isCounted), isolate: false, env: { COUNTS_COVERAGE: 'yes' } },
      },
      { extends: true, test: { name: 'game', include: SHARING.filter((file) => !isCounted(file)), isolate: false } },
      { extends: true, test: { name: 'mocking', include: TESTS.filter(mocksModules) } },
    ],
    coverage: {
      provider: 'custom',
      customProviderModule: 'test/support/coverage.ts',
      include: ['engine/**/*.ts'],
      reporter: ['text-summary', 'html'],
      thresholds: { statements: 90, branches: 80 },
    },
  },
});
