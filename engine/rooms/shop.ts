import type { Rarity } from '../content/schemas/primitives.ts';
import { changeGold, gainPotion, hasPotionRoom } from '../run/belongings.ts';
import { gainRelic, markOccasion } from '../run/changes.ts';
import { diceFor, type RunContext, type RunDraft } from '../run/context.ts';
import { applyPick, canPick, gainCard } from '../run/deck.ts';
import { forgeMarks, markedHabits } from '../run/file.ts';
import { rollCards, rollPotions, rollRelics, rollStamps } from '../run/loot.ts';
import { factorOf, PLAYER_AT_REST } from '../run/modifiers.ts';
import { type Action, type ActionOf, NO_SUCH_CHOICE, NOT_NOW, type Rejection, reject } from '../state/actions.ts';
import type { Shop, ShopItem } from '../state/rooms.ts';
import { NO_MARKS } from './rest.ts';
import { BELT_IS_FULL } from './reward.ts';
import { DONE, type Room } from './room.ts';
import { checkStamping, stampings } from './stamping.ts';

const SOLD = reject('bad-choice', 'That is already sold.');

export function openShop(draft: RunDraft): Shop {
  markOccasion(draft, 'shopEntered');
  const { shop, stamps } = draft.run.rules.tuning;
  const dice = diceFor(draft.run, 'shop');
  const priced = (
    goods: readonly { readonly id: string; readonly rarity?: Rarity | 'boss' | undefined }[],
    prices: Readonly<Record<Rarity, number>>,
  ): Omit<ShopItem, 'kind'>[] =>
    goods.map(({ id, rarity = 'common' }) => {
      const haggle = 1 + shop.priceSpread * (2 * dice.fraction() - 1);
      return { id, listPrice: Math.round(prices[rarity === 'boss' ? 'rare' : rarity] * haggle), sold: false };
    });
  const shelve = (kind: ShopItem['kind'], ...stock: Parameters<typeof priced>): ShopItem[] =>
    priced(...stock).map((item) => ({ kind, ...item }));
  const items = [
    ...shelve('card', rollCards(draft, dice, shop.cards), shop.cardPrices),
    ...shelve('relic', rollRelics(draft, dice, shop.relics), shop.relicPrices),
    ...shelve('potion', rollPotions(draft, dice, shop.potions), shop.potionPrices),
  ];
  const stampsOnSale = stamps && { stamps: priced(rollStamps(draft, dice, stamps.inShop), stamps.prices) };
  return { kind: 'shop', items, ...stampsOnSale, removalUsed: false };
}

export function priceOf(context: RunContext, listPrice: number): number {
  return Math.round(listPrice * factorOf(context, PLAYER_AT_REST, 'shopPrices'));
}

export function removalPrice(context: RunContext): number {
  const { shop } = context.run.rules.tuning;
  return priceOf(context, shop.removalPrice + shop.removalPriceStep * context.run.removalsBought);
}

/** Each stamp in the deck makes the next one dearer, so a full purse always has a use and never buys everything. */
export function stampPrice(context: RunContext, listPrice: number): number {
  const { deck, rules } = context.run;
  return priceOf(context, listPrice + (rules.tuning.stamps?.priceStep ?? 0) * deck.filter(({ stamp }) => stamp).length);
}

export function checkPurse({ run }: RunContext, price: number): Rejection | null {
  return run.gold >= price ? null : reject('cannot-afford', `That costs ${price} gold, and you have ${run.gold}.`);
}

function checkPurchase(context: RunContext, item: ShopItem | undefined): Rejection | null {
  if (!item) return NO_SUCH_CHOICE;
  if (item.sold) return SOLD;
  if (item.kind === 'relic' && context.run.relics.includes(item.id))
    return reject('bad-choice', 'You already have that.');
  if (item.kind === 'potion' && !hasPotionRoom(context)) return BELT_IS_FULL;
  return checkPurse(context, priceOf(context, item.listPrice));
}

function checkStampSale(
  context: RunContext,
  { stamps }: Shop,
  { index, card }: ActionOf<'stampCard'>,
): Rejection | null {
  const stamp = stamps?.[index];
  if (!stamp) return NO_SUCH_CHOICE;
  if (stamp.sold) return SOLD;
  return checkPurse(context, stampPrice(context, stamp.listPrice)) ?? checkStamping(context, stamp.id, card);
}

/** What the forger asks, and the most marks that it will move. */
export function forgerOf(context: RunContext): { readonly price: number; readonly marks: number } | undefined {
  const forger = context.run.rules.tuning.file?.forger;
  return forger && { price: priceOf(context, forger.price), marks: forger.marks };
}

function checkForgery(context: RunContext, shop: Shop, { from, to }: ActionOf<'forge'>): Rejection | null {
  const forger = forgerOf(context);
  if (!forger) return NOT_NOW;
  if (shop.forgerUsed) return reject('bad-choice', 'The forger does one job a visit.');
  if (!markedHabits(context.run).includes(from)) return NO_MARKS;
  return to === from || !context.content.tells.has(to) ? NO_SUCH_CHOICE : checkPurse(context, forger.price);
}

export const shopRoom: Room<Shop> = {
  candidates: ({ content, run }, { items, stamps = [] }) => [
    ...items.map((_, index): Action => ({ type: 'buy', index })),
    ...run.deck.map(({ uid }): Action => ({ type: 'removeCard', card: uid })),
    { type: 'leave' },
    ...markedHabits(run).flatMap((from) =>
      [...content.tells.keys()].map((to): Action => ({ type: 'forge', from, to })),
    ),
    ...stampings({ content, run }, stamps.length),
  ],
  check(context, shop, action) {
    if (action.type === 'forge') return checkForgery(context, shop, action);
    if (action.type === 'stampCard') return checkStampSale(context, shop, action);
    if (action.type === 'buy') return checkPurchase(context, shop.items[action.index]);
    if (action.type !== 'removeCard') return action.type === 'leave' ? null : NOT_NOW;
    if (shop.removalUsed) return reject('bad-choice', 'A shop removes only one card.');
    if (!canPick(context, 'remove', action.card)) return reject('bad-choice', 'That card cannot be removed.');
    return checkPurse(context, removalPrice(context));
  },
  apply(draft, shop, action) {
    if (action.type === 'forge') {
      const { price = 0, marks = 0 } = forgerOf(draft) ?? {};
      changeGold(draft, -price);
      forgeMarks(draft, action.from, action.to, marks);
      return { ...shop, forgerUsed: true };
    }
    if (action.type === 'removeCard') {
      changeGold(draft, -removalPrice(draft));
      applyPick(draft, 'remove', action.card);
      draft.run.removalsBought++;
      return { ...shop, removalUsed: true };
    }
    const stamp = action.type === 'stampCard' && shop.stamps?.[action.index];
    if (stamp) {
      changeGold(draft, -stampPrice(draft, stamp.listPrice));
      applyPick(draft, { stamp: stamp.id }, action.card);
      return { ...shop, stamps: shop.stamps?.with(action.index, { ...stamp, sold: true }) };
    }
    const item = action.type === 'buy' && shop.items[action.index];
    if (!item) return DONE;
    changeGold(draft, -priceOf(draft, item.listPrice));
    if (item.kind === 'card') gainCard(draft, item.id, false);
    else if (item.kind === 'relic') gainRelic(draft, item.id);
    else gainPotion(draft, item.id);
    return { ...shop, items: shop.items.map((other) => (other === item ? { ...item, sold: true } : other)) };
  },
};
