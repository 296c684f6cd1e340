import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const IMPORT = /\b(?:from|import|require|mock)\(?\s*'([^'\s]+)'/g;
const SUBPATH = /^(@[^/]+\/[^/]+|\w[^/:]*)(\/.+)$/;

/** A path within a package is public only if the package's `exports` names it. */
function isDeep(specifier) {
  if (specifier.includes('node_modules/')) return true;
  const [, name, path] = specifier.match(SUBPATH) ?? [];
  if (!name) return false;
  const manifest = name === 'grudgekeep' ? 'package.json' : `node_modules/${name}/package.json`;
  return existsSync(manifest) && !JSON.parse(readFileSync(manifest, 'utf8')).exports?.[`.${path}`];
}

const deepImportsIn = (source) => [...source.matchAll(IMPORT)].map(([, specifier]) => specifier).filter(isDeep);

test('no code imports a file from inside a package', () => {
  const files = ['components', 'engine', 'src', 'test']
    .flatMap((root) => readdirSync(root, { recursive: true, encoding: 'utf8' }).map((name) => `${root}/${name}`))
    .filter((file) => /\.(tsx?|mjs)$/.test(file) && !/node_modules|bench.boardgame-io/.test(file));
  expect(files.length).toBeGreaterThan(500);
  const found = files.flatMap((file) => deepImportsIn(readFileSync(file, 'utf8')).map((it) => `${file}: ${it}`));
  expect(found).toEqual([]);
});

test.each([
  ['../../node_modules/ink/build/instances.js', true],
  ['ink/build/output.js', true],
  ['ssh2/lib/protocol/constants.js', true],
  ['@xterm/headless/lib-headless/xterm-headless.js', true],
  ['ink', false],
  ['@xterm/headless', false],
  ['vitest/config', false],
  ['node:timers/promises', false],
])('%s is a deep import: %s', (specifier, isCaught) => {
  for (const code of [`import thing from '${specifier}';`, `await import('${specifier}')`]) {
    expect(deepImportsIn(code)).toEqual(isCaught ? [specifier] : []);
  }
});
