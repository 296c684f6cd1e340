import { type Content, type PastRun, type RunRecord, runId } from '../../engine/index.ts';
import { readHistory, replayPath } from '../saves/history.ts';
import { openRecording, type Playback } from '../saves/playback.ts';
import { openReplayFile } from '../saves/replay-file.ts';
import { findRules, type Rules } from '../saves/rules.ts';

/** Where a profile's finished runs go once they leave its save. */
export interface Archive {
  readonly directory: string;
  readonly rulesDir: string;
  readonly maxPastRuns: number | undefined;
}

/** A profile's finished runs: those that it still holds, and those in its archive if it has one. */
export interface PastRuns {
  readonly today: Content;
  readonly unfiled: readonly PastRun[];
  /** The rules that the session has had in hand, by id. */
  readonly knownRules: ReadonlyMap<string, Rules>;
  readonly archive: Archive | null;
}

/** Newest first. */
export async function listPastRuns({ unfiled, archive }: PastRuns): Promise<readonly RunRecord[]> {
  const held = unfiled.map(({ record }) => record);
  const filed = archive ? await readHistory(archive.directory) : [];
  const records = [...held, ...filed.filter(({ id }) => !held.some((it) => it.id === id))];
  return records.sort((one, other) => (one.id < other.id ? 1 : -1)).slice(0, archive?.maxPastRuns);
}

export async function openPastRun({ today, unfiled, knownRules, archive }: PastRuns, id: string): Promise<Playback> {
  const rulesDirs = archive ? [archive.rulesDir] : [];
  const recording = unfiled.find(({ record }) => record.id === id)?.recording;
  if (recording) {
    const rules = knownRules.get(recording.rules) ?? (await findRules(today, recording.rules, rulesDirs));
    return openRecording(rules, recording);
  }
  if (!archive || !runId.safeParse(id).success) return { problem: 'There is no replay of this run.' };
  return openReplayFile(today, replayPath(archive.directory, id), rulesDirs);
}
