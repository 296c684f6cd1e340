import { type Key, useInput } from 'ink';
import { createContext, useContext } from 'react';

/** False beneath an overlay, and for a game that the player only watches. */
export const ListeningContext = createContext(true);

/** One list of these drives the keyboard, the line of keys, and clicks on that line. */
export interface Binding {
  /** As `keyName` gives them. */
  readonly keys: readonly string[];
  /** How the key is written, and what it does. A binding without one is not listed. */
  readonly hint?: readonly [key: string, does: string] | undefined;
  readonly run?: ((key: string) => void) | undefined;
}

export const DIGITS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0'] as const;
export const digitIndex = (key: string): number => (Number(key) + 9) % 10;

const ALIASES = new Map(Object.entries({ h: 'left', j: 'down', k: 'up', l: 'right', ' ': 'enter', '\n': 'enter' }));

/**
 * The letters on the game's keys under ЙЦУКЕН and Greek layouts. ЙЦУКЕН's E key is left out, since its letter is on the
 * U key in other Cyrillic layouts, where a player who meant to undo would end the turn.
 */
const OTHER_LAYOUTS = { typed: 'йгшзфвапролдмьескцεθιπαδφγηξκλωμτψρς', meant: 'quipadfghjklvmtcrweuipadfghjklvmtcrw' };

/** The small Latin letter on the key that typed this. Any other character stays itself. */
export function latinKey(typed: string): string {
  const letter = typed.toLowerCase();
  return (letter.length === 1 && OTHER_LAYOUTS.meant[OTHER_LAYOUTS.typed.indexOf(letter)]) || letter;
}

export function keyName(input: string, key: Key): string {
  if (key.leftArrow) return 'left';
  if (key.rightArrow) return 'right';
  if (key.upArrow) return 'up';
  if (key.downArrow) return 'down';
  if (key.pageUp) return 'pageUp';
  if (key.pageDown) return 'pageDown';
  if (key.return) return 'enter';
  if (key.escape) return 'escape';
  // Whatever the keyboard's layout, there is a key that ends the turn.
  if (key.tab) return 'e';
  if (key.ctrl || key.meta) return '';
  const letter = latinKey(input);
  return ALIASES.get(letter) ?? letter;
}

/** Of two bindings for one key, the earlier wins. */
export function useKeys(bindings: readonly Binding[]): void {
  useInput(
    (input, key) => {
      const name = keyName(input, key);
      bindings.find(({ keys }) => keys.includes(name))?.run?.(name);
    },
    { isActive: useContext(ListeningContext) },
  );
}
