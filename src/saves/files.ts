import { readdir, readFile, stat } from 'node:fs/promises';

export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

const CAUSES: Readonly<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the limit on file size is too low',
  EROFS: 'the disk is read-only',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  ENOENT: 'it does not exist',
  EISDIR: 'a folder is in the way',
  ENOTDIR: 'a file is in the way',
  EEXIST: 'a file is in the way',
};

/** Why a file could not be used. Node's own message is no good here, as it names the path. */
export function causeOf(error: unknown): string {
  const code = codeOf(error) ?? 'unknown';
  return CAUSES[code] ?? `the disk reported an error (${code})`;
}

/** For `catch`: null if the file is not there, and any other failure is passed on. */
export function nullIfAbsent(error: unknown): null {
  if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return null;
  throw error;
}

/** None if there is no such folder. */
export const namesIn = async (folder: string): Promise<string[]> =>
  ((await readdir(folder).catch(nullIfAbsent)) ?? []).sort();

/** For a file that may come from anyone. Null if it is too large, or a pipe or the like, which could wait for ever. */
export async function readTextWithin(path: string, megabytes: number): Promise<string | null> {
  const file = await stat(path);
  return file.isFile() && file.size <= megabytes * 2 ** 20 ? readText(path) : null;
}

export const readText = async (path: string): Promise<string> => new TextDecoder().decode(await readFile(path));
