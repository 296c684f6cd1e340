import { type Content, cardDef, lookUp } from '../content/content.ts';
import { currentNode } from '../map/graph.ts';
import { dungeonIdOf } from '../run/state.ts';
import type { CurrentRun, PastRun } from './profile.ts';

/** A run that has no ending is being abandoned. */
export function pastRunOf(content: Content, { id, state, recording }: CurrentRun, endedAt: string): PastRun {
  const lastFinished = currentNode(state.map)?.height ?? 0;
  // The room that a player falls in is left unfinished.
  const fellInRoom = state.ending?.outcome === 'defeat' && state.map.nodes.length > 0;
  return {
    recording,
    record: {
      id,
      endedAt,
      seed: state.seed,
      result: state.ending?.outcome ?? 'abandoned',
      cause: state.ending?.cause ?? null,
      dungeon: lookUp(content.dungeons, dungeonIdOf(state)).name,
      deck: state.deck.map((card) => cardDef(content, card).name),
      relics: state.relics.map((relic) => lookUp(content.relics, relic).name),
      floor: lastFinished + (fellInRoom ? 1 : 0),
      elapsedMs: state.totalMs,
    },
  };
}
