import { randomBytes } from 'node:crypto';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { onTestFinished } from 'vitest';
import { loadContent } from '../../../src/content/load.ts';
import { ContentError, fieldName } from '../../../src/content/problems.ts';

export const TAP = { id: 'tap', name: 'Tap', type: 'ATTACK', cost: 0, effects: [{ type: 'DAMAGE', value: 1 }] };

/** A folder that lasts as long as the test. Text and bytes are written as they are, and anything else as JSON. */
export function packOf(files = {}) {
  // Digits, since a screen may show the name, and random letters can read as a cut word.
  const folder = join(tmpdir(), `grudgekeep-pack-${randomBytes(6).readUIntBE(0, 6)}`);
  mkdirSync(folder);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(
      join(folder, name),
      typeof data === 'string' || Buffer.isBuffer(data) ? data : JSON.stringify(data, null, 2),
    );
  }
  return folder;
}

export function errorFrom(folder) {
  try {
    loadContent(folder);
  } catch (error) {
    if (error instanceof ContentError) return error;
    throw error;
  }
  throw new Error('The pack was accepted');
}

export const problemsIn = (folder) =>
  errorFrom(folder).problems.map(({ file, line, entry, path = [], message, suggestion = '' }) => ({
    file: relative(folder, file),
    line,
    entry,
    field: fieldName(path),
    text: `${message} ${suggestion}`.trim(),
  }));
