import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, extname, join, resolve } from 'node:path';
import { type Content, plainText, runId } from '../../engine/index.ts';
import type { DataOptions } from '../options/options.ts';
import { causeOf, codeOf } from '../saves/files.ts';
import { replayPath } from '../saves/history.ts';
import type { Played } from '../saves/playback.ts';
import { encodeExport, openReplay, openReplayFile } from '../saves/replay-file.ts';
import { RULES } from '../saves/rules-folder.ts';
import { dossierSvg, dossierText } from '../scenes/dossier.ts';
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

const PICTURE_OR_VIDEO = /\.(gif|a?png|jpe?g|webp|avif|bmp|tiff?|pdf|mp4|m4v|mov|mkv|webm|avi|mpe?g|cast)$/i;

const DOSSIERS = new Map([
  ['.txt', dossierText],
  ['.svg', dossierSvg],
]);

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
export async function exportReplay(content: Content, played: Played, file: string): Promise<string> {
  const dossier = DOSSIERS.get(extname(file).toLowerCase());
  if (dossier) {
    await writeNew(file, dossier(played.replay, content));
    return `Wrote ${file}, the run's dossier.`;
  }
  const kind = PICTURE_OR_VIDEO.exec(file)?.[1];
  if (kind) {
    throw new UserError(
      `Nothing was written: export makes a replay, not a ${kind.toUpperCase()} file. Give it a name that ends in .json. ` +
        'For a picture or a video, record your terminal while "grudgekeep replay" shows the run.',
    );
  }
  const text = encodeExport(played.replay);
  const elsewhere = await openReplay(content, text, []);
  if ('problem' in elsewhere) throw new UserError(`This replay would not open elsewhere. ${elsewhere.problem}`);
  await writeNew(file, text);
  return `Wrote ${file}. It opens anywhere with "grudgekeep replay", and needs no content pack.`;
}
