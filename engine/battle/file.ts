// What the File brings to a battle: perks and a reputation, an enemy that has read it, and a cover story.
import { lookUp } from '../content/content.ts';
import type { TellId } from '../content/schemas/primitives.ts';
import type { RunContext } from '../run/context.ts';
import { fileOf } from '../run/file.ts';
import { hasFlag, PLAYER_AT_REST } from '../run/modifiers.ts';
import { depthsReached, perkOf } from '../run/perks.ts';
import { reputationOf } from '../run/reputation.ts';
import type { BattleState, BattleTier, Cause } from '../state/battle.ts';
import { PLAYER } from '../state/events.ts';
import type { Status } from '../state/fighters.ts';
import type { RunState } from '../state/run.ts';
import { type BattleDraft, emit } from './context.ts';
import { stacked } from './line.ts';
import { createCard } from './piles.ts';
import { applyStatus } from './statuses.ts';
import { fire } from './triggers.ts';

/** The perks of Known tells, but for one that an informer has given away, and the reputation's rule. */
export function fileStatuses({ content, run }: RunContext, betrayed?: TellId): Status[] {
  const perks = fileOf(run).known.flatMap((tell) => (tell === betrayed ? [] : (perkOf(content, run, tell) ?? [])));
  const reputation = reputationOf(content, run);
  const all = reputation ? [...perks, { id: reputation.status, stacks: 1 }] : perks;
  return all.filter(({ id }, place) => all.findIndex((other) => other.id === id) === place);
}

/** What a fight's leader makes of the File: the tells that it prepares for, and what the deepest of them gives it. */
export interface Briefing {
  readonly tells: readonly TellId[];
  readonly statuses: readonly Status[];
}

export function briefingFor(context: RunContext, tier: BattleTier): Briefing {
  const { content, run } = context;
  const depthsOf = (tell: TellId) => depthsReached(content, run, tell);
  const isRead = (tell: TellId): boolean =>
    [run.rules.tuning.file, ...depthsOf(tell)].some((rule) => rule?.prepared?.includes(tier));
  const tells = hasFlag(context, PLAYER_AT_REST, 'unprepared') ? [] : fileOf(run).known.filter(isRead);
  const reached = new Set(tells.flatMap(depthsOf));
  return { tells, statuses: stacked([...reached].flatMap(({ status }) => (status ? { id: status, stacks: 1 } : []))) };
}

/** The tell that a fight of this tier takes the player's cover story for. Only a boss reads that far. */
export const coverIn = ({ file }: RunState, tier: BattleTier): TellId | undefined =>
  tier === 'boss' ? file?.cover : undefined;

/** Among the battle's counters. */
const UNDER_COVER = 'underCover';

export const isUnderCover = ({ counters }: Pick<BattleState, 'counters'>): boolean => counters[UNDER_COVER] === 1;

export function goUnderCover(fight: BattleDraft): void {
  const { battle, run } = fight;
  const { cover } = run.rules.tuning.file ?? {};
  battle.counters = { ...battle.counters, [UNDER_COVER]: 1 };
  if (cover) createCard(fight, { id: cover.card, upgraded: false }, 'hand');
}

const THE_TRUTH: Cause = { source: PLAYER, target: null, origin: { kind: 'rule', id: 'cover' }, depth: 0 };

/** The truth comes out on both sides: the player has what the File gives, and the enemy prepares for what it says. */
export function blowCover(fight: BattleDraft): void {
  const { battle, content, run } = fight;
  const { cover, ...file } = fileOf(run);
  if (!isUnderCover(battle)) return;
  battle.counters = { ...battle.counters, [UNDER_COVER]: 0 };
  run.file = { ...file, isBlown: true };
  emit(fight, { type: 'coverBlown', ...(cover && { tell: cover }) });

  const held = fileStatuses(fight);
  for (const { id, stacks } of held) applyStatus(fight, THE_TRUTH, battle.player, id, stacks);
  const missed = held.flatMap(({ id }) => lookUp(content.statuses, id).triggers);
  fire(fight, 'battleStart', battle.player, { only: (trigger) => missed.includes(trigger) });

  const { tells, statuses } = briefingFor(fight, battle.tier);
  for (const fooled of battle.enemies) {
    if (!cover || !fooled.prepared?.includes(cover)) continue;
    fooled.prepared = [...new Set([...fooled.prepared.filter((tell) => tell !== cover), ...tells])];
    for (const tell of tells) emit(fight, { type: 'enemyPrepared', enemy: fooled.uid, tell });
    for (const { id, stacks } of statuses) applyStatus(fight, THE_TRUTH, fooled, id, stacks);
  }
}
