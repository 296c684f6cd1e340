import { join } from 'node:path';
import { BLANK_PROFILE, type Content, legalActions, type Profile, type RunState, viewOf } from '../../engine/index.ts';
import { UserError } from '../user-error.ts';
import { causeOf, nullIfAbsent, readText } from './files.ts';
import { decodeSave } from './format/save.ts';
import { missingContent } from './missing-content.ts';

export const SAVE = 'save.json';
export const BACKUP = 'save.backup.json';

const MISSING_IDS_SHOWN = 3;

export interface Loaded {
  readonly profile: Profile;
  readonly message: string | null;
  /** The save exactly as it was found, damaged or not. */
  readonly text: string | null;
  /** Damaged files, each with the name that it must be moved to before anything is written. */
  readonly damaged: readonly (readonly [from: string, to: string])[];
}

/** Catches a run whose every field is valid but which does not hang together. */
function isPlayable(content: Content, run: RunState): boolean {
  try {
    viewOf(content, run);
    return run.dungeonIndex < run.rules.dungeons.length && legalActions(content, run).length > 0;
  } catch {
    return false;
  }
}

/** Null if the text is damaged. A save that is sound but not for this game throws. */
function profileIn(content: Content, text: string, subject: string): Profile | null {
  const parsed = decodeSave(text);
  if ('fault' in parsed) {
    if (parsed.fault === 'damaged') return null;
    throw new UserError(`${subject} is from a newer version of Grudgekeep, and is left untouched. Update the game.`);
  }
  const run = parsed.value.run?.state;
  const missing = run ? missingContent(content, run) : [];
  if (missing.length > 0) {
    const more = missing.length > MISSING_IDS_SHOWN ? ` and ${missing.length - MISSING_IDS_SHOWN} more` : '';
    throw new UserError(
      `${subject} needs a content pack that is not loaded, for ${missing.slice(0, MISSING_IDS_SHOWN).join(', ')}${more}. ` +
        'It is left untouched. Start the game with the same --content as before.',
    );
  }
  return !run || isPlayable(content, run) ? parsed.value : null;
}

/** Reads and changes nothing. `place` is such as " in /the/folder", or empty. */
export async function loadProfile(content: Content, directory: string, place: string): Promise<Loaded> {
  const subject = `The save${place}`;
  const read = (name: string): Promise<string | null> =>
    readText(join(directory, name))
      .catch(nullIfAbsent)
      .catch((error: unknown) => {
        throw new UserError(`${subject} cannot be read: ${causeOf(error)}. It is left untouched.`);
      });

  const text = await read(SAVE);
  const saved = text === null ? null : profileIn(content, text, subject);
  if (saved) return { profile: saved, message: null, text, damaged: [] };

  const backupText = await read(BACKUP);
  const restored = backupText === null ? null : profileIn(content, backupText, subject);
  const stamp = new Date().toISOString().replace(/[:.]/g, '-');
  const damaged = [...(text === null ? [] : [SAVE]), ...(backupText === null || restored ? [] : [BACKUP])].map(
    (name) => [name, `damaged-${stamp}-${name}`] as const,
  );
  if (!restored && damaged.length === 0) return { profile: BLANK_PROFILE, message: null, text, damaged };

  const outcome = restored ? 'the last good copy was restored' : 'there was no good copy, so this is a fresh start';
  const kept = damaged[0] ? ` The damaged file is set aside as ${damaged[0][1]}${place}.` : '';
  const message = `Your save was ${text === null ? 'missing' : 'damaged'}, and ${outcome}.${kept}`;
  return { profile: restored ?? BLANK_PROFILE, message, text, damaged };
}
