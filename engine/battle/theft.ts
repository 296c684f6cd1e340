import { lookUp } from '../content/content.ts';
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

/** Of the cards that can still come to hand. One that has read the File aloud wants the card that it named, and no other. */
export function mostPlayed(
  { battle, content, run }: BattleContext,
  uid: number,
  over: 'battle' | 'run',
): string | undefined {
  const thief = battle.enemies.find((enemy) => enemy.uid === uid);
  const hasNamedIt = over === 'run' && thief && lookUp(content.enemies, thief.id).readsFile;
  const named = hasNamedIt ? favouriteOf(run.deck, run.plays) : undefined;
  const present = [...battle.hand, ...battle.discard, ...battle.draw];
  return named ?? favouriteOf(present, over === 'run' ? run.plays : {}, battle.played);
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

/** Gold comes back to the purse, and cards to the hand. */
export function dropLoot(fight: BattleDraft, thief: Enemy): void {
  if (!thief.loot) return;
  const { gold, cards } = thief.loot;
  thief.loot = undefined;
  changeGold(fight, gold);
  for (const card of cards) placeCard(fight, card, 'hand');
}
