import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { generatedFiles } from '../../../src/tools/generated-files.ts';
import { contentWith, shipped } from '../../support/game.ts';
import { TAP } from '../content/packs.ts';

const read = (path) => readFileSync(path, 'utf8');

describe('the generated files (mend with "npm run generate")', () => {
  const files = generatedFiles(shipped);

  it('are all there, with no others', () => {
    const found = ['docs/schemas', 'docs/reference'].flatMap((folder) =>
      readdirSync(folder).map((name) => `${folder}/${name}`),
    );
    expect(found.sort()).toEqual([...files.keys()].sort());
  });

  it.each([...files.keys()])('%s is up to date', (path) => {
    expect(read(path)).toBe(files.get(path));
  });

  it('keep Markdown in a name from breaking a table', () => {
    const page = generatedFiles(contentWith({ cards: [{ ...TAP, name: 'A|<b>' }] })).get('docs/reference/cards.md');
    expect(page).toContain('| A\\|\\<b\\> | `tap` | attack |');
  });
});

describe('the package', () => {
  const { packages } = JSON.parse(read('package-lock.json'));

  it('is locked to no registry', () => {
    expect(Object.keys(packages).filter((name) => packages[name].resolved)).toEqual([]);
  });

  it("locks every platform's optional binaries", () => {
    const optional = Object.values(packages).flatMap((it) => Object.keys(it.optionalDependencies ?? {}));
    expect(optional).toContain('@esbuild/darwin-arm64');
    expect(optional.filter((name) => !packages[`node_modules/${name}`])).toEqual([]);
  });

  it('ships the licences of what it bundles', () => {
    const notices = read('dist/THIRD-PARTY-LICENSES.txt');
    expect(notices).toContain(read('node_modules/react/LICENSE').trim());
    expect(notices).toMatch(/^yoga-layout .*\n\nMIT License\n\nCopyright \(c\) Meta/m);
  });
});
