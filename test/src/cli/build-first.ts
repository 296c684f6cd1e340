import { spawnSync } from 'node:child_process';

/** Vitest's global set-up for the tests that run dist/cli.js. A failed build fails the run, but lets it go on. */
export default function buildFirst() {
  const build = ['--import', 'tsx', 'src/tools/build.ts', '--if-stale'];
  if (spawnSync(process.execPath, build, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
