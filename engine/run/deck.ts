import { type Content, cardDef, lookUp } from '../content/content.ts';
import { fitsStamp } from '../content/stamped.ts';
import type { Card } from '../state/primitives.ts';
import type { DeckPick } from '../state/run.ts';
import type { RunContext, RunDraft } from './context.ts';
import { hasFlag, PLAYER_AT_REST } from './modifiers.ts';

export function canUpgrade(content: Content, card: Card): boolean {
  return !card.upgraded && lookUp(content.cards, card.id).upgrade !== undefined;
}

/** Whether a plain card is upgraded as it joins the deck. */
export function arrivesUpgraded(context: RunContext, id: string): boolean {
  const { rarity, upgrade } = lookUp(context.content.cards, id);
  return rarity === 'common' && upgrade !== undefined && hasFlag(context, PLAYER_AT_REST, 'upgradesCommons');
}

export function gainCard(
  draft: RunDraft,
  id: string,
  isUpgraded: boolean,
  { growth, stamp }: Partial<Card> = {},
): void {
  const { run, events } = draft;
  const upgraded = isUpgraded || arrivesUpgraded(draft, id);
  const card = { uid: run.nextUid++, id, upgraded, ...(growth && { growth }), ...(stamp && { stamp }) };
  run.deck = [...run.deck, card];
  events.push({ type: 'cardGained', card });
}

export type PickVerb = Extract<DeckPick, string> | 'stamp';
export const verbOf = (pick: DeckPick): PickVerb => (typeof pick === 'string' ? pick : 'stamp');

export function pickableCards({ content, run }: RunContext, pick: DeckPick): readonly Card[] {
  if (typeof pick === 'object') {
    const stamp = lookUp(content.stamps, pick.stamp);
    return run.deck.filter((card) => fitsStamp(cardDef(content, card), stamp));
  }
  if (pick === 'upgrade') return run.deck.filter((card) => canUpgrade(content, card));
  return pick === 'remove' && run.deck.length <= 1 ? [] : run.deck;
}

export function canPick(context: RunContext, pick: DeckPick, uid: number): boolean {
  return pickableCards(context, pick).some((card) => card.uid === uid);
}

export function applyPick(draft: RunDraft, pick: DeckPick, uid: number): void {
  const { run, events } = draft;
  const card = run.deck.find((candidate) => candidate.uid === uid);
  if (!card) return;
  if (pick === 'duplicate') {
    gainCard(draft, card.id, card.upgraded, card);
  } else if (pick === 'remove') {
    run.deck = run.deck.filter((other) => other !== card);
    events.push({ type: 'cardRemoved', card });
  } else {
    const changed = pick === 'upgrade' ? { ...card, upgraded: true } : { ...card, stamp: pick.stamp };
    run.deck = run.deck.map((other) => (other === card ? changed : other));
    events.push({ type: pick === 'upgrade' ? 'cardUpgraded' : 'cardStamped', card: changed });
  }
}

/** The first pick that still has a card to pick. One that has none is passed over, and never blocks the run. */
export function pendingPick(context: RunContext): DeckPick | undefined {
  for (const pick of context.run.picks) if (pickableCards(context, pick).length > 0) return pick;
  return undefined;
}
