// First, so that it comes before any schema is made.
import './cli/zod-settings.ts';
import { CommanderError } from 'commander';
import { endWhenOutputFails } from './cli/failures.ts';
import { createProgram } from './cli/program.ts';
import { printableLines } from './system/printable.ts';
import { UserError } from './system/user-error.ts';

endWhenOutputFails();
try {
  await createProgram().parseAsync();
} catch (error) {
  // Commander has already printed its message. Anything else but a UserError is a bug.
  if (error instanceof CommanderError) process.exitCode = error.exitCode;
  else if (error instanceof UserError) {
    console.error(printableLines(error.message));
    process.exitCode = 1;
  } else throw error;
}
