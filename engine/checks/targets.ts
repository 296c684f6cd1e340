import { needsTarget } from '../battle/fighters.ts';
import type { Content } from '../content/content.ts';
import { allEffectsIn, measuresIn } from '../content/effect-groups.ts';
import { CARD_TRIGGERS, type CardDef } from '../content/schemas/cards.ts';
import { type Effect, isOwnSide } from '../content/schemas/effects.ts';
import type { DroidDef } from '../content/schemas/items.ts';
import type { Condition } from '../content/schemas/measures.ts';
import type { Passive, TriggerEvent } from '../content/schemas/passives.ts';
import type { StampDef } from '../content/schemas/stamps.ts';
import type { Path } from '../content/walk.ts';
import { recordsIn } from '../content/walk.ts';
import { sentencesIn } from '../run/court.ts';
import type { Flaws } from './flaw.ts';

/** The events that give the player's triggers another party. An enemy's triggers always have the player. */
const WITH_A_TARGET: readonly TriggerEvent[] = [
  'attacked',
  'hitStopped',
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

function* checkCondition(condition: Condition | undefined, base: Path, when: string, field = 'if'): Flaws {
  if (!measuresIn(condition).some((measure) => measure.startsWith('target'))) return;
  const suggestion = 'Test a measure that is not about the target.';
  yield { path: [...base, field, 'of'], message: `There is no target to measure ${when}.`, suggestion };
}

/** Each effect of a list, those inside others too, with its path. */
function* effectsAt(effects: readonly Effect[], base: Path): Iterable<readonly [Effect, Path]> {
  const all: readonly unknown[] = allEffectsIn(effects);
  for (const [record, path] of recordsIn(effects, base)) if (all.includes(record)) yield [record as Effect, path];
}

function* checkAim(effects: readonly Effect[], base: Path, when: string): Flaws {
  for (const [effect, path] of effectsAt(effects, base)) {
    if (!('target' in effect) || effect.target !== 'target') continue;
    const suggestion = 'Set "target" to "self", "randomFoe", "nearestFoe", "farthestFoe" or "allFoes".';
    yield { path: [...path, 'target'], message: `There is no chosen target ${when}.`, suggestion };
  }
}

function* checkUntargeted(effects: readonly Effect[], base: Path, when: string): Flaws {
  yield* checkAim(effects, base, when);
  for (const [effect, path] of effectsAt(effects, base)) yield* checkCondition(effect.if, path, when);
}

export function* checkCardTargets(card: CardDef): Flaws {
  for (const on of CARD_TRIGGERS) {
    yield* checkUntargeted(card[on] ?? [], [on], 'for a held card');
    yield* checkUntargeted(card.upgrade?.[on] ?? [], ['upgrade', on], 'for a held card');
  }
  if (!needsTarget(card.effects)) yield* checkCondition(card.playIf, [], 'for a card that takes none', 'playIf');
}

export function* checkStampTargets(stamp: StampDef): Flaws {
  for (const on of ['whenDrawn', 'whenRetained'] as const)
    yield* checkUntargeted(stamp[on] ?? [], [on], 'for a held card');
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
export function statusesOfPlayer(content: Content): ReadonlySet<string> {
  const { cards, relics, potions, stamps, droids, enemies, statuses, tells, reputations, twists } = content;
  const held = { player: new Set<string>(), enemy: new Set<string>() };
  const grant = (side: keyof typeof held, id: string): void => {
    if (held[side].has(id)) return;
    held[side].add(id);
    givers.push([side, statuses.get(id)]);
  };
  const givers: (readonly [keyof typeof held, unknown])[] = [
    ...[cards, relics, potions, stamps, droids].map((table) => ['player', [...table.values()]] as const),
    ['enemy', [...enemies.values(), ...tells.values()]],
  ];
  for (const { perk, perks = [] } of tells.values()) for (const id of perk ? [perk] : perks) grant('player', id);
  for (const { status } of reputations.values()) grant('player', status);
  for (const id of sentencesIn(content)) grant('player', id);
  for (const enemy of enemies.values()) for (const { id } of enemy.statuses) grant('enemy', id);
  for (const twist of twists.values()) {
    for (const { id } of twist.statuses) grant('player', id);
    for (const { id } of twist.enemies?.statuses ?? []) grant('enemy', id);
  }
  for (const [side, giver] of givers) {
    const otherSide = side === 'player' ? 'enemy' : 'player';
    for (const [{ type, status, target }] of recordsIn(giver)) {
      if (type === 'STATUS') grant(isOwnSide(target) ? side : otherSide, String(status));
    }
  }
  return held.player;
}

export function* checkRefits({ statuses }: Content, entry: object): Flaws {
  for (const [{ type, status }, path] of recordsIn(entry)) {
    const kind = (type === 'REFIT' || type === 'STATUS') && statuses.get(String(status))?.kind;
    if (!kind || (kind === 'refit') === (type === 'REFIT')) continue;
    const suggestion = 'Use REFIT for a status of the kind "refit", and STATUS for any other.';
    yield { path: [...path, 'status'], message: `${type} cannot give a ${kind}.`, suggestion };
  }
}

export function* checkRefitTriggers(refit: Passive): Flaws {
  for (const [index, { on }] of refit.triggers.entries()) {
    if (on === 'droidFired' || on === 'droidDied') continue;
    const suggestion = 'Use "droidFired" or "droidDied".';
    yield { path: ['triggers', index, 'on'], message: `A refit does not hear "${on}".`, suggestion };
  }
  yield* checkTriggerTargets(refit);
}

export const checkDroidTargets = ({ onDeath = [] }: DroidDef): Flaws =>
  checkUntargeted(onDeath, ['onDeath'], 'as a droid dies');
