// A player's card in an enemy's hands.
import { clamp, sumBy } from '../common/helpers.ts';
import { type Content, lookUp } from '../content/content.ts';
import type { CardDef } from '../content/schemas/cards.ts';
import { type Effect, isOwnSide } from '../content/schemas/effects.ts';
import type { Move } from '../content/schemas/enemies.ts';
import type { Amount } from '../content/schemas/measures.ts';
import { worksOn } from './sides.ts';

const MOST_HITS = 4;
const MOST_STACKS = 2;
/** What a point of defence, and a stack of a status, take out of a move's power. */
const DEFENCE_COST = 0.7;
const STACK_COST = 2;
/** A card that costs more than 1 energy makes a move this much heavier. */
const HEAVY = 1.3;

/** Whatever an amount grows with is taken to be 1. */
const faceValue = (amount: Amount): number =>
  typeof amount === 'number' ? amount : Math.min(Math.ceil(amount.base + amount.times), amount.max ?? Infinity);

/** Conditions are taken to hold, a choice is its first option, and a droid is its high shot. */
function asEnemy(content: Content, effect: Effect, isShot = false): Effect[] {
  const all = (effects: readonly Effect[] = [], ofDroid = isShot): Effect[] =>
    effects.flatMap((it) => asEnemy(content, it, ofDroid));
  if (effect.type === 'IF') return all(effect.effects);
  if (effect.type === 'ONE_OF') return all(effect.options[0]);
  if (effect.type === 'DEPLOY' && !isShot)
    return all(lookUp(content.droids, effect.droid).tasks.find((task) => task.type === 'combat')?.high, true);
  if (!('value' in effect && 'target' in effect)) return [];
  const value = faceValue(effect.value);
  const isOwn = isOwnSide(effect.target);
  const target = isOwn ? 'self' : 'target';
  if (value <= 0) return [];
  if (effect.type === 'DAMAGE' && !isOwn)
    return [{ type: 'DAMAGE', value, hits: clamp(faceValue(effect.hits), 1, MOST_HITS), target }];
  if ((effect.type === 'BLOCK' || effect.type === 'ARMOUR') && isOwn) return [{ type: effect.type, value, target }];
  return effect.type === 'STATUS' && worksOn(content, effect.status, isOwn ? 'enemy' : 'player')
    ? [{ type: 'STATUS', status: effect.status, value: Math.min(value, MOST_STACKS), target }]
    : [];
}

const sizeOf = (effect: Effect): number =>
  'value' in effect ? Number(effect.value) * (effect.type === 'DAMAGE' ? Number(effect.hits) : 1) : 0;

/**
 * Some cards' damage, defence and statuses as one move, at the numbers on their faces: one attack, then the rest.
 * It has no effects if an enemy could make nothing of them.
 */
export function cardsAsMove(content: Content, id: string, name: string, cards: readonly CardDef[]): Move {
  const all = cards.flatMap(({ effects }) => effects.flatMap((effect) => asEnemy(content, effect)));
  const total = (type: Effect['type']): number => sumBy(all, (it) => (it.type === type ? sizeOf(it) : 0));
  const hits = Math.min(
    MOST_HITS,
    sumBy(all, (it) => (it.type === 'DAMAGE' ? Number(it.hits) : 0)),
  );
  const statuses = new Map(all.flatMap((it) => (it.type === 'STATUS' ? [[it.status, it] as const] : [])));
  const effects: Effect[] = [
    { type: 'DAMAGE', value: Math.round(total('DAMAGE') / Math.max(1, hits)), hits, target: 'target' },
    { type: 'BLOCK', value: total('BLOCK'), target: 'self' },
    { type: 'ARMOUR', value: total('ARMOUR'), target: 'self' },
    ...statuses.values(),
  ];
  return { id, name, effects: effects.filter((effect) => sizeOf(effect) > 0) };
}

/** Keeps a move's shape, and makes it worth `power` damage in the hands of an enemy whose every hit deals `bonus` more. */
function scaledMove(move: Move, power: number, bonus = 0): Move {
  const stacks = sumBy(move.effects, (it) => (it.type === 'STATUS' ? sizeOf(it) : 0));
  const weight = sumBy(move.effects, (it) =>
    it.type === 'STATUS' ? 0 : sizeOf(it) * (it.type === 'DAMAGE' ? 1 : DEFENCE_COST),
  );
  const scale = Math.max(power / 2, power - STACK_COST * stacks) / weight;
  const effects = move.effects.map((effect): Effect => {
    const size = Math.max(1, Math.round(sizeOf(effect) * scale));
    if (effect.type === 'BLOCK' || effect.type === 'ARMOUR') return { ...effect, value: size };
    if (effect.type !== 'DAMAGE') return effect;
    const hits = clamp(Math.floor(size / (bonus + 1)), 1, Number(effect.hits));
    return { ...effect, hits, value: Math.max(1, Math.round(size / hits) - bonus) };
  });
  return { ...move, effects };
}

/** One card as a move under its own name, if an enemy could make anything of it. */
export function cardAsMove(content: Content, card: CardDef, power: number, bonus = 0): Move | undefined {
  const move = cardsAsMove(content, `card-${card.id}`, card.name, [card]);
  const isHeavy = card.cost === 'X' || card.cost > 1;
  return move.effects.length > 0 ? scaledMove(move, isHeavy ? power * HEAVY : power, bonus) : undefined;
}
