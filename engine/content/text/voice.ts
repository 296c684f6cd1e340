import type { Content } from '../content.ts';
import type { Effect } from '../schemas/effects.ts';

/** Who a piece of text is about, and what is known of its numbers. */
export interface Voice {
  readonly content: Content;
  readonly holder: 'player' | 'enemy';
  readonly stacks?: number | undefined;
  /** Set within the text of a status or relic. */
  readonly isPassive?: boolean;
  /** Gives the number that an effect would come to in the battle at hand. */
  readonly live?: ((effect: Effect) => number) | undefined;
}

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const uncapitalise = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);
export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
export const signed = (value: number): string => (value < 0 ? `${value}` : `+${value}`);
export const sentences = (parts: readonly (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');
