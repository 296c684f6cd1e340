import { UserError } from '../system/user-error.ts';
import { buildDeclarations } from './declarations.ts';
import { buildDist, isDistStale } from './dist.ts';

try {
  const isWhole = !process.argv.includes('--if-stale');
  if (isWhole || isDistStale()) await buildDist();
  // Only the package needs these, so starting the game does not wait for them.
  if (isWhole) buildDeclarations();
} catch (error) {
  // esbuild has already printed its own errors, with the lines that they are on.
  const isPrinted = error instanceof Error && 'errors' in error;
  if (!isPrinted) console.error(error instanceof UserError ? error.message : error);
  process.exitCode = 1;
}
