import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';

const COMMITS = { '0.1.0': '08cc425', '0.2.0': '891db3d' };

/** Takes a release out of this repository's history and builds it, unless the folder has it. Returns its root. */
export function buildRelease(version: keyof typeof COMMITS, folder: string) {
  const root = join(folder, `release-${version}`);
  if (existsSync(root)) return root;
  mkdirSync(root);
  execFileSync('git', ['archive', '--output', `${root}.tar`, COMMITS[version]]);
  execFileSync('tar', ['-xf', `${root}.tar`, '-C', root]);
  execFileSync('npm', ['ci', '--prefer-offline', '--no-audit', '--silent'], { cwd: root });
  return root;
}
