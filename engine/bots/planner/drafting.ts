import { clamp } from '../../common/helpers.ts';
import { type Content, cardDef, lookUp } from '../../content/content.ts';
import type { CardDef } from '../../content/schemas/cards.ts';
import type { RelicDef } from '../../content/schemas/items.ts';
import { DECK_STYLES, type DeckStyle } from '../../content/schemas/primitives.ts';
import type { PlayerView, View } from '../../view/view.ts';
import { changeWorth, healthWorth, RELIC_WORTH } from '../appraisal/changes.ts';
import { assess, type Kit } from '../appraisal/deck.ts';
import { type Outlook, rateOf, USUAL_PRICES, usualOutlook } from '../appraisal/outlook.ts';
import { bestBy, type PlannerOptions } from '../bot.ts';
import type { Taste } from '../rooms.ts';
import { potionWorth } from './judge.ts';
import { WEIGHTS } from './weights.ts';

/** What the planner makes of its own deck and relics. */
export interface Prospects {
  readonly kit: Kit;
  readonly outlook: Outlook;
  readonly strength: number;
  /** The damage that it could deal in a turn if it never defended. */
  readonly firepower: number;
}

export function prospectsOf(content: Content, { deck, relics }: PlayerView, options: PlannerOptions): Prospects {
  const kit = {
    cards: deck.map((card) => cardDef(content, card)),
    relics: relics.map((id) => lookUp(content.relics, id)),
  };
  const prices = { ...USUAL_PRICES, secrecy: options.ignoreTells ? 0 : USUAL_PRICES.secrecy };
  const first = assess({ ...usualOutlook(content), prices, turns: WEIGHTS.draftTurns }, kit).outlook;
  // Whichever of attack and defence the deck is short of is worth more to it.
  const defence = rateOf(first, 'block') + rateOf(first, 'armour');
  const block =
    WEIGHTS.draftBlock * prices.block * clamp(0.65 + (0.25 * rateOf(first, 'damage')) / (defence + 2), 0.85, 1.5);
  const { outlook } = assess({ ...first, prices: { ...first.prices, block, hurt: block, heal: 2 * block } }, kit);
  const allOut = { ...outlook.prices, damage: 1, block: 0, hurt: 0, heal: 0, secrecy: 0 };
  const firepower = Math.max(5, assess({ ...outlook, prices: allOut, turns: 3.5 }, kit).strength);
  return { kit, outlook, strength: Math.max(1, assess(outlook, kit).strength), firepower };
}

/** The style that the deck has most of, once it has enough to call a plan. */
function leadingStyle({ cards }: Kit): DeckStyle | undefined {
  const count = (style: DeckStyle): number => cards.filter((card) => card.rarity && card.style === style).length;
  const style = bestBy(DECK_STYLES, count);
  return style && count(style) >= 2 ? style : undefined;
}

/** What a relic does for the run, as against for a battle. */
function perksWorth({ modifiers }: RelicDef): number {
  const { potionSlots = 0, cardChoices = 0, shopPrices = 1, restHealing = 1, goldFound = 1 } = modifiers;
  return potionSlots + 3 * cardChoices + 15 * (1 - shopPrices) + 8 * (restHealing - 1) + 12 * (goldFound - 1);
}

/** Judges everything by how much stronger the whole kit would be with it. */
export function tasteOf({ kit, outlook, strength }: Prospects, view: View, options: PlannerOptions): Taste {
  const { content } = outlook;
  const { player } = view;
  const plan = options.style ?? leadingStyle(kit);
  const gainWith = (change: Partial<Kit>): number =>
    100 * (assess(outlook, { ...kit, ...change }).strength / strength - 1);
  const adding = (card: CardDef): number => gainWith({ cards: [...kit.cards, card] });
  const picks = new Map<CardDef, number>();
  const taste: Taste = {
    content,
    player,
    card(id) {
      const card = lookUp(content.cards, id);
      if (options.style && card.style && card.style !== options.style) return -100;
      return adding(card) + (plan && card.style === plan ? WEIGHTS.plan : 0) - WEIGHTS.fussiness;
    },
    relic(id) {
      const relic = lookUp(content.relics, id);
      const onPickup = relic.onPickup.map((it) => (it.type === 'RELIC' ? RELIC_WORTH : changeWorth(taste, it)));
      return onPickup.reduce((a, b) => a + b, gainWith({ relics: [...kit.relics, relic] }) + perksWorth(relic));
    },
    potion: (id) => potionWorth(outlook, id) / 8,
    // A room offers only one kind of pick, so copies of a card can share an answer.
    pick(verb, card) {
      const def = cardDef(content, card);
      const others = (): CardDef[] => kit.cards.toSpliced(kit.cards.indexOf(def), 1);
      const replacement = verb === 'upgrade' ? [cardDef(content, { id: card.id, upgraded: true })] : [];
      const worth =
        picks.get(def) ?? (verb === 'duplicate' ? adding(def) : gainWith({ cards: [...others(), ...replacement] }));
      picks.set(def, worth);
      return worth;
    },
    rest() {
      const { hp, maxHp } = player;
      const healing = view.rest?.healing ?? 0;
      const bossIsNext = view.map.nodes.some(
        ({ roomType, height }) => roomType === 'FINAL' && height === view.floor + 1,
      );
      return healthWorth(hp + healing, maxHp) - healthWorth(hp, maxHp) + (bossIsNext ? 0.3 * healing : 0);
    },
  };
  return taste;
}
