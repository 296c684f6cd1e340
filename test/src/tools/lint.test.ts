import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { packOf } from '../content/packs.ts';

const uses = (from) => `import { thing } from '${from}';\nexport const other = thing;\n`;

const FORBIDDEN = {
  'engine/node.ts': uses('node:fs'),
  'engine/react.ts': uses('react'),
  'engine/chalk.ts': uses('chalk'),
  'engine/deep/up.ts': uses('../../components/app.tsx'),
  'engine/random.ts': 'export const roll = Math.random();\n',
  'engine/clock.ts': 'export const now = Date.now();\n',
  'components/node.ts': uses('node:fs'),
  'components/text.ts': "import { Text } from 'ink';\nexport const other = Text;\n",
  'components/up.ts': uses('../src/user-error.ts'),
  'components/screens/inside.ts': uses('../../engine/battle/state.ts'),
  'src/inside.ts': uses('../engine/reduce.ts'),
};
const ALLOWED = {
  'components/screens/door.ts': uses('../../engine/index.ts'),
  'src/door.ts': uses('../engine/index.ts'),
  'src/down.ts': uses('../components/app.tsx'),
  'src/random.ts': 'export const roll = Math.random() * Date.now();\n',
};

it('the linter holds the direction of imports, and keeps the engine pure', () => {
  const settings = ['biome.json', '.gitignore', '.ci/no-math-random.grit'].map((name) => [name, readFileSync(name)]);
  const cwd = packOf({ ...Object.fromEntries(settings), ...FORBIDDEN, ...ALLOWED });
  const biome = [resolve('node_modules/@biomejs/biome/bin/biome'), 'lint', '--reporter=github'];
  const { stdout } = spawnSync(process.execPath, biome, { cwd, encoding: 'utf8' });
  const flagged = [...stdout.matchAll(/^::error .*?file=(?:.*grudgekeep-pack-\w+\/)?([^,]+),/gm)].map(
    ([, file]) => file,
  );
  expect([...new Set(flagged)].sort()).toEqual(Object.keys(FORBIDDEN).sort());
});
