import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { type Content, plainText, runId } from '../../engine/index.ts';
import { type ExportOptions, formatOf } from '../exports/endings.ts';
import type { DataOptions } from '../options/options.ts';
import { causeOf, codeOf } from '../saves/files.ts';
import { replayPath } from '../saves/history.ts';
import type { Played } from '../saves/playback.ts';
import { openReplayFile } from '../saves/replay-file.ts';
import { RULES } from '../saves/rules-folder.ts';
import { defaultDataDir } from '../session/data-dir.ts';
import { UserError } from '../system/user-error.ts';

/** `name` is a file, or the id of a run in the history. Throws a `UserError` if it cannot be shown. */
export async function readReplay(content: Content, name: string, options: DataOptions = {}): Promise<Played> {
  const dataDir = options.dataDir ?? (await defaultDataDir().catch(() => null));
  const isId = dataDir !== null && runId.safeParse(name).success && !existsSync(name);
  const path = isId ? replayPath(dataDir, name) : name;
  // A replay lies in PROFILE/replays, in SERVER/community/replays or in SERVER/players/PROFILE/replays.
  const profile = resolve(dirname(path), '..');
  const homes = [
    profile,
    join(profile, '..'),
    join(profile, '../..'),
    ...(dataDir === null ? [] : [dataDir, join(dataDir, 'server')]),
  ];
  const playback = await openReplayFile(
    content,
    path,
    homes.map((home) => join(home, RULES)),
  );
  if ('problem' in playback) throw new UserError(`${plainText(name)}: ${playback.problem}`);
  return playback;
}

export const summaryOf = ({ end, replay }: Played): string =>
  JSON.stringify({ ...end, actions: replay.actions.length });

async function writeNew(file: string, text: string): Promise<void> {
  await writeFile(file, text, { flag: 'wx' }).catch((error: unknown) => {
    const causes: Readonly<Record<string, string>> = {
      EEXIST: 'it already exists',
      ENOENT: 'its folder does not exist',
    };
    throw new UserError(`${file} cannot be written: ${causes[codeOf(error) ?? ''] ?? causeOf(error)}.`);
  });
}

/** Returns what to tell the user. */
export async function exportReplay(
  content: Content,
  played: Played,
  file: string,
  options: ExportOptions = {},
): Promise<string> {
  const { encode, advice } = formatOf(file, options);
  // A cast takes a while to make, so the likeliest reason not to write it is looked for first.
  if (existsSync(file)) throw new UserError(`${file} cannot be written: it already exists.`);
  await writeNew(file, await encode(played.replay, content, options));
  return `Wrote ${file}. ${advice}`;
}
