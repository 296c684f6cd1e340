import type { CardType } from '../content/schemas/primitives.ts';
import { type GameEvent, PLAYER } from '../state/events.ts';
import type { Fact } from './memory.ts';

/** Cards are resolved by definition, since a played card has left the hand by the time it is reported. */
export type CardTypes = ReadonlyMap<string, { readonly type: CardType }>;

/** Turns a battle event into the fact that the enemies take from it, if any. */
export function track(event: GameEvent, cards: CardTypes): Fact | null {
  switch (event.type) {
    case 'cardResolved': {
      const type = cards.get(event.card.id)?.type;
      if (!type) return null;
      const kind = type === 'ATTACK' ? 'attack' : type === 'SKILL' ? 'skill' : 'other';
      return { type: 'played', kind, defended: event.defended };
    }
    case 'damaged':
      return event.origin.kind === 'card' && event.target !== PLAYER ? { type: 'hit', amount: event.amount } : null;
    case 'healed':
      return event.target === PLAYER ? { type: 'healed', amount: event.amount } : null;
    case 'cardDrawn':
      return event.extra ? { type: 'drew' } : null;
    case 'statusChanged':
      return event.hex && event.target !== PLAYER ? { type: 'hexed' } : null;
    case 'turnEnded':
      return { type: 'stopped', energyUnused: event.energyUnused, atLowHp: event.atLowHp };
    case 'phaseChanged':
      return event.from === 'PLAYER_TURN' && event.to !== 'CARD_RESOLVING' ? { type: 'turnOver' } : null;
    default:
      return null;
  }
}
