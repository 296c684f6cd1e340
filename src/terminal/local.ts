import type { ComponentType } from 'react';
import type { AppProps } from '../../components/app-props.ts';
import type { Session } from '../../components/session.ts';
import type { Content } from '../../engine/index.ts';
import { UserError } from '../system/user-error.ts';
import { measureGlyphs } from './measure-glyphs.ts';
import { type Ending, type GameProps, mount } from './mount.tsx';
import { onStopSignal } from './stop-signals.ts';

export function requireTerminal(): void {
  if (process.stdin.isTTY && process.stdout.isTTY) return;
  throw new UserError('Grudgekeep needs a terminal. To play from a program, use "grudgekeep agent".');
}

/** Runs the app on this process's own terminal, and restores it whichever way the app ends. */
export async function runLocally(App: ComponentType<AppProps>, props: GameProps): Promise<Ending> {
  const { stdin, stdout } = process;
  stdin.setRawMode(true);
  const display = await measureGlyphs(props.display, process.env, { input: stdin, output: stdout });
  const timer = pausable(props.session);
  let hasEnded = false;
  const quit = (): void => mounted.end();
  const crash = (error: unknown): void => mounted.end({ kind: 'crash', error });
  const resize = (): void => mounted.resize(stdout);

  async function suspend(): Promise<void> {
    if (process.platform === 'win32') return;
    // A stopped process saves nothing, and may never be woken.
    await props.session.flush();
    if (hasEnded) return;
    timer.whilePaused(() =>
      mounted.stepAside(() => {
        stdin.setRawMode(false);
        process.off('SIGTSTP', suspend);
        // The whole job stops, as it would outside raw mode, so `npm start` gives the shell back too.
        process.kill(0, 'SIGTSTP');
        process.on('SIGTSTP', suspend);
        stdin.setRawMode(true);
      }),
    );
    // A stopped job is not told when the window changes.
    process.kill(process.pid, 'SIGWINCH');
  }

  onStopSignal(quit);
  // These stay to the end, so that a terminal that has gone cannot cut the last save short.
  stdin.on('error', quit).on('end', quit);
  stdout.on('error', quit);

  const mounted = mount(
    App,
    { ...props, display, session: timer.session },
    { input: stdin, output: stdout, size: stdout, suspend },
  );
  // An app before this one, such as the demo, will have left it paused.
  stdin.resume();
  stdout.on('resize', resize);
  process.on('SIGTSTP', suspend).on('uncaughtException', crash).on('exit', quit);

  const ending = await mounted.ended;
  hasEnded = true;
  stdout.off('resize', resize);
  process.off('SIGTSTP', suspend).off('uncaughtException', crash).off('exit', quit);
  stdin.setRawMode(false).pause();
  return ending;
}

/** The screens decide when the run timer counts. This overrules them for a while. */
function pausable(session: Session): { readonly session: Session; whilePaused(wait: () => void): void } {
  let isPlaying = false;
  return {
    session: {
      ...session,
      // Switching a pack on or off replaces it.
      get content(): Content {
        return session.content;
      },
      setPlaying(value): void {
        isPlaying = value;
        session.setPlaying(value);
      },
    },
    whilePaused(wait): void {
      session.setPlaying(false);
      wait();
      session.setPlaying(isPlaying);
    },
  };
}
