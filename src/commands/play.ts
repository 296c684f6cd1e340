import { App } from '../../components/app.tsx';
import type { Start } from '../../components/app-props.ts';
import type { Session, SessionState } from '../../components/session.ts';
import type { Content } from '../../engine/index.ts';
import { createPilot } from '../pilot/index.ts';
import { createMemorySession, defaultDataDir, openSavedSession, readReplayFile } from '../session/index.ts';
import { detectDisplay } from '../terminal/display.ts';
import { requireTerminal, runLocally } from '../terminal/local.ts';
import { describeError } from '../terminal/text.ts';
import { UserError } from '../user-error.ts';
import type { ContentOptions, DataOptions, DisplayOptions } from './options.ts';

export type PlayOptions = ContentOptions & DataOptions & DisplayOptions;

export async function play(
  request: Start | { readonly screen: 'replayFile'; readonly file: string },
  content: Content,
  options: PlayOptions,
): Promise<void> {
  const start: Start =
    request.screen === 'replayFile'
      ? { screen: 'replay', replay: await readReplayFile(content, request.file) }
      : request;
  requireTerminal();
  if (start.screen !== 'title' && start.screen !== 'run') return show(createMemorySession(content), start, options);

  const session = await openSavedSession(content, options.dataDir ?? defaultDataDir());
  try {
    await show(session, start, options);
  } finally {
    await session.close();
  }
  sayWhetherSaved(session.snapshot());
}

async function show(session: Session, start: Start, options: PlayOptions): Promise<void> {
  const { pilot, close } = createPilot(options.content);
  const display = detectDisplay(process.env, options);
  const ending = await runLocally(App, { session, start, display, pilot }, options.screenReader ?? false);
  await close();
  if (ending.kind === 'crash') throw new UserError(`Grudgekeep stopped on an error: ${describeError(ending.error)}`);
}

function sayWhetherSaved({ run, notice }: SessionState): void {
  if (notice !== null) process.stderr.write(`${notice}\n`);
  else if (run !== null && run.ending === null) process.stdout.write('Your run is saved. Choose Continue to go on.\n');
}
