import { CommanderError } from 'commander';
import { printableLines } from './cli/printable.ts';
import { createProgram } from './cli/program.ts';
import { UserError } from './user-error.ts';

try {
  await createProgram().parseAsync();
} catch (error) {
  // Commander has already printed its message. Anything else but a UserError is a bug, and keeps its stack.
  if (error instanceof CommanderError) process.exitCode = error.exitCode;
  else if (error instanceof UserError) {
    console.error(printableLines(error.message));
    process.exitCode = 1;
  } else throw error;
}
