import { App } from '../../components/app.tsx';
import type { Display } from '../../components/app-props.ts';
import type { AsyncBot } from '../../components/session.ts';
import { type Surface, toAnsi } from '../../components/surface/index.ts';
import { createBot } from '../../engine/index.ts';
import { UserError } from '../system/user-error.ts';
import { openHeadless } from '../terminal/headless.ts';
import { LARGEST_SIZE, type Size } from '../terminal/size.ts';
import type { OpenScene, SceneOptions } from './api.ts';
import { noSuchKey, sequenceOf } from './keys.ts';
import type { StagedScene } from './stage.ts';
import { toStyled } from './styled.ts';
import { toSvg } from './svg.ts';

function sizeOf(columns: number, rows: number): Size {
  const fits = (length: number, most: number): boolean => Number.isInteger(length) && length >= 1 && length <= most;
  if (fits(columns, LARGEST_SIZE.columns) && fits(rows, LARGEST_SIZE.rows)) return { columns, rows };
  throw new UserError(`A size is from 1x1 to ${LARGEST_SIZE.columns}x${LARGEST_SIZE.rows}, not ${columns}x${rows}.`);
}

/** Nothing is taken from the environment, so the cells are the same on any machine. */
export async function openStaged({ session, start, keys }: StagedScene, options: SceneOptions): Promise<OpenScene> {
  const { columns = 80, rows = 24, ascii = false, color = true, screenReader = false } = options;
  const display: Display = {
    colourLevel: color ? 3 : 0,
    ascii: ascii ? 'forced' : 'no',
    animation: false,
    screenReader,
  };
  const planner: AsyncBot = async (view, actions) => createBot(session.content, 'planner')(view, actions);
  const game = await openHeadless(App, { session, start, display, planner, isStill: true }, sizeOf(columns, rows));
  await game.press(...keys);

  function running(): typeof game {
    if (game.hasEnded()) throw new UserError('There is no screen to show: the game has quit, or has been closed.');
    return game;
  }
  const shown = (format: (surface: Surface) => string): string =>
    screenReader ? running().spoken().join('\n') : format(running().surface());

  return {
    async press(...names): Promise<void> {
      const unknown = names.find((name) => !sequenceOf(name));
      if (unknown !== undefined) throw new UserError(noSuchKey(unknown));
      await running().press(...names.flatMap((name) => sequenceOf(name) ?? []));
    },
    resize: async (across, down) => running().resize(sizeOf(across, down)),
    text: () => shown((surface) => surface.lines().join('\n')),
    styled: () => shown(toStyled),
    ansi: () => shown((surface) => toAnsi(surface).join('\n')),
    svg: () => toSvg(running().surface()),
    close: game.close,
  };
}
