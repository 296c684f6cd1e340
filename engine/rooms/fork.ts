import { type Content, lookUp } from '../content/content.ts';
import type { Choice } from '../content/schemas/events.ts';
import type { RunDraft } from '../run/context.ts';
import type { Chance } from '../state/rooms.ts';
import type { RunState } from '../state/run.ts';

/** The choice of the next dungeon, while it is still to be made. It is a chance event, so that any bot can play it. */
export function openFork({ rules: { forks }, dungeonIndex }: RunState): Chance | undefined {
  const fork = forks?.find(({ act }) => act === dungeonIndex + 1);
  return fork && { kind: 'chance', event: fork.event, fork: fork.dungeons, result: null };
}

export const forkChoices = (content: Content, dungeons: readonly string[]): Choice[] =>
  dungeons.map((id) => {
    const { name, motto } = lookUp(content.dungeons, id);
    return { label: name, outcomes: [{ text: motto, weight: 1, changes: [] }] };
  });

export function takeFork({ run }: RunDraft, dungeon: string): void {
  const { rules } = run;
  const next = run.dungeonIndex + 1;
  const forks = rules.forks?.filter(({ act }) => act !== next);
  run.rules = { ...rules, dungeons: rules.dungeons.with(next, dungeon), forks };
}
