import type { Dice } from '../common/random.ts';
import { lookUp } from '../content/content.ts';
import type { Change } from '../content/schemas/changes.ts';
import type { TellId } from '../content/schemas/primitives.ts';
import type { GameEvent } from '../state/events.ts';
import type { Gain } from '../state/rooms.ts';
import { GAIN_TYPES } from '../state/rooms.ts';
import type { DeckPick } from '../state/run.ts';
import { changeGold, changeHp, changeMaxHp, gainPotion } from './belongings.ts';
import { diceFor, type RunDraft } from './context.ts';
import { applyPick, gainCard, pickableCards } from './deck.ts';
import { changeMarks, markedHabits } from './file.ts';
import { rollCards, rollPotions, rollRelics } from './loot.ts';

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
  const chosen = (which === 'most' && marked[0]) || dice.pick(value > 0 ? [...content.tells.keys()] : marked);
  return chosen ? [chosen] : [];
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
      if (id) gainCard(draft, id, false);
      return;
    }
    case 'RELIC': {
      const id = change.relic ?? rollRelics(draft, dice, 1)[0]?.id;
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
    case 'UPGRADE':
    case 'REMOVE':
    case 'DUPLICATE': {
      const pick = PICKS[change.type];
      const card = dice.pick(pickableCards(draft, pick));
      if (card && change.random) applyPick(draft, pick, card.uid);
      else if (card) draft.run.picks = [...draft.run.picks, pick];
      return;
    }
    default:
      change satisfies never;
  }
}

export function gainRelic(draft: RunDraft, id: string): void {
  const { run } = draft;
  if (run.relics.includes(id)) return;
  run.relics = [...run.relics, id];
  draft.events.push({ type: 'relicGained', id });
  const dice = diceFor(run, `relic ${id}`);
  for (const change of lookUp(draft.content.relics, id).onPickup) applyChange(draft, dice, change);
}

export const isGain = (event: GameEvent): event is Gain => GAIN_TYPES.has(event.type);

/** Does the work, and returns what the player gained and lost by it. */
export function collectGains({ events }: RunDraft, work: () => void): Gain[] {
  const start = events.length;
  work();
  return events.slice(start).filter(isGain);
}
