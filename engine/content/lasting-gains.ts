import { memoize } from '../common/helpers.ts';
import type { Content } from './content.ts';
import { recordsIn } from './walk.ts';

const LASTING: readonly unknown[] = ['HEAL', 'MAX_HP', 'GOLD'];

function broughtBy({ statuses, droids, cards }: Content, effect: Record<string, unknown>): object | undefined {
  if (effect.type === 'STATUS' || effect.type === 'REFIT') return statuses.get(String(effect.status));
  if (effect.type === 'DEPLOY' || effect.type === 'REBUILD') return droids.get(String(effect.droid));
  return effect.type === 'ADD_CARD' ? cards.get(String(effect.card)) : undefined;
}

function healsOrPays(content: Content, card: object): boolean {
  const reached = new Set([card]);
  for (const entry of reached) {
    for (const [effect] of recordsIn(entry)) {
      if (LASTING.includes(effect.type)) return true;
      const brought = broughtBy(content, effect);
      if (brought) reached.add(brought);
    }
  }
  return false;
}

/** The cards that heal or deal in gold, by themselves or by what they bring. Made in battle, they would reward stalling. */
export const cardsThatHealOrPay = memoize(
  (content: Content): ReadonlySet<string> =>
    new Set([...content.cards.values()].filter((card) => healsOrPays(content, card)).map(({ id }) => id)),
);
