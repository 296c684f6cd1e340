import { UNPRINTABLE } from '../../engine/index.ts';

/** Spells out control characters, so that echoing what a user wrote cannot drive the terminal. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export const isPrintable = (text: string): boolean => printable(text) === text;

export const printableLines = (text: string): string => text.split('\n').map(printable).join('\n');
