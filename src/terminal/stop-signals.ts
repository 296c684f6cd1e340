import { closeSync } from 'node:fs';
import { isatty } from 'node:tty';

/** Calls `stop` when the process is told to end, and lets it live on to save. No second signal cuts that short. */
export function onStopSignal(stop: (signal: NodeJS.Signals) => void): void {
  for (const signal of ['SIGTERM', 'SIGHUP', 'SIGINT', 'SIGQUIT']) process.on(signal, stop);
  // Outgrowing `ulimit -f` is then a failed save, which the player is told about, and not the end.
  process.on('SIGXFSZ', () => {});

  // Node aborts at exit if it cannot reset a terminal that has since been closed.
  const terminals = [0, 1, 2].filter(isatty);
  process.on('exit', () => {
    for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
  });
}
