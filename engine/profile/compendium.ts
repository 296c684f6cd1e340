import type { Transition } from '../reduce/create-run.ts';
import type { Compendium } from '../state/profile.ts';

export const EMPTY_COMPENDIUM: Compendium = { cards: [], relics: [], enemies: [] };

function including(known: readonly string[], met: readonly string[]): readonly string[] {
  const added = met.filter((id) => !known.includes(id));
  return added.length > 0 ? [...known, ...new Set(added)] : known;
}

/** Adds whatever the player now holds, faces or is offered. */
export function recordSeen(compendium: Compendium, { state, events }: Transition): Compendium {
  const met = { card: state.deck.map(({ id }) => id), relic: [...state.relics], enemy: [] as string[] };
  const room = state.encounter ?? state.ending?.battle;
  if (room?.kind === 'battle') met.enemy.push(...room.enemies.map(({ id }) => id));
  if (room?.kind === 'reward') {
    met.card.push(...room.cards);
    met.relic.push(...room.relics);
  }
  if (room?.kind === 'shop') for (const { kind, id } of room.items) if (kind !== 'potion') met[kind].push(id);
  for (const event of events) {
    if (event.type === 'cardAdded') met.card.push(event.card.id);
    if (event.type === 'enemySummoned' || event.type === 'enemyDied') met.enemy.push(event.id);
  }
  return {
    cards: including(compendium.cards, met.card),
    relics: including(compendium.relics, met.relic),
    enemies: including(compendium.enemies, met.enemy),
  };
}
