// The effects that pick droids out of the squad and work on them.
import { lookUp } from '../content/content.ts';
import { countsCopies } from '../content/effect-groups.ts';
import type { EffectOf, WhichDroids } from '../content/schemas/effects.ts';
import { MAX_NUMBER } from '../content/schemas/primitives.ts';
import { CUED_STATES } from '../droids/combat-task.ts';
import type { Cause } from '../state/battle.ts';
import type { Droid } from '../state/drafts.ts';
import type { EventOf } from '../state/events.ts';
import { ask } from './choices.ts';
import { type BattleDraft, emit } from './context.ts';
import { changeDroidHp } from './squad.ts';

export type DroidEffect = EffectOf<'TICK_DROIDS' | 'SCRAP' | 'REFIT' | 'REBUILD' | 'CUE'>;

/** The most extra steps that one effect gives. */
const MAX_STEPS = 30;

export const whichDroidsIn = ({ type, droids }: DroidEffect): WhichDroids =>
  droids ?? (type === 'SCRAP' ? 'oldest' : 'all');

function droidsMeantBy(squad: readonly Droid[], which: WhichDroids, cause: Cause): readonly Droid[] {
  // Wrecks are included, since a step is what clears one away.
  if (which === 'all') return squad;
  const living = squad.filter(({ hp }) => hp > 0);
  if (which === 'oldest') return living.slice(0, 1);
  if (which === 'newest') return living.slice(-1);
  if (which === 'chosen') return living;
  return living.filter((droid) => (which === 'this' ? droid.uid === cause.droid : droid === squad[which - 1]));
}

export function affectDroids(fight: BattleDraft, effect: DroidEffect, cause: Cause, value: number): void {
  const { droids: squad, queue } = fight.battle;
  const which = whichDroidsIn(effect);
  const droids = droidsMeantBy(squad, which, cause);
  if (which === 'chosen' && droids.length > 1) {
    const asked = { ...effect, if: undefined };
    const options = droids.map((droid) => [{ ...asked, droids: squad.indexOf(droid) + 1 }]);
    ask(fight, { verb: 'option', remaining: 1, options, effect: asked, cause });
  } else if (effect.type === 'TICK_DROIDS') {
    for (let step = 0; step < Math.min(value, MAX_STEPS); step++) {
      for (const { uid } of droids) queue.push({ kind: 'droid', droid: uid, depth: fight.depth });
    }
  } else for (const droid of droids) if (droid.hp > 0) workOn(fight, effect, droid, value);
}

function workOn(
  fight: BattleDraft,
  effect: Exclude<DroidEffect, { type: 'TICK_DROIDS' }>,
  droid: Droid,
  value: number,
): void {
  const change = (how: EventOf<'droidChanged'>['how'], fields: Partial<Droid>): void => {
    Object.assign(droid, fields);
    emit(fight, { type: 'droidChanged', droid: droid.uid, how, now: { ...droid } });
  };
  switch (effect.type) {
    case 'SCRAP':
      changeDroidHp(fight, droid, -(effect.hp ?? droid.hp));
      return;
    case 'CUE':
      change('cued', { state: CUED_STATES[effect.step] });
      return;
    case 'REFIT':
      if (value > 0) change('refitted', { refits: withRefit(fight, droid, effect.status, value) });
      return;
    case 'REBUILD': {
      const { id, hp } = lookUp(fight.content.droids, effect.droid);
      change('rebuilt', { id, hp, maxHp: hp });
      return;
    }
    default:
      effect satisfies never;
  }
}

function withRefit({ content }: BattleDraft, { refits = [] }: Droid, id: string, stacks: number): Droid['refits'] {
  const held = refits.find((refit) => refit.id === id);
  if (!held) return [...refits, { id, stacks }];
  const copies = countsCopies(lookUp(content.statuses, id)) && { copies: (held.copies ?? 1) + 1 };
  return refits.with(refits.indexOf(held), { id, stacks: Math.min(held.stacks + stacks, MAX_NUMBER), ...copies });
}
