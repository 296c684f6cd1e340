const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Spells out control characters, so that echoing what a user wrote cannot drive the terminal. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export const isPrintable = (text: string): boolean => printable(text) === text;

export const printableLines = (text: string): string => text.split('\n').map(printable).join('\n');
