import { type Content, cardDef, lookUp } from '../content/content.ts';
import { dungeonIdOf } from '../run/context.ts';
import { fileOf } from '../run/file.ts';
import type { CurrentRun, PastRun } from '../state/profile.ts';
import { runScore } from '../view/score.ts';
import { viewOf } from '../view/view.ts';

/** A run that has no ending is being abandoned. */
export function pastRunOf(content: Content, { id, state, recording, ranking }: CurrentRun, endedAt: string): PastRun {
  const { notoriety, daily, twists } = state.rules;
  const score = runScore(content, state);
  const { known } = fileOf(state);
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
      ...(score && { score }),
      ...(notoriety ? { notoriety } : {}),
      ...(daily && { daily: { date: daily, isPractice: ranking !== 'daily' } }),
      ...(twists && { twists: twists.map((twist) => lookUp(content.twists, twist).name) }),
      ...(known.length > 0 && { known: known.map((tell) => lookUp(content.tells, tell).name) }),
    },
  };
}
