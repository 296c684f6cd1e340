/** Text from outside, made safe for one line of a screen or a log. */
export function printable(text: string, longest = 200): string {
  return text.slice(0, longest).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, '');
}

/** The message alone, since a stack trace would show the source's paths. */
export function describeError(error: unknown): string {
  return printable(error instanceof Error ? error.message : String(error));
}
