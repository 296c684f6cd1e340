import { readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';
import { DRAWING_PACKAGES, standInFor } from './src/tools/stand-ins.ts';

const testsIn = (folders: string): string[] => [`test/${folders}/**/*.test.{ts,tsx}`];
const PURE = '{engine,content,achievements,profile,bots}';

export default defineConfig({
  plugins: [
    {
      name: 'stand-ins',
      enforce: 'pre',
      resolveId: (id, importer) => standInFor(id, importer ?? ''),
      // Left to itself, Vite would warn about each of Ink's source maps.
      load: (id) => (DRAWING_PACKAGES.test(id) ? readFileSync(id, 'utf8') : undefined),
    },
  ],
  test: {
    // Plugins reach only the packages that Vite loads itself.
    server: { deps: { inline: [DRAWING_PACKAGES] } },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      // The engine keeps no state of its own, so its tests can share one import of it and of the content.
      { extends: true, test: { name: 'engine', include: testsIn(PURE), isolate: false } },
      { extends: true, test: { name: 'src', include: testsIn('src'), globalSetup: 'test/src/cli/build-first.ts' } },
      {
        extends: true,
        test: {
          name: 'screens',
          include: ['test/**/*.test.{ts,tsx}'],
          exclude: [...testsIn(PURE), ...testsIn('src'), '**/node_modules/**'],
        },
      },
    ],
    coverage: {
      include: ['engine/**/*.ts'],
      reporter: ['text-summary', 'html'],
      thresholds: { statements: 90, branches: 80 },
    },
  },
});
