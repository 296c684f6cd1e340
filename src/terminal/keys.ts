import { latinKey } from '../../components/hooks/use-keys.ts';

export const ESCAPE = '\x1b';
export const CTRL_C = '\x03';
export const CTRL_L = '\x0c';
export const CTRL_Z = '\x1a';
/** Esc as the kitty protocol spells it, which nobody can take for the start of something longer. */
export const UNAMBIGUOUS_ESCAPE = '\x1b[27u';

const MOVES = ['[A', '[B', '[C', '[D', '[5~', '[6~'].map((sequence) => ESCAPE + sequence);

function paired(before: string, typed: string, meant: string, beforeMeant = ''): [string, string][] {
  return [...typed].map((character, index) => [before + character, beforeMeant + meant[index]]);
}

/** Other spellings of the keys that the game knows. */
const SPELLINGS: ReadonlyMap<string, string> = new Map([
  ...MOVES.map((move): [string, string] => [move, move]),
  [UNAMBIGUOUS_ESCAPE, ESCAPE],
  // Enter arrives as a line feed when it was typed before the terminal was in raw mode.
  ['\n', '\r'],
  ['\r\n', '\r'],
  // Arrows and the keypad, in application mode.
  ...paired('\x1bO', 'ABCD', 'ABCD', '\x1b['),
  ...paired('\x1bO', 'pqrstuvwxykmM', '0123456789+-\r'),
]);

/** The one spelling of a key that the screens are given. A sequence that is no key of the game has none. */
export function keyFor(typed: string): string | undefined {
  if (typed.length > 1 && typed.startsWith(ESCAPE)) return SPELLINGS.get(typed);
  return SPELLINGS.get(typed) ?? typed;
}

export const isCursorKey = (key: string): boolean => MOVES.includes(key) || /^[hjkl]$/.test(latinKey(key));
