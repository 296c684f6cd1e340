import { cardDef, lookUp } from '../content/content.ts';
import { growsWithStacks } from '../content/effect-groups.ts';
import type { CardDef, CardTrigger } from '../content/schemas/cards.ts';
import type { Passive, Trigger, TriggerEvent } from '../content/schemas/passives.ts';
import { bonusOf, concernedWith, isPlain } from '../run/modifiers.ts';
import type { Cause } from '../state/battle.ts';
import type { Fighter } from '../state/drafts.ts';
import { PLAYER } from '../state/events.ts';
import type { DeployedDroid, Status } from '../state/fighters.ts';
import type { Card } from '../state/primitives.ts';
import { type BattleDraft, emit, enqueue } from './context.ts';
import { isEnemy } from './fighters.ts';
import { holds } from './measures.ts';
import { announceRelicsWith } from './relic-signs.ts';
import { wielded } from './wielding.ts';

/** Triggers may set off triggers only this deep, so two that feed each other still come to an end. */
export const MAX_DEPTH = 4;
const MAX_COPIES = 30;
const ONE_STACK = { stacks: 1 };

export interface Happening {
  /** Becomes the `target` of the trigger's effects. */
  readonly other?: number | undefined;
  readonly amount?: number;
  readonly card?: CardDef;
  /** Picks the triggers that hear of it, where not all do. */
  readonly only?: (trigger: Trigger) => boolean;
}

const NOTHING_MORE: Happening = {};

/** Queues whatever one fighter's statuses and relics do about an event. */
export function fire(fight: BattleDraft, on: TriggerEvent, holder: Fighter, happening: Happening = NOTHING_MORE): void {
  const isConcerned = !isPlain(fight, holder) || (isEnemy(holder) && holder.rival);
  if (isConcerned && fight.depth < MAX_DEPTH) offerToPassives(fight, on, holder, happening);
}

function offerToPassives(fight: BattleDraft, on: TriggerEvent, holder: Fighter, happening: Happening): void {
  const { statuses, relics } = concernedWith(fight, on);
  if (holder.uid === PLAYER) for (const relic of relics) offer(fight, on, holder, happening, 'relic', relic, ONE_STACK);
  if (isEnemy(holder) && holder.rival?.relic) {
    const stolen = wielded(fight.content, lookUp(fight.content.relics, holder.rival.relic));
    if (stolen) offer(fight, on, holder, happening, 'relic', stolen, ONE_STACK);
  }
  for (const status of holder.statuses) {
    const def = statuses.get(status.id);
    if (def) offer(fight, on, holder, happening, 'status', def, status);
  }
}

export function fireForAll(fight: BattleDraft, on: TriggerEvent, happening: Happening = NOTHING_MORE): void {
  fire(fight, on, fight.battle.player, happening);
  for (const enemy of fight.battle.enemies) fire(fight, on, enemy, happening);
}

/** Queues what a card does about its own fate. That is no play, so the enemies do not count it as one. */
export function fireOwn(fight: BattleDraft, card: Card, on: CardTrigger): void {
  const effects = cardDef(fight.content, card)[on];
  if (!effects || fight.depth >= MAX_DEPTH) return;
  const depth = on === 'whileHeld' ? 0 : fight.depth + 1;
  enqueue(fight, effects, {
    source: PLAYER,
    target: null,
    origin: { kind: 'heldCard', id: card.id },
    depth,
    card: card.uid,
  });
}

/** A `whileHeld` waits behind the turn's last triggers, which may take its card away. It alone has a depth of 0. */
export const isNoLongerHeld = ({ battle }: BattleDraft, { origin, depth, card }: Cause): boolean =>
  origin.kind === 'heldCard' && depth === 0 && !battle.hand.some(({ uid }) => uid === card);

function offer(
  fight: BattleDraft,
  on: TriggerEvent,
  holder: Fighter,
  { other, amount = 0, card, only }: Happening,
  kind: 'relic' | 'status',
  passive: Passive,
  { stacks, copies = 1 }: Omit<Status, 'id'>,
): void {
  for (const trigger of passive.triggers) {
    if (trigger.on !== on || !suitsCard(trigger, card) || only?.(trigger) === false) continue;
    const origin = { kind, id: passive.id };
    const target = holder.uid === PLAYER ? (other ?? null) : PLAYER;
    const cause = {
      source: holder.uid,
      target,
      origin,
      depth: fight.depth + 1,
      stacks,
      amount,
      ...(on === 'hpLost' && { answersLoss: true }),
    };
    if (!holds(fight, cause, trigger.if)) continue;
    const isCounted = trigger.every || trigger.once;
    if (isCounted && !isDue(fight, trigger, `${holder.uid} ${kind} ${passive.id} ${passive.triggers.indexOf(trigger)}`))
      continue;
    emit(fight, { type: 'triggered', holder: holder.uid, origin });
    enqueueCopies(fight, trigger, cause, copies);
    if (on !== 'wrongFooted' && on !== 'tellNoticed') continue;
    for (let echoes = bonusOf(fight, holder, 'echoes'); echoes > 0; echoes--) {
      announceRelicsWith(fight, 'echoes');
      enqueueCopies(fight, trigger, cause, copies);
    }
  }
}

function enqueueCopies(fight: BattleDraft, trigger: Trigger, cause: Cause & { stacks: number }, copies: number): void {
  const { stacks } = cause;
  if (copies === 1 || growsWithStacks(trigger)) enqueue(fight, trigger.effects, cause);
  else {
    const repeats = Math.min(copies, stacks, MAX_COPIES);
    for (let copy = 0; copy < repeats; copy++) {
      enqueue(fight, trigger.effects, { ...cause, stacks: Math.floor((stacks + copy) / repeats) });
    }
  }
}

/** Queues what one droid's refits do about its own shot or death. That is the droid's doing, so it keeps the cause. */
export function fireRefits(fight: BattleDraft, on: TriggerEvent, { uid, refits }: DeployedDroid, own: Cause): void {
  if (!refits || fight.depth >= MAX_DEPTH) return;
  for (const { id, stacks, copies = 1 } of refits) {
    const cause = { ...own, depth: fight.depth + 1, stacks };
    for (const [index, trigger] of lookUp(fight.content.statuses, id).triggers.entries()) {
      if (trigger.on === on && holds(fight, cause, trigger.if) && isDue(fight, trigger, `${uid} refit ${id} ${index}`))
        enqueueCopies(fight, trigger, cause, copies);
    }
  }
}

function suitsCard({ cardType, tag }: Trigger, card: CardDef | undefined): boolean {
  return (!cardType || card?.type === cardType) && (!tag || card?.tags.includes(tag) === true);
}

function isDue({ battle }: BattleDraft, { every, once }: Trigger, key: string): boolean {
  if (every) {
    const count = (battle.counters[key] ?? 0) + 1;
    battle.counters = { ...battle.counters, [key]: count };
    if (count % every !== 0) return false;
  }
  if (once) {
    const firedOn = battle.counters[`${key} once`];
    if (firedOn !== undefined && (once === 'battle' || firedOn === battle.turn)) return false;
    battle.counters = { ...battle.counters, [`${key} once`]: battle.turn };
  }
  return true;
}
