import {
  type Colour,
  type Content,
  cardDef,
  type EventOf,
  gainText,
  isGain,
  lookUp,
  type Origin,
  PLAYER,
  type ProfileEvent,
  signed,
  type View,
} from '../../engine/index.ts';
import { TELL_COLOUR } from '../theme/theme.ts';

export interface LogLine {
  readonly text: string;
  readonly colour?: Colour;
  /** Worth the room when there is only one line for the whole of a turn. */
  readonly isKey?: boolean;
  /** A play or a move, which the lines after it follow from. */
  readonly opensRow?: boolean;
  readonly opensTurn?: boolean;
}

interface Cast {
  readonly content: Content;
  nameOf(uid: number): string;
}

/** Names everyone who takes part, those who arrive and leave within the one action included. */
export function castOf(content: Content, views: readonly View[], events: readonly ProfileEvent[]): Cast {
  const names = new Map([[PLAYER, 'You']]);
  for (const { battle } of views) {
    for (const { uid, name } of battle?.enemies ?? []) names.set(uid, name);
    for (const { uid, id } of battle?.droids ?? []) names.set(uid, lookUp(content.droids, id).name);
  }
  for (const event of events) {
    if ((event.type === 'enemySummoned' || event.type === 'enemyDied') && !names.has(event.enemy))
      names.set(event.enemy, lookUp(content.enemies, event.id).name);
    if (event.type === 'droidDeployed') names.set(event.droid, lookUp(content.droids, event.id).name);
  }
  return { content, nameOf: (uid) => names.get(uid) ?? 'Something' };
}

function originName({ content }: Cast, { kind, id }: Origin): string | undefined {
  if (kind === 'status') return content.statuses.get(id)?.name;
  if (kind === 'relic') return content.relics.get(id)?.name;
  if (kind === 'droid') return content.droids.get(id)?.name;
  return kind === 'heldCard' ? content.cards.get(id)?.name : undefined;
}

const does = (cast: Cast, uid: number, verb: string): string =>
  `${cast.nameOf(uid)} ${verb}${uid === PLAYER ? '' : 's'}`;

function hurtLine(cast: Cast, event: EventOf<'damaged' | 'hpLost'>): LogLine {
  const stopped = event.type === 'damaged' && event.hp > 0 ? event.amount - event.hpLost : 0;
  const from = originName(cast, event.origin);
  const tail = `${from ? ` from ${from}` : ''}${stopped > 0 && event.hpLost > 0 ? ` (${stopped} stopped)` : ''}.`;
  if (event.hpLost === 0)
    return { text: `${does(cast, event.target, 'stop')} ${stopped || 'it'}${tail}`, colour: 'blue', isKey: true };
  const text = `${does(cast, event.target, 'take')} ${event.hpLost}${tail}`;
  return event.target === PLAYER ? { text, colour: 'red', isKey: true } : { text, isKey: true };
}

/** What an event adds to the log, if anything. */
export function logLine(cast: Cast, event: ProfileEvent): LogLine | null {
  const { content, nameOf } = cast;
  switch (event.type) {
    case 'turnStarted':
      return { text: `Turn ${event.turn}.`, colour: 'grey', opensRow: true, opensTurn: true };
    case 'cardPlayed':
      return { text: `You play ${cardDef(content, event.card).name}.`, opensRow: true };
    case 'potionUsed':
      return { text: `You use ${lookUp(content.potions, event.id).name}.`, opensRow: true };
    case 'enemyActed':
      return { text: `${nameOf(event.enemy)} uses ${event.name}.`, opensRow: true };
    case 'damaged':
    case 'hpLost':
      return hurtLine(cast, event);
    case 'healed':
      return { text: `${does(cast, event.target, 'heal')} ${event.amount}.`, colour: 'green', isKey: true };
    case 'defenceChanged': {
      const defence = event.defence === 'block' ? 'Block' : 'Armour';
      return event.amount > 0
        ? { text: `${does(cast, event.target, 'gain')} ${event.amount} ${defence}.`, colour: 'blue' }
        : null;
    }
    case 'statusChanged': {
      const { name } = lookUp(content.statuses, event.status);
      return event.amount > 0
        ? { text: `${does(cast, event.target, 'gain')} ${event.amount} ${name}.`, isKey: event.hex }
        : null;
    }
    case 'energyChanged':
      return { text: `${signed(event.amount)} energy.`, colour: 'gold' };
    case 'cardDrawn':
      return event.extra ? { text: `You draw ${cardDef(content, event.card).name}.` } : null;
    case 'cardAdded':
      return {
        text: `${cardDef(content, event.card).name} goes into your ${event.pile === 'hand' ? 'hand' : `${event.pile} pile`}.`,
      };
    case 'triggered':
      return event.origin.kind === 'relic'
        ? { text: `${originName(cast, event.origin)} stirs.`, colour: 'gold' }
        : null;
    case 'tellNoticed':
      return {
        text: `${nameOf(event.enemy)} sees that ${lookUp(content.tells, event.tell).habit}, and ${event.note}.`,
        colour: TELL_COLOUR,
        isKey: true,
        opensRow: true,
      };
    case 'wrongFooted':
      return { text: `${nameOf(event.enemy)} is wrong-footed.`, colour: 'green', isKey: true };
    case 'cardPocketed':
      return {
        text: `${nameOf(event.enemy)} pockets ${cardDef(content, event.card).name}.`,
        colour: 'orange',
        isKey: true,
      };
    case 'rivalBeaten':
      return { text: 'That grudge is settled.', colour: 'gold', isKey: true };
    case 'stageEntered':
      return { text: `${nameOf(event.enemy)}: ${event.name}.`, colour: 'orange', isKey: true };
    case 'enemySummoned':
      return { text: `${nameOf(event.enemy)} joins the line.`, colour: 'orange' };
    case 'enemyMoved':
      return { text: `${nameOf(event.enemy)} ${event.teleported ? 'teleports' : 'moves to the front'}.` };
    case 'enemyDied':
      return { text: `${nameOf(event.enemy)} falls.`, colour: 'gold', isKey: true };
    case 'enemyFled':
      return { text: `${nameOf(event.enemy)} flees.` };
    case 'droidDeployed':
      return { text: `${nameOf(event.droid)} walks in.`, colour: 'teal' };
    case 'droidHpChanged':
      return { text: `${nameOf(event.droid)}: ${signed(event.amount)} HP.`, colour: 'teal' };
    case 'droidActed':
      return event.signal === 'deathStart'
        ? { text: `${nameOf(event.droid)} breaks down.`, colour: 'teal', isKey: true }
        : null;
    case 'dungeonEntered':
      return { text: lookUp(content.dungeons, event.dungeon).motto, colour: 'grey', isKey: true };
    case 'achievementUnlocked':
      return { text: `Unlocked "${event.name}".`, colour: 'gold' };
    default:
      return isGain(event) ? { text: `${gainText(content, event)}.`, colour: 'gold', isKey: true } : null;
  }
}
