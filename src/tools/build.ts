import { UserError } from '../user-error.ts';
import { buildDist, isDistStale } from './dist.ts';

try {
  if (!process.argv.includes('--if-stale') || isDistStale()) await buildDist();
} catch (error) {
  // esbuild has already printed its own errors, with the lines that they are on.
  const isPrinted = error instanceof Error && 'errors' in error;
  if (!isPrinted) console.error(error instanceof UserError ? error.message : error);
  process.exitCode = 1;
}
