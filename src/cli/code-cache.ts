// Node's own compile cache holds either none of a file's functions or all of them, and the game's are too many to load
// at every start. This one holds those that starts have really run.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import type { Script } from 'node:vm';
import { crc32 } from 'node:zlib';

/** By then the first screen has been drawn. A command that ends sooner, such as --help, leaves no cache. */
const KEEP_AFTER_MS = 300;
/** Less than this is not worth a write. */
const LEAST_GROWTH = 1.02;
/** A checksum of the source and the code, padded so that the code is aligned. V8 does not check either. */
const HEADER_BYTES = 8;

export interface CodeCache {
  /** Undefined if there is none for this source, or it is damaged. V8 itself refuses another version's. */
  readonly code: Buffer | undefined;
  keepSoon(script: Script): void;
}

/** A shared folder would let another user plant code, so an account with no home has no cache. */
export async function openCodeCache(source: Buffer): Promise<CodeCache | null> {
  const library = await import('env-paths').catch(() => null);
  const folder = library?.default('grudgekeep', { suffix: '' }).cache ?? '';
  if (!isAbsolute(folder)) return null;
  const path = join(folder, `code-${process.arch}-${process.version}`);
  const sourceChecksum = crc32(source);
  const checksumOf = (code: Buffer): number => crc32(code, sourceChecksum);

  function read(): Buffer | undefined {
    try {
      const file = readFileSync(path);
      return file.readUInt32LE() === checksumOf(file.subarray(HEADER_BYTES)) ? file.subarray(HEADER_BYTES) : undefined;
    } catch {
      return undefined;
    }
  }

  function write(code: Buffer): void {
    const header = Buffer.alloc(HEADER_BYTES);
    header.writeUInt32LE(checksumOf(code));
    try {
      // One folder at a time, so that a home that does not exist is not made.
      for (const it of [dirname(folder), folder]) if (!existsSync(it)) mkdirSync(it, { mode: 0o700 });
      writeFileSync(`${path}.scratch`, Buffer.concat([header, code]), { mode: 0o600 });
      renameSync(`${path}.scratch`, path);
    } catch {
      // The next start compiles, as this one did.
    }
  }

  const code = read();
  function keep(script: Script): void {
    const compiled = script.createCachedData();
    if (!code || script.cachedDataRejected || compiled.length > code.length * LEAST_GROWTH) write(compiled);
  }
  return { code, keepSoon: (script) => void setTimeout(() => keep(script), KEEP_AFTER_MS).unref() };
}
