import type { ComponentType } from 'react';
import { App } from '../../components/app.tsx';
import { type AppProps, opensProfile, type Start } from '../../components/app-props.ts';
import type { Session } from '../../components/session.ts';
import type { Content } from '../../engine/index.ts';
import type { ContentOptions, DataOptions, DisplayOptions } from '../options/options.ts';
import { createAsyncPlanner, type Pilot } from '../planner/index.ts';
import { loadSettings } from '../saves/load.ts';
import { createMemorySession, defaultDataDir, openSavedSession } from '../session/index.ts';
import { UserError } from '../system/user-error.ts';
import { describeError } from '../terminal/describe-error.ts';
import { detectDisplay } from '../terminal/display.ts';
import { farewell } from '../terminal/farewell.ts';
import { requireTerminal, runLocally } from '../terminal/local.ts';

export type PlayOptions = ContentOptions & DataOptions & DisplayOptions;

export async function play(
  start: Start,
  content: Content,
  options: PlayOptions,
  openPilot = (): Pilot => createAsyncPlanner(options.content),
): Promise<void> {
  requireTerminal();
  if (start.screen === 'demo') return playDemo(content, options, openPilot());
  if (!opensProfile(start)) return show(await withSavedSettings(content, options), start, options, openPilot());

  const session = await openSavedSession(content, options.dataDir ?? (await defaultDataDir()), {
    shelf: { above: options.content ?? [] },
  });
  try {
    await show(session, start, options, openPilot());
  } finally {
    await session.close();
  }
  const lastWords = farewell(session.snapshot());
  if (lastWords) console.log(lastWords);
}

/** The demo leaves the saves alone, and so runs beside another game. They are opened only for the run that it offers. */
async function playDemo(content: Content, options: PlayOptions, pilot: Pilot): Promise<void> {
  let isRunWanted = false;
  const onRunWanted = (): void => {
    isRunWanted = true;
  };
  await show(await withSavedSettings(content, options), { screen: 'demo', onRunWanted }, options, pilot);
  if (isRunWanted) await play({ screen: 'run', setup: {} }, content, options);
}

/** `scene` is a scene's file, or its JSON. The saves are neither read nor written. */
export async function playScene(scene: string, options: PlayOptions): Promise<void> {
  const live = (await import('../scenes/live.tsx')).openLiveScene(scene, options.content);
  requireTerminal();
  await show(live.session, live.start, options, live, live.App);
}

/** A session that keeps nothing, but looks as the player likes. A save that cannot be read is no reason to refuse it. */
async function withSavedSettings(content: Content, { dataDir }: DataOptions): Promise<Session> {
  const session = createMemorySession(content);
  const directory = dataDir ?? (await defaultDataDir().catch(() => null));
  if (directory !== null) session.changeSettings(await loadSettings(directory));
  return session;
}

async function show(
  session: Session,
  start: Start,
  options: PlayOptions,
  { planner, close }: Pilot,
  Game: ComponentType<AppProps> = App,
): Promise<void> {
  const display = detectDisplay(process.env, options);
  const ending = await runLocally(Game, { session, start, display, planner });
  await close();
  if (ending.kind !== 'crash') return;
  if (ending.error instanceof UserError) throw ending.error;
  throw new UserError(`Grudgekeep stopped on an error: ${describeError(ending.error)}`);
}
