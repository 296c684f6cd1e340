import type { Content } from '../content/content.ts';
import type { CardDef } from '../content/schemas/cards.ts';
import type { Condition, Effect } from '../content/schemas/effects.ts';
import type { Passive, TriggerEvent } from '../content/schemas/passives.ts';
import type { Path } from '../content/walk.ts';
import { recordsIn } from '../content/walk.ts';
import type { Flaws } from './flaw.ts';

/** The events that give the player's triggers another party. An enemy's triggers always have the player. */
const WITH_A_TARGET: readonly TriggerEvent[] = [
  'attacked',
  'hitLanded',
  'hpLost',
  'debuffApplied',
  'debuffReceived',
  'cardPlayed',
  'potionUsed',
  'droidFired',
  'tellNoticed',
  'wrongFooted',
];

function* checkCondition(condition: Condition | undefined, base: Path, when: string): Flaws {
  if (!condition?.of.startsWith('target')) return;
  const suggestion = 'Test a measure that is not about the target.';
  yield { path: [...base, 'if', 'of'], message: `There is no target to measure ${when}.`, suggestion };
}

function* checkAim(effects: readonly Effect[], base: Path, when: string): Flaws {
  for (const [index, effect] of effects.entries()) {
    if (!('target' in effect) || effect.target !== 'target') continue;
    const suggestion = 'Set "target" to "self", "randomFoe", "nearestFoe", "farthestFoe" or "allFoes".';
    yield { path: [...base, index, 'target'], message: `There is no chosen target ${when}.`, suggestion };
  }
}

function* checkUntargeted(effects: readonly Effect[], base: Path, when: string): Flaws {
  yield* checkAim(effects, base, when);
  for (const [index, effect] of effects.entries()) yield* checkCondition(effect.if, [...base, index], when);
}

export function* checkHeldTargets({ whileHeld = [], upgrade }: CardDef): Flaws {
  yield* checkUntargeted(whileHeld, ['whileHeld'], 'for a held card');
  yield* checkUntargeted(upgrade?.whileHeld ?? [], ['upgrade', 'whileHeld'], 'for a held card');
}

/** For a relic, or a status that the player can hold. */
export function* checkTriggerTargets({ triggers }: Passive): Flaws {
  for (const [index, trigger] of triggers.entries()) {
    if (WITH_A_TARGET.includes(trigger.on)) continue;
    const [path, when] = [['triggers', index], `on "${trigger.on}"`];
    // The fallen can still be measured, though nothing can be done to them.
    if (trigger.on === 'enemyDied') yield* checkAim(trigger.effects, [...path, 'effects'], when);
    else {
      yield* checkCondition(trigger.if, path, when);
      yield* checkUntargeted(trigger.effects, [...path, 'effects'], when);
    }
  }
}

/** Follows every STATUS effect, statuses' own included, to see which can end up on the player. */
export function statusesOfPlayer({
  cards,
  relics,
  potions,
  droids,
  enemies,
  statuses,
  tells,
}: Content): ReadonlySet<string> {
  const held = { player: new Set<string>(), enemy: new Set<string>() };
  const grant = (side: keyof typeof held, id: string): void => {
    if (held[side].has(id)) return;
    held[side].add(id);
    givers.push([side, statuses.get(id)]);
  };
  const givers: (readonly [keyof typeof held, unknown])[] = [
    ...[cards, relics, potions, droids].map((table) => ['player', [...table.values()]] as const),
    ['enemy', [...enemies.values(), ...tells.values()]],
  ];
  for (const { perk } of tells.values()) if (perk) grant('player', perk);
  for (const enemy of enemies.values()) for (const { id } of enemy.statuses) grant('enemy', id);
  for (const [side, giver] of givers) {
    const otherSide = side === 'player' ? 'enemy' : 'player';
    for (const [{ type, status, target }] of recordsIn(giver)) {
      if (type === 'STATUS') grant(target === 'self' || target === 'allies' ? side : otherSide, String(status));
    }
  }
  return held.player;
}
