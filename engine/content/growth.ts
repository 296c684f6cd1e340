import { clamp } from '../common/helpers.ts';
import { allEffectsIn } from './effect-groups.ts';
import type { CardDef } from './schemas/cards.ts';
import type { Effect } from './schemas/effects.ts';
import type { Amount } from './schemas/measures.ts';
import { MAX_NUMBER } from './schemas/primitives.ts';

type Valued = Effect & { readonly value: Amount };

const GROWS: readonly Effect['type'][] = [
  'DAMAGE',
  'BLOCK',
  'ARMOUR',
  'HEAL',
  'STATUS',
  'DRAW',
  'ENERGY',
  'GOLD',
  'REPAIR',
];

/** The effect that a card's growth adds to: its damage, or else its first number. */
export function growingEffect({ effects }: CardDef): Valued | undefined {
  const all = [...effects, ...allEffectsIn(effects)];
  const valued = all.filter((effect) => 'value' in effect).filter(({ type }) => GROWS.includes(type));
  return valued.find(({ type }) => type === 'DAMAGE') ?? valued[0];
}

const larger = (value: Amount, growth: number): Amount =>
  typeof value === 'number'
    ? clamp(value + growth, 0, MAX_NUMBER)
    : { ...value, base: clamp(value.base + growth, -MAX_NUMBER, MAX_NUMBER) };

/** Adds to the first effect of a type. If that lies within a fork, it adds to the first in each of the fork's ways. */
function grownList(effects: readonly Effect[], type: Effect['type'], growth: number): readonly Effect[] {
  const first =
    effects.find((it) => it.type === type) ??
    effects.find((it) => allEffectsIn([it]).some((held) => held.type === type));
  const within = (way: readonly Effect[]): readonly Effect[] => grownList(way, type, growth);
  return effects.map((effect): Effect => {
    if (effect !== first) return effect;
    if (effect.type === 'ONE_OF') return { ...effect, options: effect.options.map(within) };
    if (effect.type === 'IF')
      return { ...effect, effects: within(effect.effects), else: effect.else && within(effect.else) };
    return 'value' in effect ? ({ ...effect, value: larger(effect.value, growth) } as Effect) : effect;
  });
}

export function grown(card: CardDef, growth: number): CardDef {
  const type = growingEffect(card)?.type;
  return type ? { ...card, effects: [...grownList(card.effects, type, growth)] } : card;
}
