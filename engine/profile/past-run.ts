import { type Content, cardDef, lookUp } from '../content/content.ts';
import { dungeonIdOf } from '../run/context.ts';
import type { CurrentRun, PastRun } from '../state/profile.ts';
import { viewOf } from '../view/view.ts';

/** A run that has no ending is being abandoned. */
export function pastRunOf(content: Content, { id, state, recording }: CurrentRun, endedAt: string): PastRun {
  return {
    recording,
    record: {
      id,
      endedAt,
      seed: state.seed,
      result: state.ending?.outcome ?? 'abandoned',
      cause: state.ending?.cause ?? null,
      dungeon: lookUp(content.dungeons, dungeonIdOf(state)).name,
      ...(content.characters.size > 1 && { character: content.characters.get(state.character ?? '')?.name }),
      deck: state.deck.map((card) => cardDef(content, card).name),
      relics: state.relics.map((relic) => lookUp(content.relics, relic).name),
      packs: content.packs.changingRules,
      floor: viewOf(content, state).floor,
      elapsedMs: state.totalMs,
    },
  };
}
