import type { Content } from '../content/content.ts';
import type { CardDef } from '../content/schemas/cards.ts';
import type { Effect } from '../content/schemas/effects.ts';

/** Who a piece of text is about, and what is known of its numbers. */
export interface Voice {
  readonly content: Content;
  readonly holder: 'player' | 'enemy';
  /** The card whose text this is. */
  readonly card?: CardDef;
  readonly stacks?: number | undefined;
  /** Set within the text of a status or relic. */
  readonly isPassive?: boolean;
  /** Set within the text of a refit, where "it" is the droid that holds it. */
  readonly isRefit?: boolean;
  /** What to call the other party of a trigger. */
  readonly other?: string | undefined;
  /** What the size of a trigger's event counts. */
  readonly triggerUnit?: string | undefined;
  /** The plain noun for that size, as in "if it was for 3+ energy". */
  readonly triggerNoun?: string | undefined;
  /** Set where a change of energy waits for the player's next turn. */
  readonly isBetweenTurns?: boolean;
  /** Gives the number that an effect would come to in the battle at hand. */
  readonly live?: ((effect: Effect) => number) | undefined;
}

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const uncapitalise = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);
export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** A noun's singular and plural. */
export type Nouns = readonly [one: string, many: string];

/** The cards that have a tag. Where a card has the tag for its id, they go by its name. */
export function tagNouns({ cards }: Content, tag: string): Nouns {
  const card = cards.get(tag);
  return card?.plural ? [card.name, card.plural] : [tag, `${tag}s`];
}

export const signed = (value: number): string => (value < 0 ? `${value}` : `+${value}`);
export const sentences = (parts: readonly (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');
export const withArticle = (noun: string): string => `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;

/** "a, b and c" */
export function listed(parts: readonly string[], joint: 'and' | 'or' = 'and'): string {
  return parts.length > 1 ? `${parts.slice(0, -1).join(', ')} ${joint} ${parts.at(-1)}` : parts.join('');
}

/** Folds repeats: "a relic x2". */
export function tallied(parts: readonly string[]): string[] {
  return [...new Set(parts)].map((part) => {
    const count = parts.filter((other) => other === part).length;
    return count > 1 ? `${part} x${count}` : part;
  });
}

export function clock(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** One becomes Hidden or Thirsty, but gains Ramp. */
export const isAdjective = (name: string): boolean => /[^e](ed|en|ing|ful|less|ous|ive|y)$/.test(name);

export function ordinal(count: number): string {
  const suffix = count % 100 >= 11 && count % 100 <= 13 ? 'th' : (['th', 'st', 'nd', 'rd'][count % 10] ?? 'th');
  return `${count}${suffix}`;
}
