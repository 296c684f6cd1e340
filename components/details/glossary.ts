import {
  type CardDef,
  type Content,
  cardDef,
  cardText,
  droidText,
  type Effect,
  lookUp,
  stampText,
  statusText,
  type TellId,
  tellRule,
  tellsOf,
  usualHolder,
} from '../../engine/index.ts';
import type { Note } from './detail.ts';

export const KEYWORDS = {
  Block: 'Stops damage first, and lapses when your next turn starts.',
  Armour: 'Stops damage after Block, and stays until it is chipped away.',
  Exhaust: 'The card is gone for the rest of the battle.',
  Retain: 'The card stays in your hand when the turn ends.',
  Fleeting: 'The card exhausts if it is still in your hand when the turn ends.',
  Ready: 'The card starts every battle in your hand.',
  Unplayable: 'The card only takes up room in your hand.',
  Dare: 'Its attack is doubled, and if that takes no HP it is wrong-footed. A foe that has an opening, or no attack to block, ignores a dare.',
  Unmask: 'Your cover story ends. Your perks and reputation come back, and the boss prepares for your Known tells.',
  'play along': "End the turn with your cover story's tell full. The boss is prepared for it.",
  stop: 'You stop a hit if your Block and Armour take all of it.',
  Grows: 'This copy keeps what it gains until the battle ends or, if that is for good, until the run does.',
  piercing: 'The damage ignores Block and Armour.',
  blade: 'A sword or dagger card. Inspect a card to learn if it is one.',
  step: 'What a droid does after each card: fire high, duck, fire low, rise.',
  ducked: 'A droid is ducked from when it ducks until it rises, and is drawn crouching. A sweep misses it.',
  loaded: 'A droid is loaded if its next step is a shot, or would be with a foe in range.',
  Cue: 'That becomes its next step, which it takes straight after this card.',
  Refit: "One droid keeps it for the battle. What a refit deals counts as the droid's damage.",
  Scrap: 'The droid dies, and counts as lost.',
  lie: 'A card that passes as another type: the enemies record it so, for every tell.',
  'off the record':
    'The card, and all that it does, fills no meter and earns no mark. Its Block does not end Undefended.',
  streak: 'Your latest cards, as long as they were all recorded as attacks, or all as skills.',
  noticed: 'A tell is noticed while its meter is full and an enemy here looks for it.',
} as const;

export const tellNote = (content: Content, tell: TellId): Note => ({
  term: lookUp(content.tells, tell).name,
  text: tellRule(tellsOf(content), content.tuning, tell),
});

function cardNote(content: Content, card: CardDef): Note {
  const lead = card.plural ? `A card for your hand, which costs ${card.cost}. ` : '';
  return { term: card.name, text: lead + cardText(content, card) };
}

function namedBy(content: Content, effect: Effect): Note[] {
  if (effect.type === 'DEPLOY' || effect.type === 'REBUILD') {
    const droid = lookUp(content.droids, effect.droid);
    return [{ term: droid.name, text: droidText(content, droid) }];
  }
  // A card may give a status by a verb, as in "Dupe a foe", and not by its name.
  const status = effect.type === 'STATUS' && effect.target !== 'self' && lookUp(content.statuses, effect.status);
  if (status) return [{ term: status.name, text: statusText(content, status, usualHolder(content, status, 'enemy')) }];
  if (effect.type !== 'ADD_CARD' || !effect.card) return [];
  return [cardNote(content, lookUp(effect.upgraded ? content.upgradedCards : content.cards, effect.card))];
}

/** Phrases that use a keyword in its everyday sense. */
const IDIOMS = /\b(lie low|step to the front)\b/gi;

/** In any case, since a keyword may or may not begin its sentence. */
const mentions = (text: string, term: string): boolean => new RegExp(`\\b${term}`, 'i').test(text.replace(IDIOMS, ''));

/** Explains every special word in a text, and whatever its effects bring into the battle. */
export function glossaryFor(content: Content, text: string, effects: readonly Effect[] = []): Note[] {
  const notes = [
    ...effects.flatMap((effect) => namedBy(content, effect)),
    ...[...content.cards.values()]
      .filter(({ name, plural }) => plural && (text.includes(name) || text.includes(plural)))
      .map((card) => cardNote(content, card)),
    ...[...content.statuses.values()]
      .filter(({ name }) => text.includes(name))
      .map((status) => ({
        term: status.name,
        text: statusText(content, status, usualHolder(content, status, 'enemy')),
      })),
    ...[...content.tells.keys()]
      .filter((tell) => text.includes(lookUp(content.tells, tell).name))
      .map((tell) => tellNote(content, tell)),
    ...Object.entries(KEYWORDS).flatMap(([term, meaning]) => (mentions(text, term) ? [{ term, text: meaning }] : [])),
  ];
  return notes.filter(({ term }, index) => notes.findIndex((other) => other.term === term) === index);
}

export const stampNotes = (content: Content, { stamp }: CardDef): Note[] =>
  stamp ? [{ term: `Stamped ${stamp.name}`, text: stampText(content, stamp) }] : [];

export function upgradeNote(content: Content, card: CardDef): Note[] {
  if (!card.upgrade) return [];
  const upgraded = cardDef(content, { id: card.id, upgraded: true, stamp: card.stamp?.id });
  const cost = upgraded.cost === card.cost ? '' : `Costs ${upgraded.cost}. `;
  return [{ term: 'Upgraded', text: cost + cardText(content, upgraded) }];
}
