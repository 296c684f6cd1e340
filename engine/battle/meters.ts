// The one place where the memory is edited. Everywhere else it only records.
import { lookUp } from '../content/content.ts';
import type { EffectOf } from '../content/schemas/effects.ts';
import type { TellId } from '../content/schemas/primitives.ts';
import { talliedAs, tracked } from '../memory/memory.ts';
import { type Tells, withTellShowing } from '../memory/tells.ts';
import { fileOf } from '../run/file.ts';
import type { Memory } from '../state/memory.ts';
import { type BattleDraft, emit } from './context.ts';
import { addToCount } from './counts.ts';
import { judgeChanges } from './openings.ts';

/** What this turn has added goes too. A streak keeps its mark, or a turn that was defended would not have been. */
function emptied(tells: Tells, memory: Memory, tell: TellId): Memory {
  const snapshot = { ...memory.snapshot };
  const turn = memory.turn.slice();
  for (const counter of lookUp(tells, tell).counters) {
    const { field, slot, isStreak } = tracked(tells, counter);
    snapshot[field] = 0;
    if (!isStreak) turn[slot] = 0;
  }
  return { snapshot, turn };
}

const filled = (tells: Tells, memory: Memory, tell: TellId): Memory => ({
  ...memory,
  snapshot: withTellShowing(tell, memory.snapshot, tells),
});

export function setMeters(fight: BattleDraft, { to, tell, known }: EffectOf<'METER'>): void {
  const { battle, run, tells } = fight;
  const before = battle.memory;
  const meant = (known ? fileOf(run).known : [...tells.keys()]).filter((it) => it === (tell ?? it));
  if (meant.length === 0) return;
  battle.memory = meant.reduce((memory, it) => (to === 'full' ? filled : emptied)(tells, memory, it), before);
  emit(fight, { type: 'metersSet', to, ...(meant.length < tells.size && { tells: meant }) });
  // The player's own things go on counting the cards played and the energy left as they really were.
  addToCount(fight, 'uncounted', talliedAs(tells, before, 'cards') - talliedAs(tells, battle.memory, 'cards'));
  if (battle.phase !== 'PLAYER_END') return;
  const energyIn = ({ snapshot }: Memory): number => snapshot.energyUnusedLastTurn ?? 0;
  addToCount(fight, 'energyUncounted', energyIn(before) - energyIn(battle.memory));
  if (to === 'empty') judgeChanges(fight);
}
