import { BLANK_PROFILE, type Content, plural } from '../../engine/index.ts';
import type { DataOptions, DisplayOptions, PictureFormat } from '../options/options.ts';
import { openStaged } from '../scenes/open.ts';
import { readSource } from '../scenes/read.ts';
import { type StagedScene, stageScene, stillWorld } from '../scenes/stage.ts';
import { MemorySession } from '../session/memory-session.ts';
import { UserError } from '../system/user-error.ts';
import type { Size } from '../terminal/size.ts';

export interface RenderOptions extends DataOptions, DisplayOptions {
  readonly size?: Size | undefined;
  readonly format: PictureFormat;
  readonly at?: number | undefined;
}

async function stageReplay(content: Content, name: string, at: number, options: DataOptions): Promise<StagedScene> {
  const { replay } = await (await import('./replay.ts')).readReplay(content, name, options);
  const last = replay.actions.length;
  if (at > last) throw new UserError(`--at takes 0 to ${last} for this replay, not ${at}.`);
  if (!replay.moments.some((moment) => moment.at === at)) {
    throw new UserError(`This replay's recording has lost the moment after ${plural(at, 'action')}.`);
  }
  const session = new MemorySession(content, BLANK_PROFILE, null, stillWorld());
  return { session, start: { screen: 'replay', replay, at }, keys: [] };
}

/** `name` is a scene's file or its JSON, or with `at` a replay. */
export async function render(content: Content, name: string, options: RenderOptions): Promise<string> {
  const { at, size, format, ascii, color, screenReader } = options;
  if (screenReader && format === 'svg') throw new UserError('--screen-reader gives lines of text, and no picture.');
  const staged =
    at === undefined ? stageScene(content, readSource(name)) : await stageReplay(content, name, at, options);
  const game = await openStaged(staged, { ...size, ascii, color, screenReader });
  try {
    return game[format]();
  } finally {
    await game.close();
  }
}
