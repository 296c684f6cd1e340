import { isAbsolute } from 'node:path';
import { UserError } from '../system/user-error.ts';

/** Where saves go without `--data-dir`. Throws a `UserError` for an account that has no home folder. */
export async function defaultDataDir(): Promise<string> {
  // The library looks for the home folder as it loads, and throws if there is none.
  const library = await import('env-paths').catch(() => null);
  const directory = library?.default('grudgekeep', { suffix: '' }).data;
  if (directory && isAbsolute(directory)) return directory;
  throw new UserError('There is no home folder to keep saves in. Name a folder with --data-dir.');
}
