import type { ScriptedFloor } from '../content/schemas/world.ts';
import { generateMap } from '../map/generator.ts';
import { findNode, markEntered, markFinished } from '../map/graph.ts';
import { placeRival } from '../map/rival-rooms.ts';
import { diceFor, dungeonIdOf, type RunContext, type RunDraft, roomKey } from '../run/context.ts';
import { isGossipy } from '../run/gossip.ts';
import { scriptOf } from '../run/progress.ts';
import { type Rejection, reject } from '../state/actions.ts';
import type { MapNode } from '../state/map.ts';
import type { RoomState } from '../state/rooms.ts';
import type { Ending, RunState } from '../state/run.ts';
import { battleRoom, chooseEncounter, openEncounter } from './battle-room.ts';
import { chanceRoom, openChance } from './chance.ts';
import { openFork } from './fork.ts';
import { bossParley, rivalParley } from './parley.ts';
import { restRoom } from './rest.ts';
import { rewardRoom } from './reward.ts';
import { RIVAL_ENCOUNTER, rivalIn } from './rivals.ts';
import type { Next, Room } from './room.ts';
import { openShop, shopRoom } from './shop.ts';
import { treasureRoom } from './treasure.ts';

const ROOMS: { readonly [Kind in RoomState['kind']]: Room<Extract<RoomState, { kind: Kind }>> } = {
  battle: battleRoom,
  reward: rewardRoom,
  chance: chanceRoom,
  shop: shopRoom,
  rest: restRoom,
  treasure: treasureRoom,
};

export const roomFor = (encounter: RoomState): Room<RoomState> => ROOMS[encounter.kind];

export function enterDungeon(draft: RunDraft, index: number): void {
  const { run } = draft;
  run.dungeonIndex = index;
  run.dungeonMs = 0;
  run.fightsInDungeon = 0;
  if (run.gossip && !isGossipy(draft)) run.gossip = undefined;
  run.map = generateMap(scriptOf(draft, dungeonIdOf(run)), run.rules.tuning.roomWeights, diceFor(run, 'map'));
  const { grudges, tuning } = run.rules;
  for (const { id, dungeon } of grudges?.rivals ?? []) {
    if (dungeon !== dungeonIdOf(run) || !tuning.rivals) continue;
    run.map = placeRival(run.map, id, tuning.rivals.floors, diceFor(run, `rival ${id}`));
  }
  draft.events.push({ type: 'dungeonEntered', dungeon: dungeonIdOf(run) });
}

export function scriptedFloor(context: RunContext, node: MapNode | undefined): ScriptedFloor | undefined {
  return node && scriptOf(context, dungeonIdOf(context.run))?.[node.height - 1];
}

export function checkEntry(run: RunState, id: number): Rejection | null {
  const node = findNode(run.map, id);
  if (!node) return reject('unknown-node', 'There is no such room.');
  return node.state === 'AVAILABLE' ? null : reject('node-unavailable', 'No path leads there from here.');
}

export function enterNode(draft: RunDraft, id: number): void {
  const { run } = draft;
  const node = findNode(run.map, id);
  if (!node) return;
  run.map = markEntered(run.map, id);
  run.activeNode = id;
  draft.events.push({ type: 'roomEntered', node: id, roomType: node.roomType });
  applyRoomResult(draft, openRoom(draft, node));
}

/** The fight that a room holds, or will if it is the next one entered. The map asks this too. */
export function encounterAt({ content, run }: RunContext, node: MapNode): string {
  if (rivalIn(run, node)) return RIVAL_ENCOUNTER;
  const context = { content, run: { ...run, activeNode: node.id } };
  const pool = node.roomType === 'FINAL' ? 'boss' : node.roomType === 'ELITE' ? 'elite' : 'normal';
  return (
    scriptedFloor(context, node)?.encounter ?? run.foretold?.[roomKey(run, node.id)] ?? chooseEncounter(context, pool)
  );
}

function openRoom(draft: RunDraft, node: MapNode): Next {
  const script = scriptedFloor(draft, node);
  switch (node.roomType) {
    case 'COMBAT':
    case 'ELITE':
    case 'FINAL': {
      const rival = rivalIn(draft.run, node);
      const encounter = encounterAt(draft, node);
      const speech = rival ? rivalParley(draft, rival) : node.roomType === 'FINAL' && bossParley(draft, encounter);
      return speech || openEncounter(draft, encounter);
    }
    case 'EVENT':
      return openChance(draft, script?.event);
    case 'SHOP':
      return openShop(draft);
    case 'REST':
      return { kind: 'rest' };
    case 'TREASURE':
      return { kind: 'treasure', gains: null };
    case 'START':
      throw new Error('The start is never entered');
  }
}

/** Acts on what a room reported. */
export function applyRoomResult(draft: RunDraft, next: Next): void {
  const { run } = draft;
  if (next.kind === 'ending') endRun(draft, next.ending);
  // A relic can cost the last HP in any room.
  else if (run.hp === 0) endRun(draft, { outcome: 'defeat', cause: null, battle: null });
  else if (next.kind !== 'done') run.encounter = next;
  else if (findNode(run.map, run.activeNode)?.roomType === 'FINAL') leaveDungeon(draft);
  else finishEncounter(draft, run.activeNode, true);
}

/** A fork stands in the boss's room, which is left once a way has been chosen. */
function leaveDungeon(draft: RunDraft): void {
  const { run } = draft;
  run.encounter = openFork(run) ?? null;
  if (run.encounter) return;
  finishEncounter(draft, run.activeNode, true);
  enterDungeon(draft, run.dungeonIndex + 1);
}

/** The one way out of every room. A duplicate, stale or unknown id changes nothing. */
export function finishEncounter({ run, events }: RunDraft, node: number | null, success: boolean): void {
  if (node === null || node !== run.activeNode) return;
  run.encounter = null;
  run.activeNode = null;
  run.map = markFinished(run.map, node, success);
  events.push({ type: 'roomLeft', node, success });
}

function endRun(draft: RunDraft, ending: Ending): void {
  const { run } = draft;
  finishEncounter(draft, run.activeNode, ending.outcome === 'victory');
  run.encounter = null;
  run.picks = [];
  run.ending = ending;
  draft.events.push({ type: 'runEnded', outcome: ending.outcome });
}
