// The case that a boss can make from a run: its witnesses and its sentence.
import { memoize, memoizePair, sum } from '../common/helpers.ts';
import { type Content, lookUp } from '../content/content.ts';
import type { Effect } from '../content/schemas/effects.ts';
import type { EnemyDef } from '../content/schemas/enemies.ts';
import type { TellId } from '../content/schemas/primitives.ts';
import { recordsIn } from '../content/walk.ts';
import type { BestTurn, Testimony } from '../state/court.ts';
import type { Run } from '../state/drafts.ts';
import type { RunContext } from './context.ts';
import { fileOf, markedHabits } from './file.ts';
import { reputationOf } from './reputation.ts';

export interface Witness extends Testimony {
  readonly enemy: string;
}

export function noteReaction(run: Run, enemy: string, tell: TellId): void {
  const tells = run.reactionsMet?.[enemy];
  run.reactionsMet = { ...run.reactionsMet, [enemy]: { ...tells, [tell]: (tells?.[tell] ?? 0) + 1 } };
}

/** One that brings others would drag the trial out, so it is never called. Nor is a boss, or a mere minion. */
const canTestify = memoizePair(({ statuses }: Content, enemy: EnemyDef): boolean => {
  const parts = [...recordsIn([enemy, enemy.statuses.map(({ id }) => statuses.get(id))])];
  const bringsOthers = parts.some(([{ type }]) => type === 'SUMMON' || type === 'SPLIT');
  return (enemy.tier === 'normal' || enemy.tier === 'elite') && !bringsOthers;
});

/** The enemies that have reacted most, each with the tell that it reacted to most. Of equals, the one met first. */
export function witnessesOf({ content, run }: RunContext): Witness[] {
  return Object.entries(run.reactionsMet ?? {})
    .filter(([id]) => canTestify(content, lookUp(content.enemies, id)))
    .sort(([, one], [, other]) => sum(Object.values(other)) - sum(Object.values(one)))
    .flatMap(([enemy, tells]) => {
      const [most] = Object.entries(tells).sort(([, one], [, other]) => other - one);
      return most ? [{ enemy, tell: most[0], times: most[1] }] : [];
    });
}

/** The id of the status that fits the player's reputation, or else their most marked Known tell. */
export function sentenceFor({ content, run }: RunContext, ifClean: string): string {
  const known = markedHabits(run).filter((tell) => fileOf(run).known.includes(tell));
  const fitting = [reputationOf(content, run), ...known.map((tell) => content.tells.get(tell))];
  return fitting.find((it) => it?.sentence)?.sentence ?? ifClean;
}

/** What a boss will bring against the player, of all that it could. */
export interface Case {
  readonly witnesses: readonly Witness[];
  readonly evidence: BestTurn | undefined;
  readonly sentence: string | undefined;
}

export function caseOf(context: RunContext, boss: EnemyDef): Case {
  const effects = [...recordsIn(boss)].map(([part]) => part as Partial<Effect>);
  const ranks = effects.flatMap((it) => (it.type === 'SUMMON' && it.witness) || []);
  const [ifClean] = effects.flatMap((it) => (it.type === 'SENTENCE' && it.sentence) || []);
  return {
    witnesses: witnessesOf(context).filter((_, place) => ranks.includes(place + 1)),
    evidence: effects.some(({ type }) => type === 'EVIDENCE') ? context.run.bestTurn : undefined,
    sentence: ifClean && sentenceFor(context, ifClean),
  };
}

/** Every status that a SENTENCE can give. */
export const sentencesIn = memoize(({ reputations, tells, enemies }: Content): ReadonlySet<string> => {
  const parts = [...recordsIn([...reputations.values(), ...tells.values(), ...enemies.values()])];
  return new Set(parts.flatMap(([{ sentence }]) => (typeof sentence === 'string' ? sentence : [])));
});
