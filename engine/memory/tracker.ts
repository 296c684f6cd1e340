// Trackers turn battle events into the facts that the enemies take from them. There is one for each kind of event.
import type { Content } from '../content/content.ts';
import { type EventOf, PLAYER } from '../state/events.ts';
import { FACT, type Fact } from './memory.ts';

type Disposal = EventOf<'cardDiscarded' | 'cardExhausted'>;
type Harm = EventOf<'damaged' | 'hpLost'>;
type Gain = EventOf<'healed' | 'defenceChanged'>;
type Occasion = EventOf<'potionUsed' | 'droidDeployed' | 'enemyDied'>;

export type SeenEvent =
  | EventOf<'phaseChanged' | 'cardDrawn' | 'cardResolved' | 'statusChanged' | 'turnEnded'>
  | Disposal
  | Harm
  | Gain
  | Occasion;

export type Tracker<Event> = (event: Event, content: Pick<Content, 'cards' | 'statuses'>) => Fact | null;

function fact(type: Fact['type'], amount: number, from?: string, atLowHp?: boolean): Fact {
  return { type, amount, from, atLowHp, cardType: undefined, tags: undefined, gaveBlock: undefined };
}

function cardFact(type: Fact['type'], cardType: Fact['cardType'], tags: Fact['tags'], gaveBlock?: boolean): Fact {
  return { type, amount: 1, from: undefined, atLowHp: undefined, cardType, tags, gaveBlock };
}

const TURN_OVER = fact(FACT.turnOver, 0);

export const trackPhase = ({ from, to }: EventOf<'phaseChanged'>): Fact | null =>
  from === 'PLAYER_TURN' && to !== 'CARD_RESOLVING' ? TURN_OVER : null;

export const trackDraw: Tracker<EventOf<'cardDrawn'>> = ({ extra }) => (extra ? fact(FACT.drew, 1) : null);

/** Cards are known by their definitions, since they have left the hand by the time they are reported. */
export const trackPlay: Tracker<EventOf<'cardResolved'>> = ({ card, recordedAs, defended }, { cards }) => {
  const def = cards.get(card.id);
  return def ? cardFact(FACT.cardPlayed, recordedAs ?? def.type, def.tags, defended) : null;
};

export const trackDisposal: Tracker<Disposal> = ({ type, card }, { cards }) => {
  const def = cards.get(card.id);
  return def ? cardFact(FACT[type], def.type, def.tags) : null;
};

export const trackHarm: Tracker<Harm> = (event, { statuses }) => {
  const { source, target, origin, hpLost } = event;
  if (target === PLAYER) return hpLost > 0 ? fact(FACT.hpLost, hpLost, origin.kind) : null;
  // Poison is the enemy's own status, but the player's doing. An enemy's own trait is not.
  const isPlayers = source === PLAYER || (origin.kind === 'status' && statuses.get(origin.id)?.kind === 'debuff');
  if (!isPlayers) return null;
  return event.type === 'damaged' ? fact(FACT.hit, event.amount, origin.kind) : fact(FACT.drain, hpLost, origin.kind);
};

export const trackGain: Tracker<Gain> = ({ type, target, amount }) =>
  target === PLAYER && amount > 0 ? fact(type === 'healed' ? FACT.healed : FACT.defenceGained, amount) : null;

export const trackHex: Tracker<EventOf<'statusChanged'>> = ({ hex, target, amount }) =>
  hex && target !== PLAYER ? fact(FACT.hexed, amount) : null;

export const trackOccasion: Tracker<Occasion> = ({ type }) => fact(FACT[type], 1);

export const trackTurnEnd: Tracker<EventOf<'turnEnded'>> = ({ energyUnused, atLowHp }) =>
  fact(FACT.turnEnded, energyUnused, undefined, atLowHp);
