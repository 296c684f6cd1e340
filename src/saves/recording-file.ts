// A recording grows to many times the size of a save, so its batches move to a file beside it, which changes seldom.
import { join } from 'node:path';
import * as z from 'zod';
import { type CurrentRun, isRecord, MAX_RECORDED_ACTIONS } from '../../engine/index.ts';
import { nullIfAbsent, readText } from './files.ts';
import { readFormat, stringifyFile } from './format.ts';
import { lostBatch } from './packed-steps.ts';

export const recordingName = (runId: string): string => `recording-${runId}.json`;

export const encodeBatches = ({ recording }: CurrentRun): string =>
  stringifyFile({ packedSteps: recording.packedSteps });

/** How many batches a saved run says are in that file. The file may have more, if the save is the older of the two. */
export function batchesApartIn(savedRun: unknown): number {
  const count = isRecord(savedRun) && isRecord(savedRun.recording) && savedRun.recording.batchesApart;
  return z.int().min(0).max(MAX_RECORDED_ACTIONS).catch(0).parse(count);
}

/** Puts the batches back. If they are lost the run still goes on, and its replay starts later. */
export async function withBatchesFrom(
  directory: string,
  run: CurrentRun,
  count: number,
): Promise<{ readonly run: CurrentRun; readonly batchesApart: number }> {
  if (count === 0) return { run, batchesApart: 0 };
  const dated = readFormat((await readText(join(directory, recordingName(run.id))).catch(nullIfAbsent)) ?? '');
  const found = z
    .array(z.string())
    .catch([])
    .parse('fields' in dated && dated.fields.packedSteps)
    .slice(0, count);
  const packedSteps = [...found, ...(found.length < count ? [lostBatch()] : []), ...run.recording.packedSteps];
  return { run: { ...run, recording: { ...run.recording, packedSteps } }, batchesApart: found.length };
}
