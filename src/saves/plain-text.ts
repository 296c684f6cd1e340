/** Drops control and direction characters, with which text from a file could drive the terminal. */
export const plainText = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, '');
