import { choicesFor, quote, UNPRINTABLE } from '../../engine/index.ts';

const NAMED_KEYS: Readonly<Record<string, string>> = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  pageUp: '\x1b[5~',
  pageDown: '\x1b[6~',
  enter: '\r',
  return: '\r',
  space: ' ',
  tab: '\t',
  // As the kitty protocol spells it, so that it is not taken for the start of the next key.
  escape: '\x1b[27u',
  esc: '\x1b[27u',
};

/** What a terminal sends for a key, which is given by its name or as the one character that it types. */
export function sequenceOf(key: string | number): string | undefined {
  const text = String(key);
  if ([...text].length === 1 && !text.match(UNPRINTABLE)) return text;
  return Object.entries(NAMED_KEYS).find(([name]) => name.toLowerCase() === text.trim().toLowerCase())?.[1];
}

export const noSuchKey = (key: string | number): string =>
  `There is no key ${quote(String(key))}. Give one character, or a name. ${choicesFor(String(key), Object.keys(NAMED_KEYS))}`;
