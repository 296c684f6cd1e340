import { allEffectsIn } from '../content/effect-groups.ts';
import type { Effect } from '../content/schemas/effects.ts';
import type { Trigger } from '../content/schemas/passives.ts';
import type { Enemy } from '../state/drafts.ts';
import type { BattleDraft } from './context.ts';
import { isPlayersTurn } from './phases.ts';
import { dropLoot } from './theft.ts';
import { fire, fireForAll } from './triggers.ts';

const ON_THE_HAND: readonly Effect['type'][] = ['DRAW', 'CHOOSE', 'LOOK', 'COST', 'GROW'];

const needsHand = ({ effects }: Trigger): boolean =>
  allEffectsIn(effects).some((it) => (it.type === 'ADD_CARD' ? it.pile === 'hand' : ON_THE_HAND.includes(it.type)));

/** Among the battle's counters, with an enemy's uid after it. */
const LATE = 'stumbled ';

/** What follows from an enemy's being wrong-footed. Once the turn is over, what works on the hand waits for the next. */
export function stumble(fight: BattleDraft, enemy: Enemy): void {
  const { battle } = fight;
  const other = enemy.uid;
  dropLoot(fight, enemy);
  if (isPlayersTurn(battle.phase)) {
    fireForAll(fight, 'wrongFooted', { other });
    return;
  }
  battle.counters = { ...battle.counters, [LATE + other]: 1 };
  fire(fight, 'wrongFooted', battle.player, { other, only: (trigger) => !needsHand(trigger) });
  for (const holder of battle.enemies) fire(fight, 'wrongFooted', holder, { other });
}

/** Just after the hand is drawn. */
export function answerLateStumbles(fight: BattleDraft): void {
  const { battle } = fight;
  const late = Object.keys(battle.counters).filter((key) => key.startsWith(LATE));
  if (late.length === 0) return;
  battle.counters = Object.fromEntries(Object.entries(battle.counters).filter(([key]) => !late.includes(key)));
  for (const key of late)
    fire(fight, 'wrongFooted', battle.player, { other: Number(key.slice(LATE.length)), only: needsHand });
}
