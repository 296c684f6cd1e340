import { clamp, memoizePair } from '../common/helpers.ts';
import { allEffectsIn } from './effect-groups.ts';
import type { CardDef } from './schemas/cards.ts';
import type { Effect } from './schemas/effects.ts';
import type { StampDef } from './schemas/stamps.ts';

type Effects = Effect[] | undefined;

const joined = (own: Effects, added: Effects): Effects => (added ? [...(own ?? []), ...added] : own);
const without = (all: Effects, added: Effects): Effects =>
  !added ? all : all && all.length > added.length ? all.slice(0, all.length - added.length) : undefined;

/** A card with a stamp folded into its fields, so that the rules need not know of most stamps. */
export const stamped = memoizePair(
  (card: CardDef, stamp: StampDef): CardDef => ({
    ...card,
    stamp,
    cost: card.cost === 'X' ? card.cost : clamp(card.cost + (stamp.cost ?? 0), 0, 9),
    discount: stamp.discount ?? card.discount,
    effects: [...card.effects, ...stamp.effects],
    whenDrawn: joined(card.whenDrawn, stamp.whenDrawn),
    whenRetained: joined(card.whenRetained, stamp.whenRetained),
    exhaust: stamp.exhaust ?? card.exhaust,
    retain: stamp.retain ?? card.retain,
    fleeting: !stamp.retain && card.fleeting,
    opener: stamp.opener ?? card.opener,
    recordedAs: stamp.recordedAs ?? card.recordedAs,
  }),
);

/** What a card's face spells out. A stamp's name stands for its rule, but for the one-word keywords that it gives. */
export function spelledOut(card: CardDef): CardDef {
  const { stamp } = card;
  if (!stamp) return card;
  return {
    ...card,
    discount: stamp.discount ? undefined : card.discount,
    effects: without(card.effects, stamp.effects) ?? [],
    whenDrawn: without(card.whenDrawn, stamp.whenDrawn),
    whenRetained: without(card.whenRetained, stamp.whenRetained),
    recordedAs: stamp.recordedAs ? undefined : card.recordedAs,
  };
}

export function fitsStamp(card: CardDef, { fits, cost, discount, returns }: StampDef): boolean {
  const effects = allEffectsIn(card.effects);
  const { cardTypes, does, targeted, costsEnergy, exhaust } = fits;
  // A discount that grows with each play would keep a card that returns free for ever.
  const wouldClash = (cost && card.cost === 'X') || ((discount || returns) && card.discount);
  return (
    !(card.stamp || card.unplayable || wouldClash) &&
    (!cardTypes || cardTypes.includes(card.type)) &&
    (!does || does.some((wanted) => effects.some(({ type }) => type === wanted))) &&
    (!targeted || effects.some((effect) => 'target' in effect && effect.target === 'target')) &&
    (!costsEnergy || (card.cost !== 'X' && card.cost > 0)) &&
    (exhaust === undefined || exhaust === (card.exhaust === true))
  );
}
