// npm runs this after `npm ci`, before `npm pack`, and when it installs from a git URL.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

function npm(...args) {
  const { status } = spawnSync(process.execPath, [process.env.npm_execpath, ...args], { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

// A global install from git passes --global on to its own clone, which then gets none of the build's tools.
if (!existsSync('node_modules/tsx')) npm('ci', '--no-global', '--prefix=.', '--include=dev', '--ignore-scripts');
npm('run', '--no-global', '--prefix=.', '--silent', 'build');
