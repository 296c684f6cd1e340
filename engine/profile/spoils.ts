// What a rival takes from the run that it ended.
import { cardsAsMove } from '../battle/card-moves.ts';
import type { Dice } from '../common/random.ts';
import { lookUp } from '../content/content.ts';
import type { CardDef } from '../content/schemas/cards.ts';
import type { RelicDef } from '../content/schemas/items.ts';
import type { RunContext } from '../run/context.ts';
import { withPlays } from '../run/file.ts';
import { type Grudges, MOST_CARDS_TAKEN } from '../state/grudges.ts';

/**
 * A relic with no rarity is a character's first, or came with strings. A boss's would pay more than the fight is worth.
 * One that did all its work as it was picked up is spent.
 */
function isWorthTaking({ rarity, modifiers, triggers, between, wielded, onPickup }: RelicDef): boolean {
  const isSpent = onPickup.length > 0 && Object.keys(modifiers).length + triggers.length === 0 && !between;
  return rarity !== undefined && rarity !== 'boss' && !isSpent && wielded?.length !== 0;
}

/** Never one that a rival already holds. One character's own is taken only if there is no other. */
export function relicTaken({ content, run }: RunContext, { rivals }: Grudges, dice: Dice): string | null {
  const starting = [...content.characters.values()].flatMap(({ relics }) => relics);
  const free = run.relics
    .filter((id) => !starting.includes(id) && !rivals.some(({ relic }) => relic === id))
    .map((id) => lookUp(content.relics, id))
    .filter(isWorthTaking);
  const forAnyone = free.filter(({ character }) => !character);
  return dice.pick(forAnyone.length > 0 ? forAnyone : free)?.id ?? null;
}

/** The most played of the cards that it can use, drafted ones first. Only one of them may do no damage. */
export function cardsTaken({ content, run }: RunContext, held: readonly string[] = []): string[] {
  const plays = withPlays(run.plays, run.ending?.battle?.played);
  const firstEffect = (card: CardDef): string | undefined => cardsAsMove(content, '', '', [card]).effects[0]?.type;
  const favourites = [...new Set(run.deck.map(({ id }) => id))]
    .map((id) => lookUp(content.cards, id))
    .filter((card) => card.type !== 'CURSE' && card.type !== 'STATUS' && !card.unplayable && firstEffect(card))
    .sort((a, b) => Number(!a.rarity) - Number(!b.rarity) || (plays.get(b.id) ?? 0) - (plays.get(a.id) ?? 0));
  const all = [...new Set([...held.flatMap((id) => content.cards.get(id) ?? []), ...favourites])];
  const harmless = all.find((card) => firstEffect(card) !== 'DAMAGE');
  return all
    .filter((card) => card === harmless || firstEffect(card) === 'DAMAGE')
    .slice(0, MOST_CARDS_TAKEN)
    .map(({ id }) => id);
}
