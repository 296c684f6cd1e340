/** The message alone, since a stack trace would show the source's paths. */
export function describeError(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
