import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** Lowest first. A folder, or a file beside the folders, may import only from those before it. */
const LAYERS = {
  engine: `common content state memory ai map run droids battle rooms reduce text view checks
    achievements profile staging bots index.ts`,
  components: `session.ts mirror.ts presentation.ts sight.ts matches.ts community.ts app-props.ts surface theme hooks widgets
    details animation profile game map run dossier story battle rooms screens app.tsx`,
  src: `system options content saves session planner terminal scenes exports protocol simulate community matches ssh commands cli
    cli.ts library.ts testing.ts tools`,
};

function importsIn(root) {
  const names = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((name) => /\.tsx?$/.test(name));
  return names.flatMap((name) =>
    [...readFileSync(`${root}/${name}`, 'utf8').matchAll(/(?:from |import\(?\s*)'(\.[^']+)'/g)]
      .map(([, path]) => [name, posix.join(posix.dirname(name), path)])
      .filter(([, imported]) => !imported.startsWith('..')),
  );
}

function wrongWay(root, imports) {
  const layers = LAYERS[root].split(/\s+/);
  const levelOf = (file) => layers.indexOf(file.split('/')[0]);
  return imports.filter(([file, imported]) => levelOf(imported) < 0 || levelOf(imported) > levelOf(file));
}

test.each(Object.keys(LAYERS))('imports between the folders of %s run one way', (root) => {
  const imports = importsIn(root);
  expect(imports.length).toBeGreaterThan(100);
  expect(wrongWay(root, imports)).toEqual([]);
});

test('an import upwards, or from a folder that is not listed, is caught', () => {
  const faults = [
    ['run/deck.ts', 'battle/piles.ts'],
    ['new/thing.ts', 'state/run.ts'],
    ['bots/bot.ts', 'new/thing.ts'],
  ];
  expect(wrongWay('engine', [...faults, ['battle/piles.ts', 'run/deck.ts']])).toEqual(faults);
});
