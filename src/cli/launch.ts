#!/usr/bin/env node
// This becomes dist/cli.js. It runs the bundle of src/cli.ts through Node's compile cache.
import { existsSync, mkdirSync } from 'node:fs';
import module from 'node:module';
import { dirname, isAbsolute } from 'node:path';
import { reportCrashesPlainly } from './failures.ts';

/** Node has the cache from 22.8 on. Its answer names no folder if it cannot use the one that it is given. */
const node: typeof module & { enableCompileCache?(folder: string): { directory?: string } } = module;
const load = module.createRequire(import.meta.url);

/** Node's own choice is under the temporary folder, where another user could plant code. So no home means no cache. */
async function enableCache(): Promise<boolean> {
  const library = node.enableCompileCache && (await import('env-paths').catch(() => null));
  const folder = library?.default('grudgekeep', { suffix: '' }).cache ?? '';
  if (!isAbsolute(folder)) return false;
  try {
    // Node would make every missing folder, a home included, and tries for ever where none can be made, as in /proc.
    for (const path of [dirname(folder), folder]) if (!existsSync(path)) mkdirSync(path, { mode: 0o700 });
  } catch {
    return false;
  }
  return node.enableCompileCache?.(folder).directory !== undefined;
}

reportCrashesPlainly();
const v8: typeof import('node:v8') | null = (await enableCache()) ? load('node:v8') : null;
// The cache keeps only what is compiled as a file loads, and V8 would leave each function until its first call.
v8?.setFlagsFromString('--no-lazy');
const run: (meta: ImportMeta) => Promise<void> = load('./game.cjs');
v8?.setFlagsFromString('--lazy');
await run(import.meta);
