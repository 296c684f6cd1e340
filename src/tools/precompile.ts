import { createHash } from 'node:crypto';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { stampOf } from '../cli/precompiled.ts';

/** Makes the two files that `loadGame` reads, from a bundle that has no imports left. */
export function precompile(bundle: string): { readonly script: string; readonly bytecode: Buffer } {
  const hash = createHash('sha256').update(bundle).digest('hex');
  const script = `// ${hash}\n(async (require, importMeta) => { 'use strict';\n${bundle}\n})`;
  // Left to itself, V8 compiles a function only when it is first called.
  setFlagsFromString('--no-lazy');
  const compiled = new Script(script);
  setFlagsFromString('--lazy');
  return { script, bytecode: Buffer.concat([stampOf(script), compiled.createCachedData()]) };
}
