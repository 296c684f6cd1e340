import type { BattleState, Card, Status } from '../../battle/state.ts';

const mix = (hash: number, value: number): number => (Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + value) | 0;

function hashText(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return hash;
}

/** The same for two copies of a card. */
export const kindOf = ({ id, upgraded }: Card): number => mix(hashText(id), Number(upgraded));

export function hashCards(cards: readonly Card[]): number {
  let sum = 0;
  for (const card of cards) sum = (sum + kindOf(card)) | 0;
  return sum;
}

function hashStatuses(statuses: readonly Status[]): number {
  let sum = 0;
  for (const { id, stacks } of statuses) sum = (sum + mix(mix(hashText(id), stacks), 0)) | 0;
  return sum;
}

/** Equal for two positions within a turn that differ only in the order in which they were reached. */
export function fingerprint({ energy, player, enemies, droids, hand }: BattleState): number {
  let hash = mix(mix(mix(mix(energy, player.hp), player.block), player.armour), hashStatuses(player.statuses));
  for (const { hp, block, armour, statuses } of enemies) {
    hash = mix(mix(mix(mix(hash, hp), block), armour), hashStatuses(statuses));
  }
  return mix(mix(hash, droids.length), hashCards(hand));
}
