// A recording's steps are stored in batches: one line of JSON a step, compressed with Brotli, in Base64.
import { promisify } from 'node:util';
import { type BrotliOptions, brotliCompress, brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { MAX_RECORDED_ACTIONS, type Profile, type Recording } from '../../engine/index.ts';
import { codeOf } from './files.ts';
import { FORMAT } from './format.ts';

export const MAX_UNPACKED_MEGABYTES = 64;

/** Every save holds the steps that are not yet packed, so they are kept few. */
const STEPS_IN_A_BATCH = 16;

/** Twice what the game can write, since a run's first step and each gap take a line without an action. */
const MAX_LINES = 2 * MAX_RECORDED_ACTIONS;

const atQuality = (quality: number, text: string): BrotliOptions => ({
  params: { [constants.BROTLI_PARAM_QUALITY]: quality, [constants.BROTLI_PARAM_SIZE_HINT]: text.length },
});
/** During play a batch must not delay a frame. A finished run is packed once, off the main thread, and kept. */
const QUALITY = { quick: 2, small: 9 };

export class UnpackLimitError extends Error {}

const lines = new WeakMap<object, string>();

/** A whole state names its format, which the changes after it share. One that came from a save has named it already. */
export function lineOf(step: object): string {
  const line = lines.get(step) ?? JSON.stringify('state' in step ? { format: FORMAT, ...step } : step);
  lines.set(step, line);
  return line;
}

export function packSteps(steps: readonly object[], aim: keyof typeof QUALITY = 'quick'): string {
  const text = steps.map(lineOf).join('\n');
  return brotliCompressSync(text, atQuality(QUALITY[aim], text)).toString('base64');
}

/** Takes the place of a batch that was lost. A reader goes on from the next whole state. */
export const lostBatch = (): string => packSteps([{ isGap: true }]);

/** Packs the run's latest steps once there are enough. It waits while one could be undone, so a batch never changes. */
export function withStepsPacked(profile: Profile): Profile {
  const { run, beforePlay } = profile;
  if (!run || beforePlay || run.recording.steps.length < STEPS_IN_A_BATCH) return profile;
  const packedSteps = [...run.recording.packedSteps, packSteps(run.recording.steps)];
  return { ...profile, run: { ...run, recording: { ...run.recording, packedSteps, steps: [] } } };
}

/** Every step, as JSON. It throws on damage, and stops unpacking at the limit. */
export function linesOf({ packedSteps, steps }: Recording): string[] {
  let bytesLeft = MAX_UNPACKED_MEGABYTES * 2 ** 20;
  const unpacked: string[] = [];
  for (const batch of packedSteps) {
    let bytes: Buffer;
    try {
      bytes = brotliDecompressSync(Buffer.from(batch, 'base64'), { maxOutputLength: Math.max(1, bytesLeft) });
    } catch (error) {
      throw codeOf(error) === 'ERR_BUFFER_TOO_LARGE' ? new UnpackLimitError() : error;
    }
    bytesLeft -= bytes.length;
    for (const line of bytes.toString().split('\n', MAX_LINES + 1)) unpacked.push(line);
    if (unpacked.length > MAX_LINES) throw new Error('A recording has more steps than any run');
  }
  return [...unpacked, ...steps.map(lineOf)];
}

/** One batch is far smaller than many, since each turn repeats so much of the others. */
export async function inOneBatch(recording: Recording): Promise<Recording> {
  if (recording.packedSteps.length + recording.steps.length < 2) return recording;
  let text: string;
  try {
    text = linesOf(recording).join('\n');
  } catch {
    // What cannot be unpacked is kept as it is.
    return recording;
  }
  const bytes = await promisify(brotliCompress)(text, atQuality(QUALITY.small, text));
  return { ...recording, packedSteps: [bytes.toString('base64')], steps: [] };
}
