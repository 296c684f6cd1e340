import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CONTENT_SCHEMAS, type ContentKind, didYouMean, nearest } from '../../engine/index.ts';
import { PACK_LIMITS, sizeText } from './limits.ts';
import type { Problem, Problems } from './problems.ts';

export const CONTENT_KINDS = Object.keys(CONTENT_SCHEMAS) as ContentKind[];
export const MANIFEST = 'pack.json';
const FILE_NAMES = [...CONTENT_KINDS.map((kind) => `${kind}.json`), MANIFEST];
const MEANT_AS_JSON = /\.json(c|5|\.txt|\.json)?$/i;

export interface ContentFile {
  readonly kind: ContentKind;
  readonly file: string;
  /** Null if the file could not be read, which has been reported. */
  readonly text: string | null;
}

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file or folder.',
  ENOTDIR: 'This is not a folder. A pack is a folder of files such as cards.json.',
  EACCES: 'Permission to read this was denied.',
  ELOOP: 'This is a link that leads round in a circle.',
  ENAMETOOLONG: 'This name is too long.',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'This file is not UTF-8. Save it again with the encoding UTF-8.',
};

function failure(file: string, error: unknown): Problem {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return { file, message: CAUSES[code] ?? `This could not be read: ${message}` };
}

export function namesIn(folder: string, problems: Problems): string[] {
  try {
    return readdirSync(folder)
      .filter((name) => !name.startsWith('.'))
      .sort();
  } catch (error) {
    return problems.stop(failure(folder, error));
  }
}

function holdsJson(path: string): boolean {
  try {
    return readdirSync(path).some((name) => MEANT_AS_JSON.test(name));
  } catch {
    return false;
  }
}

/** Notes, pictures and backups may sit in a pack, but what was meant to be read is never passed over in silence. */
function strayFile(folder: string, name: string, present: readonly string[]): Problem | undefined {
  const file = join(folder, name);
  const absent = FILE_NAMES.filter((it) => !present.includes(it));
  const meant = holdsJson(file) ? nearest(name, CONTENT_KINDS) : nearest(name, absent);
  const isNearMiss = meant !== undefined && Math.abs(meant.length - name.length) <= 2;
  if (!isNearMiss && !MEANT_AS_JSON.test(name)) return undefined;
  const suggestion = didYouMean(name, meant ? [meant] : FILE_NAMES) ?? `A pack's files are ${FILE_NAMES.join(', ')}.`;
  return { file, message: 'No kind of content has this name.', suggestion };
}

function* filesOfKind(folder: string, problems: Problems): Iterable<string> {
  for (const name of namesIn(folder, problems)) {
    const file = join(folder, name);
    if (/\.json$/i.test(name)) yield file;
    else if (MEANT_AS_JSON.test(name) || !name.includes('.')) {
      problems.add({ file, message: 'This is not read.', suggestion: 'Keep only files that end in .json here.' });
    }
  }
}

function* listFiles(folder: string, problems: Problems): Iterable<readonly [ContentKind, string]> {
  const names = namesIn(folder, problems);
  const present = names.map((name) => name.toLowerCase());
  for (const name of names) {
    const path = join(folder, name);
    const kind = CONTENT_KINDS.find((it) => it === name.toLowerCase().replace(/\.json$/, ''));
    const stray = !kind && name.toLowerCase() !== MANIFEST && strayFile(folder, name, present);
    if (stray) problems.add(stray);
    else if (kind && name.includes('.')) yield [kind, path];
    else if (kind) for (const file of filesOfKind(path, problems)) yield [kind, file];
  }
}

export function readText(file: string, problems: Problems): string | null {
  let problem: Problem;
  try {
    const stats = statSync(file);
    // Opening a pipe or a device could wait for ever.
    if (!stats.isFile()) problem = { file, message: 'This is not an ordinary file.' };
    else if (stats.size > PACK_LIMITS.fileBytes) {
      const message = `This file is over the size limit of ${sizeText(PACK_LIMITS.fileBytes)}.`;
      problem = { file, message, suggestion: 'Split it into a folder of smaller files.' };
    } else return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file));
  } catch (error) {
    problem = failure(file, error);
  }
  problems.add(problem);
  return null;
}

/** Reads `KIND.json` and `KIND/*.json` for each kind of content, in the order of their names. */
export function readFolder(folder: string, problems: Problems): ContentFile[] {
  const overLimit = (limit: string): never =>
    problems.stop({ file: folder, message: `This pack is over the limit of ${limit}.` });
  const listed = [...listFiles(folder, problems)];
  if (listed.length > PACK_LIMITS.files) overLimit(`${PACK_LIMITS.files} files`);
  if (listed.length === 0) {
    const suggestion = 'A pack is a folder of files such as cards.json and enemies.json.';
    problems.stop({ file: folder, message: 'This folder holds no content.', suggestion });
  }
  let bytes = 0;
  return listed.map(([kind, file]) => {
    const text = readText(file, problems);
    bytes += Buffer.byteLength(text ?? '');
    if (bytes > PACK_LIMITS.totalBytes) overLimit(`${sizeText(PACK_LIMITS.totalBytes)} in all`);
    return { kind, file, text };
  });
}
