import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll } from 'vitest';
import { bundleModules } from '../../src/tools/bundle.ts';

/**
 * A test's own program as a file for Node, which lasts as long as the test file. It is bundled as the game is and finds
 * the build's checked content, so it starts far sooner than it would through tsx.
 */
export async function bundled(source) {
  const { outputFiles } = await bundleModules([source], { 'import.meta.dirname': JSON.stringify(resolve('dist')) });
  const folder = mkdtempSync(join(tmpdir(), 'grudgekeep-program-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'program.mjs');
  writeFileSync(file, outputFiles[0].text);
  return file;
}
