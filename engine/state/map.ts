import * as z from 'zod';
import { count, type StateOf, text } from './primitives.ts';

export const ROOM_TYPES = ['START', 'COMBAT', 'ELITE', 'EVENT', 'SHOP', 'REST', 'TREASURE', 'FINAL'] as const;
export type RoomType = (typeof ROOM_TYPES)[number];

export const NODE_STATES = ['LOCKED', 'AVAILABLE', 'CURRENT', 'COMPLETED'] as const;
export type NodeState = (typeof NODE_STATES)[number];

const mapNode = z.object({
  id: count,
  /** 0 is the start, and the boss is one above the last floor. */
  height: count,
  lane: count,
  roomType: z.enum(ROOM_TYPES),
  state: z.enum(NODE_STATES),
  /** Listed at both ends. */
  connections: z.array(count),
  /** The id of the rival that waits here. */
  rival: text.optional(),
});
export type MapNode = StateOf<typeof mapNode>;

export const mapGraph = z.object({ nodes: z.array(mapNode) });
export type MapGraph = StateOf<typeof mapGraph>;
