import { type Content, lookUp } from '../../content/content.ts';
import type { Change } from '../../content/schemas/changes.ts';
import type { Choice } from '../../content/schemas/events.ts';
import type { PlayerView } from '../../view/view.ts';

/** Outside battle, worth is counted in per cent of the deck's strength. */
export const GOLD_WORTH = 0.04;
export const RELIC_WORTH = 7;
const MAX_HP_WORTH = 0.45;
const DEATH_WORTH = -200;

export interface Appraiser {
  readonly content: Content;
  readonly player: PlayerView;
  card(id: string): number;
  relic(id: string): number;
}

/** HP is dearer the less of it there is. */
export function healthWorth(hp: number, maxHp: number): number {
  return hp <= 0 ? DEATH_WORTH : 0.12 * hp - 22 * (1 - Math.min(1, hp / maxHp)) ** 2.5;
}

export function changeWorth(appraiser: Appraiser, change: Change): number {
  const { hp, maxHp, gold, potions, potionSlots } = appraiser.player;
  switch (change.type) {
    case 'HP':
      return healthWorth(Math.min(hp + change.value, maxHp), maxHp) - healthWorth(hp, maxHp);
    case 'MAX_HP':
      return change.value * MAX_HP_WORTH;
    case 'GOLD':
      return Math.max(change.value, -gold) * GOLD_WORTH;
    case 'CARD':
      return change.card ? appraiser.card(change.card) : change.rarity === 'rare' ? 4 : 1;
    case 'RELIC':
      return change.relic ? appraiser.relic(change.relic) : RELIC_WORTH;
    case 'POTION':
      return potions.length < potionSlots ? 1.5 : 0;
    case 'MARK':
      return 0;
    case 'UPGRADE':
      return change.random ? 2.5 : 4;
    case 'REMOVE':
      return change.random ? 0 : 3.5;
    case 'DUPLICATE':
      return change.random ? 0 : 5;
  }
}

export function choiceWorth(appraiser: Appraiser, { cost = {}, outcomes }: Choice): number {
  const { content, player } = appraiser;
  const price = (cost.gold ?? 0) * GOLD_WORTH + (cost.maxHp ?? 0) * MAX_HP_WORTH;
  const hp = player.hp - (cost.hp ?? 0);
  const paid = { ...appraiser, player: { ...player, hp } };
  let total = 0;
  let weights = 0;
  for (const { weight, changes, fight } of outcomes) {
    let worth = changes.reduce((sum, change) => sum + changeWorth(paid, change), 0);
    if (fight) {
      const isElite = lookUp(content.encounters, fight).pool === 'elite';
      worth += (isElite ? RELIC_WORTH : 0) + 3 + changeWorth(paid, { type: 'HP', value: isElite ? -25 : -10 });
    }
    total += weight * worth;
    weights += weight;
  }
  return total / weights - price + healthWorth(hp, player.maxHp) - healthWorth(player.hp, player.maxHp);
}
