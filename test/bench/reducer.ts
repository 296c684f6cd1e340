import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { bundleEnclosed } from '../../src/tools/bundle.ts';

const BASELINE = join(import.meta.dirname, 'boardgame-io');

/** Each side runs alone, in a process of its own, and prints its actions per CPU second. */
export async function benchReducer() {
  if (!existsSync(join(BASELINE, 'node_modules'))) execFileSync('npm', ['ci', '--ignore-scripts'], { cwd: BASELINE });
  const node = (args, input?) =>
    JSON.parse(execFileSync(process.execPath, args, { input, encoding: 'utf8', env: { NODE_ENV: 'production' } }));
  const [bundle] = (await bundleEnclosed([join(import.meta.dirname, 'reducer-rate.ts')])).outputFiles;
  return {
    baseline: node([join(BASELINE, 'bench.mjs')]).actionsPerCpuSecond,
    ...node(['--input-type=module'], bundle.text),
  };
}
