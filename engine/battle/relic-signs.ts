// A modifier has no moment of its own, so the relic behind it is announced where it starts to matter.
import { lookUp } from '../content/content.ts';
import type { Modifiers } from '../content/schemas/passives.ts';
import { concernedWith } from '../run/modifiers.ts';
import { PLAYER } from '../state/events.ts';
import { type BattleDraft, emit } from './context.ts';

const announce = (fight: BattleDraft, id: string): void =>
  emit(fight, { type: 'triggered', holder: PLAYER, origin: { kind: 'relic', id } });

export function announceRelicsWith(fight: BattleDraft, modifier: keyof Modifiers): void {
  for (const { id } of concernedWith(fight, modifier).relics) announce(fight, id);
}

/** Those that have changed the meters, or who looks at them, before the first card. */
export function announceBends(fight: BattleDraft): void {
  for (const id of fight.run.relics) {
    const { thresholds, modifiers } = lookUp(fight.content.relics, id);
    if (thresholds || modifiers.tellsLookedFor || modifiers.allPrepared) announce(fight, id);
  }
}
