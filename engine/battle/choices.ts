import { cardsThatHealOrPay } from '../content/lasting-gains.ts';
import type { ChoiceVerb, Effect, EffectOf } from '../content/schemas/effects.ts';
import { canUpgrade } from '../run/deck.ts';
import { poolOf } from '../run/rules.ts';
import type { Action } from '../state/actions.ts';
import type { Cause, PendingChoice } from '../state/battle.ts';
import type { Card } from '../state/primitives.ts';
import { changeCard, FREE, fitsFilter } from './card-changes.ts';
import { type BattleContext, type BattleDraft, emit, enqueue, roll } from './context.ts';
import { createCard, discardCard, exhaustCard, placeCard, removeFrom } from './piles.ts';

type Question = Omit<PendingChoice, 'depth'>;

function pileFor({ battle }: BattleContext, { verb, among = [] }: Question): readonly Card[] {
  switch (verb) {
    case 'recall':
      return battle.discard;
    case 'restore':
      return battle.exhausted;
    case 'search':
      return battle.draw.toSorted((a, b) => a.uid - b.uid);
    case 'look':
      return among.flatMap((uid) => battle.draw.filter((card) => card.uid === uid));
    case 'option':
      return [];
    default:
      return battle.hand;
  }
}

export function choosableCards(board: BattleContext, question: Question): readonly Card[] {
  const { content } = board;
  return pileFor(board, question).filter(
    (card) => fitsFilter(content, card, question) && (question.verb !== 'upgrade' || canUpgrade(content, card)),
  );
}

/** Every way to answer. `leave` stops a choice that may be stopped early. */
export function answersTo(board: BattleContext, question: Question): Action[] {
  if (question.options) return question.options.map((_, index) => ({ type: 'choose', index }));
  const picks = choosableCards(board, question).map(({ uid }): Action => ({ type: 'pickCard', card: uid }));
  return question.upTo ? [...picks, { type: 'leave' }] : picks;
}

/** Each answer is an action with a budget of its own, so questions that raise questions need their own limit. */
const MAX_PICKS_IN_A_ROW = 50;
const PICKS = 'picks';

export function forgetPicks({ battle }: BattleDraft): void {
  if (battle.counters[PICKS]) battle.counters = { ...battle.counters, [PICKS]: 0 };
}

/** Pauses the queue for the player, unless there is nothing to pick or nothing left to fight for. */
export function ask(fight: BattleDraft, question: Question): void {
  const { battle } = fight;
  const isLive = battle.player.hp > 0 && battle.enemies.length > 0;
  const mayAsk = question.remaining > 0 && isLive && (battle.counters[PICKS] ?? 0) < MAX_PICKS_IN_A_ROW;
  const hasAnswers = mayAsk && (question.options !== undefined || choosableCards(fight, question).length > 0);
  battle.choice = hasAnswers ? { ...question, depth: fight.depth } : null;
}

/** Takes an action that `answersTo` lists. */
export function answer(fight: BattleDraft, choice: PendingChoice, action: Action): void {
  const { battle } = fight;
  const { options, cause, verb } = choice;
  battle.counters = { ...battle.counters, [PICKS]: (battle.counters[PICKS] ?? 0) + 1 };
  battle.choice = null;
  fight.depth = choice.depth;
  if (action.type === 'choose' && cause) {
    emit(fight, { type: 'optionChosen', index: action.index });
    enqueue(fight, options?.[action.index] ?? [], cause);
  }
  const card = action.type === 'pickCard' && choosableCards(fight, choice).find(({ uid }) => uid === action.card);
  if (!card) return;
  emit(fight, { type: 'cardPicked', card, verb });
  settlePick(fight, choice, card);
  ask(fight, { ...choice, remaining: choice.remaining - 1 });
}

/** A change is made to the card once it has moved or, if it is copied, to the copy. */
function settlePick(fight: BattleDraft, { verb, effect, cause }: Question, card: Card): void {
  const uid = verb === 'copy' ? fight.battle.nextUid : card.uid;
  if (verb !== 'alter' && verb !== 'option') applyVerb(fight, verb, card);
  if (cause && (effect?.type === 'COST' || effect?.type === 'GROW')) changeCard(fight, effect, cause, uid);
}

export function chooseCards(fight: BattleDraft, effect: EffectOf<'CHOOSE'>, cause: Cause): void {
  const { verb, value, cardType, tag, upTo, random, change } = effect;
  const question: Question = {
    verb,
    remaining: value,
    cardType,
    tag,
    upTo,
    ...(change && { effect: { ...change, cards: 'this' }, cause }),
  };
  if (!random) ask(fight, question);
  for (let count = random ? value : 0; count > 0; count--) {
    const card = roll(fight, (dice) => dice.pick(choosableCards(fight, question)));
    if (card) settlePick(fight, question, card);
  }
}

export function lookAhead(fight: BattleDraft, count: number): void {
  const cards = fight.battle.draw.slice(-count).reverse();
  if (cards.length === 0) return;
  emit(fight, { type: 'cardsSeen', cards });
  ask(fight, { verb: 'look', remaining: cards.length, upTo: true, among: cards.map(({ uid }) => uid) });
}

export function addCards(fight: BattleDraft, effect: EffectOf<'ADD_CARD'>, cause: Cause, count: number): void {
  const { card, upgraded = false, free, pile, rarity, outOf } = effect;
  const make = (id: string): void => createCard(fight, { id, upgraded, ...(free && { turnCostChange: FREE }) }, pile);
  if (card) {
    for (let made = 0; made < count; made++) make(card);
    return;
  }
  const barred = cardsThatHealOrPay(fight.content);
  const pool = poolOf(fight, 'cards').filter(
    (it) =>
      !barred.has(it.id) &&
      (!rarity || it.rarity === rarity) &&
      fitsFilter(fight.content, { id: it.id, upgraded: false }, effect),
  );
  const drawn = count > 0 ? roll(fight, (dice) => dice.shuffle(pool)).slice(0, outOf ?? count) : [];
  if (!outOf || drawn.length === 0) {
    for (const { id } of drawn) make(id);
    return;
  }
  const options = drawn.map(({ id }): Effect[] => [{ type: 'ADD_CARD', card: id, value: count, pile, upgraded, free }]);
  ask(fight, { verb: 'option', remaining: 1, options, cause });
}

function applyVerb(fight: BattleDraft, verb: ChoiceVerb | 'look', card: Card): void {
  const { battle } = fight;
  switch (verb) {
    case 'discard':
    case 'look':
      removeFrom(fight, verb === 'look' ? 'draw' : 'hand', card);
      discardCard(fight, card);
      return;
    case 'exhaust':
      removeFrom(fight, 'hand', card);
      exhaustCard(fight, card);
      return;
    case 'recall':
    case 'search':
      removeFrom(fight, verb === 'recall' ? 'discard' : 'draw', card);
      placeCard(fight, card, 'hand');
      return;
    case 'restore':
      battle.exhausted = battle.exhausted.filter((other) => other !== card);
      placeCard(fight, { ...card, turnCostChange: undefined }, 'hand');
      return;
    case 'stack':
      removeFrom(fight, 'hand', card);
      battle.draw = [...battle.draw, card];
      return;
    case 'upgrade':
      battle.hand = battle.hand.with(battle.hand.indexOf(card), { ...card, upgraded: true });
      return;
    case 'copy':
      createCard(fight, card, 'hand');
      return;
    default:
      verb satisfies never;
  }
}
