import type { Lineup } from '../battle/setup.ts';
import { type Content, lookUp } from '../content/content.ts';
import { markEntered, markFinished } from '../map/graph.ts';
import { enterDungeon } from '../rooms/flow.ts';
import type { RunContext, RunDraft } from '../run/context.ts';
import { actsOf } from '../run/route.ts';
import { PRACTICE_MODE } from '../run/rules.ts';
import type { BattleTier } from '../state/battle.ts';
import type { MapGraph, MapNode, RoomType } from '../state/map.ts';
import { type Staging, StagingError } from './staging.ts';

const ROOMS_OF_TIERS = { normal: 'COMBAT', elite: 'ELITE', rival: 'ELITE', boss: 'FINAL' } as const;
const ROOMS_OF_SCREENS: Partial<Record<Staging['screen'], RoomType>> = {
  chance: 'EVENT',
  shop: 'SHOP',
  rest: 'REST',
  treasure: 'TREASURE',
  victory: 'FINAL',
  fork: 'FINAL',
};

/** An id that names both an enemy and an encounter is the enemy's, as in a run's setup. */
export function lineupFor({ enemies, encounters }: Content, ids: readonly string[]): Lineup {
  const [first = ''] = ids;
  const encounter = enemies.has(first)
    ? [...encounters.values()].find((it) => it.enemies.join() === ids.join())
    : lookUp(encounters, first);
  const line = encounter?.enemies ?? ids;
  const tiers = [encounter?.pool, ...line.map((id) => lookUp(enemies, id).tier)];
  const tier: BattleTier = tiers.includes('boss') ? 'boss' : tiers.includes('elite') ? 'elite' : 'normal';
  return { encounter: encounter?.id ?? PRACTICE_MODE, tier, enemies: line };
}

/** The dungeon in which an enemy, or an encounter, is met. */
export function homeOf({ enemies, encounters }: Content, id: string): string | undefined {
  if (!enemies.has(id)) return encounters.get(id)?.dungeon;
  return [...encounters.values()].find((it) => it.dungeon && it.enemies.includes(id))?.dungeon;
}

function dungeonFor({ content, run }: RunContext, staging: Staging): string | undefined {
  const { screen, dungeon, fight, event, rivals, mode } = staging;
  if (dungeon) return dungeon;
  if (screen === 'fork') return run.rules.dungeons[0];
  const met = fight?.[0] ?? rivals?.[0]?.enemy;
  const home = rivals?.[0]?.dungeon ?? (met ? homeOf(content, met) : content.events.get(event ?? '')?.dungeons?.[0]);
  const onTheWay = [...run.rules.dungeons, ...(run.rules.forks ?? []).flatMap(({ dungeons }) => dungeons)];
  const isOnTheWay = mode === undefined || onTheWay.includes(home ?? '');
  return (isOnTheWay && home) || run.rules.dungeons.at(screen === 'victory' ? -1 : 0);
}

/** Puts the run at the entrance of the dungeon that was asked for, or else of the one where its fight or event belongs. */
export function goToDungeon(draft: RunDraft, staging: Staging): void {
  const { content, run } = draft;
  const dungeon = dungeonFor(draft, staging) ?? '';
  const acts = actsOf(content, lookUp(content.modes, run.mode));
  const act = Math.max(
    0,
    acts.findIndex((choices) => choices.includes(dungeon)),
  );
  const dungeons = run.rules.dungeons.with(act, dungeon);
  run.rules = { ...run.rules, dungeons: staging.screen === 'victory' ? dungeons.slice(0, act + 1) : dungeons };
  run.activeNode = null;
  enterDungeon(draft, act);
}

function tierOf(content: Content, { screen, tier, fight, rivals }: Staging): keyof typeof ROOMS_OF_TIERS {
  if (tier || fight) return tier ?? lineupFor(content, fight ?? []).tier;
  return screen !== 'parley' ? 'normal' : rivals ? 'rival' : 'boss';
}

function onFloor({ nodes }: MapGraph, floor: number, lowest: number): MapNode[] {
  const highest = (nodes.at(-1)?.height ?? 0) - 1;
  if (floor >= lowest && floor <= highest) return nodes.filter(({ height }) => height === floor);
  throw new StagingError(['floor'], `Use ${lowest} to ${highest}. The boss is above those.`);
}

/** The lowest room of the wanted kind. If the map, or the floor that was asked for, has none, another is made into one. */
function roomFor({ content, run }: RunDraft, staging: Staging): MapNode {
  const { screen, floor } = staging;
  const tier = tierOf(content, staging);
  const roomType = ROOMS_OF_SCREENS[screen] ?? ROOMS_OF_TIERS[tier];
  const hasOnePlace = roomType === 'FINAL' || tier === 'rival';
  const rooms = hasOnePlace || floor === undefined ? run.map.nodes.slice(1) : onFloor(run.map, floor, 1);
  const rival = tier === 'rival' ? run.rules.grudges?.rivals[0]?.id : undefined;
  const found = rooms.find((room) => room.roomType === roomType && room.rival === rival);
  if (tier === 'rival' && !found?.rival) throw new StagingError(['rivals'], 'The first rival must be of this dungeon.');
  if (found && floor !== undefined && found.height !== floor) {
    throw new StagingError(['floor'], `This fight is on floor ${found.height}.`);
  }
  const room = found ?? { ...(rooms[0] as MapNode), roomType, rival: undefined };
  run.map = { nodes: run.map.nodes.map((node) => (node.id === room.id ? room : node)) };
  return room;
}

/** The map once the rooms on some path up to this one have been finished, and this one entered. */
function enteredAt(map: MapGraph, room: MapNode): MapGraph {
  const below = map.nodes.find(({ id, height }) => height > 0 && height < room.height && room.connections.includes(id));
  return markEntered(below ? markFinished(enteredAt(map, below), below.id, true) : map, room.id);
}

/** Walks into the room that the screen needs, without opening it. */
export function goToRoom(draft: RunDraft, staging: Staging): MapNode {
  const { run } = draft;
  const room = roomFor(draft, staging);
  run.map = enteredAt(run.map, room);
  run.activeNode = room.id;
  return room;
}

/** Walks through so many rooms, and back out to the map. */
export function passFloors({ run }: RunDraft, floors: number): void {
  const [room] = onFloor(run.map, floors, 0);
  if (room && floors > 0) run.map = markFinished(enteredAt(run.map, room), room.id, true);
}
