import { lookUp } from '../content/content.ts';
import type { Choice, Requirement } from '../content/schemas/events.ts';
import type { Situation } from '../run/state.ts';

/** Why the player falls short of a requirement, or null if they meet it. */
export function unmetReason({ content, run }: Situation, requirement: Requirement | undefined): string | null {
  const { gold, goldAtMost, cards } = requirement ?? {};
  if (gold !== undefined && run.gold < gold) return `Needs ${gold} gold.`;
  if (goldAtMost !== undefined && run.gold > goldAtMost) return `Needs a purse of ${goldAtMost} gold or less.`;
  if (!cards) return null;
  const { type, style, tag, atLeast } = cards;
  const held = run.deck
    .map(({ id }) => lookUp(content.cards, id))
    .filter(
      (card) => (!type || card.type === type) && (!style || card.style === style) && (!tag || card.tags.includes(tag)),
    );
  if (held.length >= atLeast) return null;
  const words = [style, tag, type?.toLowerCase(), atLeast === 1 ? 'card' : 'cards'];
  return `Needs ${atLeast} ${words.filter(Boolean).join(' ')}.`;
}

/** A cost in HP must leave the player alive. Only an outcome can kill. */
export function unaffordableReason(situation: Situation, { cost, requires }: Choice): string | null {
  const { hp, maxHp } = situation.run;
  if (cost?.hp && hp <= cost.hp) return `Needs more than ${cost.hp} HP.`;
  if (cost?.maxHp && maxHp <= cost.maxHp) return `Needs more than ${cost.maxHp} max HP.`;
  return unmetReason(situation, { gold: cost?.gold }) ?? unmetReason(situation, requires);
}
