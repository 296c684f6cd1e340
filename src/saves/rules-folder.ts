import { randomUUID } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { mkdir, open, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Content } from '../../engine/index.ts';
import { namesIn, readText } from './files.ts';
import { REPLAYS } from './history.ts';
import { openedRules, type Rules, rulesOf, rulesPath } from './rules.ts';

export const RULES = 'rules';

const STORED = /^([\da-f]{64})\.json$/;
const FIRST_SWEEP_MS = 5000;
const DAY_MS = 86_400_000;

/** The date of each file when it was last seen to be whole, so that a save need not read it again. */
const wholeAt = new Map<string, number>();

/** Puts the rules safely on disk, unless they are there and whole. Any number of players may do so at once. */
export async function storeRules(folder: string, { id, text }: Rules): Promise<void> {
  const path = rulesPath(folder, id);
  // Every save asks, and the system answers from memory.
  const found = existsSync(path) && statSync(path);
  if (found && (wholeAt.get(path) === found.mtimeMs || (await readText(path).catch(() => null)) === text)) {
    wholeAt.set(path, found.mtimeMs);
    return;
  }
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const scratch = join(folder, `${randomUUID()}.scratch`);
  try {
    await writeFile(scratch, text, { flush: true });
    await rename(scratch, path);
  } catch (error) {
    await rm(scratch, { force: true }).catch(() => {});
    throw error;
  }
  await flushFolder(folder);
}

/** Makes a new name outlive a power cut. Windows cannot flush a folder, and does not need to. */
async function flushFolder(folder: string): Promise<void> {
  const handle = await open(folder).catch(() => null);
  await handle?.sync().catch(() => {});
  await handle?.close();
}

/** A run moves from a save to a replay and never back, so in this order it cannot slip past. */
async function* filesOf(profile: string): AsyncIterable<string> {
  for (const folder of [profile, join(profile, REPLAYS)]) {
    for (const name of await namesIn(folder)) if (name.endsWith('.json')) yield join(folder, name);
  }
}

/**
 * Drops the stored rules that no file of this profile names, a damaged one included. If any file cannot be read it
 * throws, and drops nothing. Rules that this process is using stay, as a save may be about to name them.
 */
export async function sweepRules(today: Content, folder: string, profile: string, signal?: AbortSignal): Promise<void> {
  const names = await namesIn(folder);
  const isInUse = (id: string): boolean => id === rulesOf(today).id || openedRules(today).has(id);
  let unnamed = names.flatMap((name) => STORED.exec(name)?.[1] ?? []).filter((id) => !isInUse(id));
  for await (const file of unnamed.length > 0 ? filesOf(profile) : []) {
    const bytes = await readFile(file, { signal });
    unnamed = unnamed.filter((id) => !bytes.includes(id));
    if (unnamed.length === 0) break;
  }
  for (const id of unnamed) if (!isInUse(id)) await rm(rulesPath(folder, id), { force: true });

  for (const path of names.filter((name) => name.endsWith('.scratch')).map((name) => join(folder, name))) {
    if (Date.now() - (await stat(path)).mtimeMs > DAY_MS) await rm(path);
  }
}

/** Sweeps once start-up is well over, and then daily. Returns the way to stop. */
export function sweepRulesSoon(today: Content, folder: string, profile: string): () => void {
  const stopper = new AbortController();
  const sweep = (): void => {
    timer = setTimeout(sweep, DAY_MS).unref();
    // What could not be swept stays until the next time.
    sweepRules(today, folder, profile, stopper.signal).catch(() => {});
  };
  let timer = setTimeout(sweep, FIRST_SWEEP_MS).unref();
  return () => {
    clearTimeout(timer);
    stopper.abort();
  };
}
