import { sumBy } from '../common/helpers.ts';
import { type Content, lookUp } from '../content/content.ts';
import type { ScriptedFloor } from '../content/schemas/world.ts';
import { FLOORS } from '../map/generator.ts';
import { findNode } from '../map/graph.ts';
import type { RunState } from '../state/run.ts';
import type { RunContext } from './context.ts';

/** What each floor of a dungeon holds in this run, unless that is left to chance. */
export const scriptOf = ({ content, run }: RunContext, dungeon: string): readonly ScriptedFloor[] | undefined =>
  run.rules.script ?? lookUp(content.dungeons, dungeon).script;

/** The floors in the run's first so many dungeons. */
const floorsOfFirst = (context: RunContext, count: number): number =>
  sumBy(context.run.rules.dungeons.slice(0, count), (id) => scriptOf(context, id)?.length ?? FLOORS + 1);

/** The floor of the room that the player is in, counted over all dungeons. */
export const activeFloor = (context: RunContext): number =>
  floorsOfFirst(context, context.run.dungeonIndex) + (findNode(context.run.map, context.run.activeNode)?.height ?? 0);

/** In floors, over all dungeons. The one that the player is in, or died in, is not cleared. */
export interface Progress {
  readonly cleared: number;
  readonly total: number;
}

export function progressOf(content: Content, run: RunState): Progress {
  const context = { content, run };
  const here = run.map.nodes.findLast(({ state }) => state === 'COMPLETED')?.height ?? 0;
  return {
    cleared: floorsOfFirst(context, run.dungeonIndex) + here,
    total: floorsOfFirst(context, run.rules.dungeons.length),
  };
}
