import type { Dice } from '../common/random.ts';
import { lookUp } from '../content/content.ts';
import type { Change, PickChange } from '../content/schemas/changes.ts';
import type { Occasion } from '../content/schemas/items.ts';
import type { TellId } from '../content/schemas/primitives.ts';
import type { GameEvent } from '../state/events.ts';
import type { Card } from '../state/primitives.ts';
import type { Gain } from '../state/rooms.ts';
import { GAIN_TYPES } from '../state/rooms.ts';
import type { DeckPick } from '../state/run.ts';
import { changeGold, changeHp, changeMaxHp, gainPotion, spillPotions } from './belongings.ts';
import { diceFor, type RunDraft } from './context.ts';
import { applyPick, gainCard, pickableCards } from './deck.ts';
import { changeMarks, favouriteOf, markedHabits } from './file.ts';
import { changeGossip } from './gossip.ts';
import { rollCards, rollPotions, rollRelics, rollRelicsOf, rollStamps } from './loot.ts';

const PICKS = { UPGRADE: 'upgrade', REMOVE: 'remove', DUPLICATE: 'duplicate' } as const satisfies Record<
  string,
  DeckPick
>;

/** With nothing in the File, new marks go to any habit at all. */
function habitsMeantBy(
  { content, run }: RunDraft,
  dice: Dice,
  { tell, which, value }: Extract<Change, { type: 'MARK' }>,
): TellId[] {
  const marked = markedHabits(run);
  if (tell) return [tell];
  if (which === 'all') return marked;
  if (which === 'gossip') return run.gossip ? [run.gossip] : [];
  const chosen = (which === 'most' && marked[0]) || dice.pick(value > 0 ? [...content.tells.keys()] : marked);
  return chosen ? [chosen] : [];
}

function pickOf(draft: RunDraft, dice: Dice, change: PickChange, among: readonly Card[]): DeckPick | undefined {
  if (change.type !== 'STAMP') return PICKS[change.type];
  const stamp = change.stamp ?? rollStamps(draft, dice, 1, change.rarity, among)[0]?.id;
  return stamp === undefined ? undefined : { stamp };
}

function applyPickChange(draft: RunDraft, dice: Dice, change: PickChange): void {
  const { content, run } = draft;
  const { random, cardType, favourite } = change;
  const mostPlayed = favourite && favouriteOf(run.deck, run.plays);
  const isMeant = ({ id }: Card): boolean =>
    (!favourite || id === mostPlayed) && (!cardType || lookUp(content.cards, id).type === cardType);
  const pick = pickOf(draft, dice, change, run.deck.filter(isMeant));
  if (!pick) return;
  const card = dice.pick(pickableCards(draft, pick).filter(isMeant));
  if (card && (random || cardType || favourite)) applyPick(draft, pick, card.uid);
  else if (card) run.picks = [...run.picks, pick];
}

export function applyChange(draft: RunDraft, dice: Dice, change: Change): void {
  switch (change.type) {
    case 'HP':
      changeHp(draft, change.value);
      return;
    case 'MAX_HP':
      changeMaxHp(draft, change.value);
      return;
    case 'GOLD':
      changeGold(draft, change.value);
      return;
    case 'CARD': {
      const id = change.card ?? rollCards(draft, dice, 1, change)[0]?.id;
      if (id) gainCard(draft, id, change.upgraded === true && lookUp(draft.content.cards, id).upgrade !== undefined);
      return;
    }
    case 'RELIC': {
      const { relic, rarity } = change;
      const id = relic ?? (rarity ? rollRelicsOf(draft, dice, 1, rarity) : rollRelics(draft, dice, 1))[0]?.id;
      if (id) gainRelic(draft, id);
      return;
    }
    case 'POTION': {
      const id = change.potion ?? rollPotions(draft, dice, 1)[0]?.id;
      if (id) gainPotion(draft, id);
      return;
    }
    case 'MARK':
      for (const tell of habitsMeantBy(draft, dice, change)) changeMarks(draft, tell, change.value);
      return;
    case 'GOSSIP':
      changeGossip(draft, change.tell);
      return;
    case 'UPGRADE':
    case 'REMOVE':
    case 'DUPLICATE':
    case 'STAMP':
      applyPickChange(draft, dice, change);
      return;
    default:
      change satisfies never;
  }
}

export function gainRelic(draft: RunDraft, id: string): void {
  const { run } = draft;
  if (run.relics.includes(id)) return;
  run.relics = [...run.relics, id];
  draft.events.push({ type: 'relicGained', id });
  spillPotions(draft);
  const dice = diceFor(run, `relic ${id}`);
  for (const change of lookUp(draft.content.relics, id).onPickup) applyChange(draft, dice, change);
}

/** Lets the relics answer something that has happened between battles. */
export function markOccasion(draft: RunDraft, occasion: Occasion): void {
  for (const id of draft.run.relics) {
    for (const { on, changes } of lookUp(draft.content.relics, id).between ?? []) {
      if (on !== occasion) continue;
      const dice = diceFor(draft.run, `relic ${id} ${occasion}`);
      const { picks } = draft.run;
      const gains = collectGains(draft, () => {
        for (const change of changes) applyChange(draft, dice, change);
      });
      if (gains.length > 0 || draft.run.picks !== picks) draft.events.push({ type: 'relicActed', id, gains });
    }
  }
}

export const isGain = (event: GameEvent): event is Gain => GAIN_TYPES.has(event.type);

/** Does the work, and returns what the player gained and lost by it. */
export function collectGains({ events }: RunDraft, work: () => void): Gain[] {
  const start = events.length;
  work();
  return events.slice(start).filter(isGain);
}
