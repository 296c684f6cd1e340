import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  BLANK_PROFILE,
  type Content,
  isModded,
  type Profile,
  type SavedProfile,
  type Settings,
  savedProfile,
} from '../../engine/index.ts';
import { UserError } from '../system/user-error.ts';
import { causeOf, namesIn, nullIfAbsent, readText } from './files.ts';
import { FORMAT, parseFile, parsePart, readFormat } from './format.ts';
import { isFiled } from './history.ts';
import { wereNeverStored } from './migrations/index.ts';
import { withBatchesFrom } from './recording-file.ts';
import type { Rules } from './rules.ts';
import { openRun, type SavedRun } from './saved-run.ts';

export const SAVE = 'save.json';
export const BACKUP = 'save.backup.json';

const SET_ASIDE = /^set-aside-[\w-]+\.json$/;
const setAsideName = (id: string): string => `set-aside-${id}.json`;

/** Where a profile is, and the game that opens it. */
export interface Source {
  readonly content: Content;
  readonly directory: string;
  readonly rulesDir: string;
  /** Such as " in /the/folder". Empty for a player on another machine. */
  readonly place: string;
}

export interface Loaded {
  readonly profile: Profile;
  /** Those of the profile's run. */
  readonly rules: Rules | null;
  /** How many batches of its recording are on disk beside the save. */
  readonly batchesApart: number;
  readonly message: string | null;
  readonly needsSaving: boolean;
  /** The save as it was found, damaged or not. */
  readonly text: string | null;
  /** Files that must be written before the save is replaced: what was damaged, and a run that was set aside. */
  readonly toKeep: ReadonlyMap<string, string | Buffer>;
  /** Files of set-aside runs that are back, to be removed once the save is safe. */
  readonly toRemove: readonly string[];
}

type Progress = Omit<SavedProfile, 'run'>;

/** The save or its backup. Its two parts are read separately, so that damage to one spares the other. */
interface Copy {
  readonly name: string;
  readonly bytes: Buffer;
  readonly text: string;
  readonly isOld: boolean;
  readonly progress: Progress | null;
  readonly run: SavedRun;
}

const progressSchema = savedProfile.omit({ run: true });

const isDamaged = ({ progress, run }: Copy): boolean => !progress || run.kind === 'damaged';

const unreadable =
  ({ place }: Source) =>
  (error: unknown): never => {
    throw new UserError(`The save${place} cannot be read: ${causeOf(error)}. It is left untouched.`);
  };

/** Null if there is no such file. One that may be sound but is not for this game to touch throws. */
async function readCopy(source: Source, name: string): Promise<Copy | null> {
  const { content, directory, rulesDir, place } = source;
  const bytes = await readFile(join(directory, name)).catch(nullIfAbsent).catch(unreadable(source));
  if (!bytes) return null;
  const file = { name, bytes, text: new TextDecoder().decode(bytes) };
  const dated = readFormat(file.text);
  if ('fault' in dated) {
    if (dated.fault === 'damaged') return { ...file, isOld: false, progress: null, run: { kind: 'damaged' } };
    throw new UserError(
      `The save${place} is from a newer version of Grudgekeep, and is left untouched. Update the game.`,
    );
  }
  const run = await openRun(content, rulesDir, { format: dated.format, fields: dated.fields.run });
  return { ...file, isOld: dated.format < FORMAT, progress: parsePart('profile', progressSchema, dated), run };
}

/** Newest first. One that cannot be read stays where it is. */
async function* setAsideRuns({ content, directory, rulesDir }: Source): AsyncIterable<readonly [string, SavedRun]> {
  const names = await namesIn(directory).catch(() => []);
  for (const name of names.filter((it) => SET_ASIDE.test(it)).reverse()) {
    const dated = readFormat(await readText(join(directory, name)).catch(() => ''));
    if ('fault' in dated) continue;
    yield [name, await openRun(content, rulesDir, { format: dated.format, fields: dated.fields.run })];
  }
}

function describeRepair(save: Copy | null, backup: Copy | null, run: SavedRun): string {
  const hasRun = 'id' in run;
  if (save?.progress) {
    const outcome = hasRun ? 'its last good copy was restored' : 'there was no good copy of it';
    return `Your run was damaged, and ${outcome}. Your achievements and settings are safe.`;
  }
  const fault = `Your save was ${save ? 'damaged' : 'missing'}, and`;
  if (backup?.progress) {
    return `${fault} the last good copy was restored${backup.run.kind === 'damaged' && !hasRun ? ', but for its run' : ''}.`;
  }
  return `${fault} there was no good copy, so ${hasRun ? 'all but your run starts afresh' : 'this is a fresh start'}.`;
}

function describeStranded({ place }: Source, id: string, rulesId: string): string {
  const [cause, remedy] = wereNeverStored(rulesId)
    ? ['needs a content pack that is not loaded', 'start the game with the same --content as before']
    : [
        'has lost the file that holds its rules',
        `restore rules/${rulesId.slice(0, 8)}*.json, or start the version and the --content that it began with`,
      ];
  const how = place
    ? ` as ${setAsideName(id)}${place}. To get it back, ${remedy}. It then returns`
    : '. Once the host of this server puts that right, it returns';
  return `Your run ${cause}, so it is set aside${how} by itself, at a start when no other run is in progress.`;
}

/** For a game that does not open the profile. The defaults, if neither copy can be read. */
export async function loadSettings(directory: string): Promise<Settings> {
  for (const name of [SAVE, BACKUP]) {
    const parsed = parseFile('profile', progressSchema, await readText(join(directory, name)).catch(() => ''));
    if ('value' in parsed) return parsed.value.settings;
  }
  return BLANK_PROFILE.settings;
}

/** Reads, and changes nothing. */
export async function loadProfile(source: Source): Promise<Loaded> {
  const save = await readCopy(source, SAVE);
  const backup = !save || isDamaged(save) ? await readCopy(source, BACKUP) : null;
  const progress = save?.progress ?? backup?.progress ?? BLANK_PROFILE;
  const isOver = async (id: string): Promise<boolean> =>
    progress.unfiled.some(({ record }) => record.id === id) || isFiled(source.directory, id);

  let run: SavedRun = save?.run ?? { kind: 'damaged' };
  if (run.kind === 'damaged' && backup && 'id' in backup.run && !(await isOver(backup.run.id))) run = backup.run;

  const remarks: string[] = [];
  const stamp = new Date().toISOString().replace(/[:.]/g, '-');
  const damaged = [save, backup].flatMap((copy) => (copy && isDamaged(copy) ? [copy] : []));
  const toKeep = new Map<string, string | Buffer>(
    damaged.map(({ name, bytes }) => [`damaged-${stamp}-${name}`, bytes]),
  );
  if (backup || damaged.length > 0) remarks.push(describeRepair(save, backup, run));
  if (damaged.length > 0) remarks.push(`The damaged file is kept as ${[...toKeep.keys()][0]}${source.place}.`);

  if (run.kind === 'stranded') {
    toKeep.set(setAsideName(run.id), `${JSON.stringify({ format: run.dated.format, run: run.dated.fields })}\n`);
    remarks.push(describeStranded(source, run.id, run.rulesId));
  }

  const toRemove: string[] = [];
  for await (const [name, waiting] of setAsideRuns(source)) {
    if (waiting.kind !== 'open' || toKeep.has(name)) continue;
    // A game that was killed as the run came back leaves its file behind.
    const isStale = (run.kind === 'open' && run.id === waiting.id) || (await isOver(waiting.id));
    if (!isStale && run.kind === 'open') continue;
    toRemove.push(name);
    if (isStale) continue;
    run = waiting;
    remarks.push('A run that was set aside is back. Choose Continue to go on with it.');
  }

  const open = run.kind === 'open' ? run : null;
  if (open?.hasOtherPack) {
    const packs = open.rules.content.packs.changingRules.join(', ');
    remarks.push(
      `Your run was played with a content pack that has changed or is not loaded. It goes on under ${packs}.`,
    );
  }
  // An old run's pack is stored at once, while it is still to be had.
  const hasPackToStore = Boolean(save?.isOld && open && isModded(open.rules.content));
  const whole =
    open && (await withBatchesFrom(source.directory, open.run, open.batchesApart).catch(unreadable(source)));
  return {
    profile: { ...progress, isNewcomer: progress.isNewcomer && !open, run: whole?.run ?? null, beforePlay: null },
    rules: open?.rules ?? null,
    batchesApart: whole?.batchesApart ?? 0,
    message: remarks.join(' ') || null,
    needsSaving: hasPackToStore || remarks.length + toRemove.length + progress.unfiled.length > 0,
    text: save?.text ?? null,
    toKeep,
    toRemove,
  };
}
