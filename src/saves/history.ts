import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { PastRun, RunRecord } from '../../engine/index.ts';
import { runRecord } from '../../engine/index.ts';
import { readText } from './files.ts';
import { parseFile, stringifyFile } from './format.ts';
import { inOneBatch } from './packed-steps.ts';
import { recordingName } from './recording-file.ts';
import type { Store } from './store.ts';

const HISTORY = 'history';
export const REPLAYS = 'replays';

export const replayPath = (directory: string, id: string): string => join(directory, REPLAYS, `${id}.json`);

/** Newest first. */
async function recordNames(directory: string): Promise<string[]> {
  const names = await readdir(join(directory, HISTORY)).catch(() => []);
  return names
    .filter((name) => name.endsWith('.json'))
    .sort()
    .reverse();
}

export const isFiled = async (directory: string, id: string): Promise<boolean> =>
  (await recordNames(directory)).includes(`${id}.json`);

/** A run's files are named after it, so filing it again after a crash changes nothing. */
export async function fileRun(store: Store, { record, recording }: PastRun): Promise<void> {
  for (const [folder, fields] of [
    [REPLAYS, await inOneBatch(recording)],
    [HISTORY, record],
  ] as const) {
    await mkdir(join(store.directory, folder), { recursive: true });
    await store.write(join(folder, `${record.id}.json`), stringifyFile(fields));
  }
  await rm(join(store.directory, recordingName(record.id)), { force: true });
}

export async function pruneHistory(directory: string, keep: number): Promise<void> {
  for (const name of (await recordNames(directory)).slice(keep)) {
    for (const folder of [REPLAYS, HISTORY]) await rm(join(directory, folder, name), { force: true });
  }
}

/** Newest first. A record that cannot be read is passed over, so that it does not hide the rest. */
export async function readHistory(directory: string): Promise<RunRecord[]> {
  const records: RunRecord[] = [];
  for (const name of await recordNames(directory)) {
    const parsed = parseFile('record', runRecord, await readText(join(directory, HISTORY, name)).catch(() => ''));
    if ('value' in parsed) records.push(parsed.value);
  }
  return records;
}
