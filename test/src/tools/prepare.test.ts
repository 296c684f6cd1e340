import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { packOf } from '../content/packs.ts';

test('prepare builds whichever package manager runs it, and fails if the build does', () => {
  const cwd = packOf({
    'src/tools/build.ts': '',
    'node_modules/tsx/package.json': { type: 'module', exports: './index.js' },
    'node_modules/tsx/index.js': 'console.log(process.argv[1]); process.exit(3);',
  });
  const env = { npm_execpath: '/no/such/bun' };
  const { status, stdout } = spawnSync(process.execPath, [resolve('src/tools/prepare.mjs')], {
    cwd,
    env,
    encoding: 'utf8',
  });
  expect({ status, stdout }).toEqual({ status: 3, stdout: expect.stringMatching(/src.tools.build\.ts\n$/) });
});
