import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

/** A script whose value is `async (require, importMeta) => {...}`, and whose first line is a hash of the rest. */
export const GAME_SCRIPT = 'game.js';
/** A stamp, then what V8 made of the script. */
export const GAME_BYTECODE = 'game.bytecode';

/** V8 itself refuses bytecode from another version, but knows a script only by its length. */
export const stampOf = (script: string): Buffer =>
  Buffer.from(`${script.slice(0, script.indexOf('\n'))} ${process.arch}\n`);

/** Compiles the script as usual if the bytecode is not for it, or not for this Node. */
export function loadGame(folder: string): Script {
  const filename = join(folder, GAME_SCRIPT);
  const script = readFileSync(filename, 'utf8');
  const bytecode = readFileSync(join(folder, GAME_BYTECODE));
  const stamp = stampOf(script);
  const isForScript = stamp.equals(bytecode.subarray(0, stamp.length));
  return new Script(script, { filename, cachedData: isForScript ? bytecode.subarray(stamp.length) : undefined });
}
