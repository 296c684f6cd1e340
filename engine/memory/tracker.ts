import type { Content } from '../content/content.ts';
import { type GameEvent, PLAYER } from '../state/events.ts';
import type { Fact } from './memory.ts';

const TURN_OVER: Fact = { type: 'turnOver', amount: 0 };

/** Turns a battle event into the fact that the enemies take from it, if any. */
export function track(event: GameEvent, { cards, statuses }: Pick<Content, 'cards' | 'statuses'>): Fact | null {
  switch (event.type) {
    case 'phaseChanged':
      return event.from === 'PLAYER_TURN' && event.to !== 'CARD_RESOLVING' ? TURN_OVER : null;
    case 'cardDrawn':
      return event.extra ? { type: 'drew', amount: 1 } : null;
    case 'cardResolved':
    case 'cardDiscarded':
    case 'cardExhausted': {
      // Cards are resolved by definition, since they have left the hand by the time they are reported.
      const card = cards.get(event.card.id);
      if (!card) return null;
      if (event.type !== 'cardResolved') return { type: event.type, amount: 1, cardType: card.type, tags: card.tags };
      return {
        type: 'cardPlayed',
        amount: 1,
        cardType: event.recordedAs ?? card.type,
        tags: card.tags,
        gaveBlock: event.defended,
      };
    }
    case 'damaged':
    case 'hpLost': {
      const { source, target, origin, hpLost } = event;
      if (target === PLAYER) return hpLost > 0 ? { type: 'hpLost', amount: hpLost, from: origin.kind } : null;
      // Poison is the enemy's own status, but the player's doing. An enemy's own trait is not.
      const isPlayers = source === PLAYER || (origin.kind === 'status' && statuses.get(origin.id)?.kind === 'debuff');
      if (!isPlayers) return null;
      if (event.type === 'damaged') return { type: 'hit', amount: event.amount, from: origin.kind };
      return { type: 'drain', amount: hpLost, from: origin.kind };
    }
    case 'healed':
      return event.target === PLAYER ? { type: 'healed', amount: event.amount } : null;
    case 'defenceChanged':
      return event.target === PLAYER && event.amount > 0 ? { type: 'defenceGained', amount: event.amount } : null;
    case 'statusChanged':
      return event.hex && event.target !== PLAYER ? { type: 'hexed', amount: event.amount } : null;
    case 'potionUsed':
    case 'droidDeployed':
    case 'enemyDied':
      return { type: event.type, amount: 1 };
    case 'turnEnded':
      return { type: 'turnEnded', amount: event.energyUnused, atLowHp: event.atLowHp };
    default:
      return null;
  }
}
