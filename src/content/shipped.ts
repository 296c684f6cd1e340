import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ContentEntries } from '../../engine/index.ts';
import { IS_BUNDLED, PACKAGE_ROOT } from '../cli/installation.ts';

export const CONFIGS: string = join(PACKAGE_ROOT, 'configs');

/** The build checks configs/ and keeps the result here, with a hash of what it checked. */
export const CHECKED_CONFIGS = 'checked-configs.json';

interface Checked {
  readonly hash: string;
  readonly entries: ContentEntries;
}

/** Dates would be quicker still, but installing a package changes them all. */
function hashOf(folder: string): string {
  const hash = createHash('sha256');
  for (const name of readdirSync(folder).sort()) {
    const path = join(folder, name);
    hash.update(`\0${name}\0`);
    if (/\.json$/i.test(name)) hash.update(readFileSync(path));
    else if (!name.includes('.')) hash.update(hashOf(path));
  }
  return hash.digest('hex');
}

/** Runs the check, and gives the text to keep. */
export const rememberChecked = (check: () => ContentEntries): string =>
  JSON.stringify({ hash: hashOf(CONFIGS), entries: check() } satisfies Checked);

/** What the build made of configs/, unless they have been edited since. */
export function recallChecked(): ContentEntries | undefined {
  if (!IS_BUNDLED) return undefined;
  try {
    const checked: Checked = JSON.parse(readFileSync(join(PACKAGE_ROOT, 'dist', CHECKED_CONFIGS), 'utf8'));
    return checked.hash === hashOf(CONFIGS) ? checked.entries : undefined;
  } catch {
    // The full check will name the file that cannot be read.
    return undefined;
  }
}
