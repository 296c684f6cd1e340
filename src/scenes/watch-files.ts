import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CONTENT_KINDS } from '../content/folder.ts';

const POLL_MS = 100;

/** Of a folder, this takes in its files, and those in the folders that a pack is read from. */
function stampOf(path: string, isRead: boolean, depth = 0): string {
  try {
    const stats = statSync(path);
    if (!stats.isDirectory()) return `${path} ${stats.ino} ${stats.size} ${stats.ctimeMs}`;
    const names = isRead ? readdirSync(path).filter((name) => !name.startsWith('.')) : [];
    const isKind = (name: string): boolean => depth === 0 && CONTENT_KINDS.some((kind) => kind === name.toLowerCase());
    const read = names.filter((name) => isKind(name) || (/\.json/i.test(name) && !name.endsWith('~')));
    return [path, ...read.map((name) => stampOf(join(path, name), isKind(name), depth + 1))].join('\n');
  } catch {
    return `${path} cannot be read`;
  }
}

/**
 * Calls back whenever a file, or a pack's folder, has changed. Returns the way to stop. It looks for itself, because
 * the system's notices are lost when an editor replaces a file, or a folder is removed and made again.
 */
export function watchFiles(paths: readonly string[], onChange: () => void): () => void {
  const stamp = (): string => paths.map((path) => stampOf(path, true)).join('\n');
  let last = stamp();
  const timer = setInterval(() => {
    const before = last;
    last = stamp();
    if (last !== before) onChange();
  }, POLL_MS).unref();
  return () => clearInterval(timer);
}
