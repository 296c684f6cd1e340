import type { Dice } from '../common/random.ts';
import type { Content } from './content.ts';

export type Blanks = Readonly<Record<string, string | number>>;

export const fillBlanks = (line: string, blanks: Blanks): string =>
  line.replace(/\{(\w+)\}/g, (whole, name: string) => (Object.hasOwn(blanks, name) ? `${blanks[name]}` : whole));

/** One line from the first of these sets that the content has, or nothing. */
export function sayLine({ lines }: Content, dice: Dice, ids: readonly string[], blanks: Blanks = {}): string {
  const set = lines.get(ids.find((id) => lines.has(id)) ?? '');
  return fillBlanks(dice.pick(set?.lines ?? []) ?? '', blanks);
}
