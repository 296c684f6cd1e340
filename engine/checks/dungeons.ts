import type { Content } from '../content/content.ts';
import type { EncounterDef } from '../content/schemas/enemies.ts';
import type { DungeonDef, ModeDef, ScriptedFloor } from '../content/schemas/world.ts';
import { actsOf } from '../run/route.ts';
import type { Flaws } from './flaw.ts';
import { quote } from './suggest.ts';

type Pool = EncounterDef['pool'];

const POOLS: Readonly<Partial<Record<ScriptedFloor['roomType'], readonly Pool[]>>> = {
  COMBAT: ['easy', 'normal'],
  ELITE: ['elite'],
  FINAL: ['boss'],
};

function missingPools({ encounters }: Content, dungeon: string, pools: readonly Pool[]): Pool[] {
  const own = [...encounters.values()].filter((it) => it.dungeon === dungeon && it.pooled !== false);
  return pools.filter((pool) => !own.some((encounter) => encounter.pool === pool));
}

const hasSureEvent = ({ events }: Content, dungeon: string): boolean =>
  [...events.values()].some(
    ({ dungeons, requires, pooled }) => pooled !== false && !requires && (dungeons?.includes(dungeon) ?? true),
  );

function* checkFloor(content: Content, dungeon: string, floor: ScriptedFloor, index: number): Flaws {
  const path = ['script', index];
  const pools = POOLS[floor.roomType];
  const needs = pools ? 'encounter' : floor.roomType === 'EVENT' ? 'event' : undefined;
  for (const field of ['encounter', 'event'] as const) {
    if (field === needs || !floor[field]) continue;
    const message = `A floor of type ${floor.roomType} holds no ${field}.`;
    yield { path: [...path, field], message, suggestion: 'Remove this field, or change "roomType".' };
  }
  if (!needs || floor[needs]) return;
  const canDraw = pools ? missingPools(content, dungeon, pools).length === 0 : hasSureEvent(content, dungeon);
  if (canDraw) return;
  const message = `This floor names no ${needs}, and the dungeon has none to draw.`;
  yield { path, message, suggestion: `Add an "${needs}" field.` };
}

/** A mode's script must suit every dungeon that the mode may go to. */
export function* checkModeScript(content: Content, mode: ModeDef): Flaws {
  const dungeons = actsOf(content, mode).flat();
  for (const [index, floor] of mode.script?.entries() ?? []) {
    yield* dungeons.flatMap((id) => [...checkFloor(content, id, floor, index)]).slice(0, 1);
  }
}

/** Whatever room the map offers, there must be something to put in it. */
export function* checkDungeon(content: Content, { id, script, insteadOf, besides }: DungeonDef): Flaws {
  if (insteadOf === id) {
    yield { path: ['insteadOf'], message: 'A dungeon cannot stand in for itself.', suggestion: 'Name another.' };
  }
  if (besides === id || (besides && insteadOf)) {
    const message = 'A dungeon is offered besides another, and cannot also stand in for one.';
    yield { path: ['besides'], message, suggestion: 'Name another in "besides" or in "insteadOf", but not in both.' };
  }
  for (const [index, floor] of script?.entries() ?? []) yield* checkFloor(content, id, floor, index);
  if (script || ![...content.modes.values()].some((mode) => !mode.script && actsOf(content, mode).flat().includes(id)))
    return;
  for (const pool of missingPools(content, id, Object.values(POOLS).flat())) {
    const suggestion = `Add an encounter with "dungeon": ${quote(id)} and "pool": "${pool}".`;
    yield { path: [], message: `This dungeon has no ${pool} encounter.`, suggestion };
  }
  if (hasSureEvent(content, id)) return;
  const message = 'This dungeon has no event that can always appear.';
  yield { path: [], message, suggestion: 'Add an event for it with no "requires".' };
}
