import { UNPRINTABLE } from '../../engine/index.ts';

/** Drops control and direction characters, with which text from a file could drive the terminal. */
export const plainText = (text: string): string => text.replace(UNPRINTABLE, '');
