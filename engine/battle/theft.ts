import { changeGold } from '../run/belongings.ts';
import { favouriteOf } from '../run/file.ts';
import type { Enemy } from '../state/drafts.ts';
import { type BattleContext, type BattleDraft, emit } from './context.ts';
import { placeCard, removeFrom } from './piles.ts';

const NO_LOOT = { gold: 0, cards: [] };

export function stealGold(fight: BattleDraft, uid: number, wanted: number): void {
  const thief = fight.battle.enemies.find((enemy) => enemy.uid === uid);
  const amount = Math.min(wanted, fight.run.gold);
  if (!thief || amount <= 0) return;
  changeGold(fight, -amount);
  const { gold, cards } = thief.loot ?? NO_LOOT;
  thief.loot = { gold: gold + amount, cards };
}

/** Of the cards that can still come to hand. */
export function mostPlayed({ battle, run }: BattleContext, over: 'battle' | 'run'): string | undefined {
  const present = [...battle.hand, ...battle.discard, ...battle.draw];
  return favouriteOf(present, over === 'run' ? run.plays : {}, battle.played);
}

export function pocketCards(fight: BattleDraft, uid: number, id: string | undefined, copies: number): void {
  const { battle } = fight;
  const thief = battle.enemies.find((enemy) => enemy.uid === uid);
  if (!thief) return;
  const found = (['hand', 'discard', 'draw'] as const).flatMap((pile) =>
    battle[pile]
      .filter((card) => card.id === id)
      .sort((a, b) => a.uid - b.uid)
      .map((card) => ({ pile, card })),
  );
  for (const { pile, card } of found.slice(0, copies)) {
    removeFrom(fight, pile, card);
    const { gold, cards } = thief.loot ?? NO_LOOT;
    thief.loot = { gold, cards: [...cards, card] };
    emit(fight, { type: 'cardPocketed', enemy: uid, card });
  }
}

/** Cards come back to the hand. Gold comes back only from the dead. */
export function dropLoot(fight: BattleDraft, thief: Enemy): void {
  if (!thief.loot) return;
  const { gold, cards } = thief.loot;
  thief.loot = thief.hp > 0 && gold > 0 ? { gold, cards: [] } : undefined;
  if (thief.hp === 0) changeGold(fight, gold);
  for (const card of cards) placeCard(fight, card, 'hand');
}
