import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { openCodeCache } from '../../../src/cli/code-cache.ts';
import { eventually, newFolder } from '../saves/folders.ts';
import { CLI, grudgekeep } from './command.ts';

test('a start leaves its compiled code, which only the same source gets back, and only whole', async () => {
  const home = newFolder();
  const env = { XDG_CACHE_HOME: home };
  const folder = join(home, 'grudgekeep');
  const agent = spawn(process.execPath, [CLI, 'agent'], { env: { ...process.env, ...env } });
  const cached = () => (existsSync(folder) ? readdirSync(folder).filter((name) => !name.endsWith('.scratch')) : []);
  await eventually(() => expect(cached()).toHaveLength(1));
  agent.stdin.end();
  await once(agent, 'exit');

  vi.stubEnv('XDG_CACHE_HOME', home);
  const source = readFileSync('dist/game.js');
  const codeFor = async (bytes) => (await openCodeCache(bytes)).code?.length;
  expect(await codeFor(source)).toBeGreaterThan(100_000);
  expect(await codeFor(Buffer.from(source).fill(' ', 99, 100))).toBeUndefined();
  expect(await grudgekeep(['--version'], { env })).toMatchObject({ status: 0, stderr: '' });

  const file = join(folder, cached()[0]);
  writeFileSync(file, readFileSync(file).fill(7, 50_000, 60_000));
  expect(await codeFor(source)).toBeUndefined();
  expect(await grudgekeep(['--version'], { env })).toMatchObject({ status: 0, stderr: '' });
  vi.unstubAllEnvs();
});
