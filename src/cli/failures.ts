import { describeError } from '../terminal/describe-error.ts';

function fail(line: string): never {
  console.error(line);
  process.exit(1);
}

/** Node's own report of a crash quotes the line that threw, and a line of the built game runs to many kilobytes. */
export function reportCrashesPlainly(): void {
  process.on('uncaughtException', (error) => {
    // A game or a server that is running has a listener of its own, and saves first.
    if (process.listenerCount('uncaughtException') === 1)
      fail(`Grudgekeep stopped on an error: ${describeError(error)}`);
  });
}

/** For output to a pipe or a file. A game whose terminal has gone ends by itself, and saves first. */
export function endWhenOutputFails(): void {
  if (process.stdout.isTTY) return;
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader that stops early, as `head` does, has had all that it wanted.
    if (error.code === 'EPIPE') process.exit();
    fail(`Grudgekeep cannot write its output: ${error.message}`);
  });
}
