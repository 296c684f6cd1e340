import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ContentEntries } from '../../engine/index.ts';
import { IS_BUNDLED, PACKAGE_ROOT } from '../cli/installation.ts';
import type { ContentFile } from './folder.ts';

export const CONFIGS: string = join(PACKAGE_ROOT, 'configs');

/** The build checks configs/ and keeps the result here, beside the text that it came from. */
export const CHECKED_CONFIGS = 'checked-configs.json';

interface Checked {
  readonly source: string;
  readonly entries: ContentEntries;
}

const sourceOf = (files: readonly ContentFile[]): string =>
  files.map(({ kind, text }) => `${kind}\0${text}`).join('\0');

export function rememberChecked(files: readonly ContentFile[], entries: ContentEntries): string {
  return JSON.stringify({ source: sourceOf(files), entries } satisfies Checked);
}

/** What the build made of these files, unless one has been edited since. */
export function recallChecked(files: readonly ContentFile[]): ContentEntries | undefined {
  if (!IS_BUNDLED) return undefined;
  const checked: Checked = JSON.parse(readFileSync(join(PACKAGE_ROOT, 'dist', CHECKED_CONFIGS), 'utf8'));
  return checked.source === sourceOf(files) ? checked.entries : undefined;
}
