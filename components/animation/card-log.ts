import {
  type Card,
  cardDef,
  type EventOf,
  listed,
  lookUp,
  PLAYER,
  type ProfileEvent,
  sentences,
  signed,
} from '../../engine/index.ts';
import { isDared } from '../details/words.ts';
import type { LogLine } from './log.ts';
import type { Scene } from './scene.ts';

const cardName = ({ content }: Scene, card: Card): string => cardDef(content, card).name;

/** A price is taken just before the play is announced. */
function playText(scene: Scene, { card }: EventOf<'cardPlayed'>): string {
  const { name, price } = cardDef(scene.content, card);
  const paid = scene.events.find(
    (it) => it.type === 'statusChanged' && it.target === PLAYER && it.status === price?.status,
  );
  return paid?.type === 'statusChanged'
    ? `You play ${name} for ${-paid.amount} ${lookUp(scene.content.statuses, paid.status).name}.`
    : `You play ${name}.`;
}

/** A dare has no event, so it is read from the intents. */
function dareText({ before, after }: Scene): string | undefined {
  const wasDared = (uid: number): boolean =>
    before?.enemies.some((it) => it.uid === uid && isDared(it.intent)) ?? false;
  const names = after?.enemies.filter(({ uid, intent }) => isDared(intent) && !wasDared(uid)).map(({ name }) => name);
  return names?.length ? `You dare ${listed(names)}.` : undefined;
}

function changeText(scene: Scene, card: Card): string {
  const { name, cost } = cardDef(scene.content, card);
  const was = scene.formerly(card);
  const change = (field: 'growth' | 'costChange' | 'turnCostChange'): number =>
    (card[field] ?? 0) - (was?.[field] ?? 0);
  if (change('growth') !== 0)
    return `${name} ${change('growth') > 0 ? 'grows' : 'wears'}: ${signed(change('growth'))}.`;
  const amount = change('costChange') || change('turnCostChange');
  const lasts = change('costChange') ? 'for the battle' : 'this turn';
  if (amount < 0 && cost !== 'X' && -amount > cost) return `${name} is free ${lasts}.`;
  return `${name} costs ${Math.abs(amount)} ${amount < 0 ? 'less' : 'more'} ${lasts}.`;
}

/** The other picks are told by what they lead to. */
function pickText(scene: Scene, { card, verb }: EventOf<'cardPicked'>): string | undefined {
  if (verb === 'stack') return `${cardName(scene, card)} goes on top of your draw pile.`;
  return verb === 'upgrade' ? `You upgrade ${cardName(scene, card)}.` : undefined;
}

/** What an event about the player's cards adds to the log, if anything. */
export function cardLine(scene: Scene, event: ProfileEvent): LogLine | null {
  switch (event.type) {
    case 'cardPlayed':
      return { text: sentences([playText(scene, event), dareText(scene)]), opensRow: true };
    case 'cardReplayed':
      return { text: `${cardName(scene, event.card)} plays again.`, colour: 'gold', isKey: true };
    case 'cardResolved':
      return event.recordedAs && event.recordedAs !== cardDef(scene.content, event.card).type
        ? { text: `They record it as: ${event.recordedAs.toLowerCase()}.`, colour: 'teal', isKey: true }
        : null;
    case 'cardChanged':
      return { text: changeText(scene, event.card), colour: 'gold' };
    case 'cardDrawn':
      return event.extra || cardDef(scene.content, event.card).whenDrawn
        ? { text: `You draw ${cardName(scene, event.card)}.` }
        : null;
    case 'cardAdded':
      return {
        text: `${cardName(scene, event.card)} goes into your ${event.pile === 'hand' ? 'hand' : `${event.pile} pile`}.`,
      };
    case 'cardDiscarded':
      return { text: `You discard ${cardName(scene, event.card)}.` };
    case 'cardExhausted':
      return { text: `${cardName(scene, event.card)} is exhausted.` };
    case 'cardPicked': {
      const text = pickText(scene, event);
      return text ? { text } : null;
    }
    case 'cardsSeen':
      return { text: `You see ${event.cards.map((card) => cardName(scene, card)).join(', ')}.` };
    case 'optionChosen': {
      const option = scene.before?.choice?.options[event.index];
      // What is done to a droid has a line of its own.
      if (option?.droid) return null;
      const chosen = option?.card ? `${cardName(scene, { ...option.card, uid: 0 })}.` : option?.text;
      return chosen ? { text: `You choose: ${chosen}`, opensRow: true } : null;
    }
    case 'cardPocketed':
      return {
        text: `${scene.nameOf(event.enemy)} pockets ${cardName(scene, event.card)}.`,
        colour: 'orange',
        isKey: true,
      };
    case 'shuffled':
      return { text: 'You reshuffle.', colour: 'grey' };
    default:
      return null;
  }
}
