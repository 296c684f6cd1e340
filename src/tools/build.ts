import { UserError } from '../user-error.ts';
import { buildDist, isDistStale } from './dist.ts';

try {
  if (!process.argv.includes('--if-stale') || isDistStale()) await buildDist();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
