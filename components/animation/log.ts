import {
  type Colour,
  type EventOf,
  gainSentence,
  isGain,
  isUnderCover,
  listed,
  lookUp,
  type Origin,
  PLAYER,
  type ProfileEvent,
  signed,
} from '../../engine/index.ts';
import { exhibitNames, sentenceRule, testimonyText } from '../details/court.ts';
import { fullName, preparedWords, wrongFootedWords } from '../details/words.ts';
import { TELL_COLOUR } from '../theme/theme.ts';
import { cardLine } from './card-log.ts';
import type { Scene } from './scene.ts';

export interface LogLine {
  readonly text: string;
  readonly colour?: Colour;
  /** Worth the room when there is only one line for the whole of a turn. */
  readonly isKey?: boolean;
  /** Between battles, a change that the room does not list itself. */
  readonly isNews?: boolean;
  /** The last of all to be left out. */
  readonly isHeadline?: boolean;
  /** A play or a move, which the lines after it follow from. */
  readonly opensRow?: boolean;
  readonly opensTurn?: boolean;
}

const TRIAL_NEWS = { colour: 'orange', isKey: true, isHeadline: true } as const;

function originName({ content }: Scene, { kind, id }: Origin): string | undefined {
  if (kind === 'status') return content.statuses.get(id)?.name;
  if (kind === 'relic') return content.relics.get(id)?.name;
  if (kind === 'droid') return content.droids.get(id)?.name;
  return kind === 'heldCard' ? content.cards.get(id)?.name : undefined;
}

const does = (scene: Scene, uid: number, verb: string): string =>
  `${scene.nameOf(uid)} ${verb}${uid === PLAYER ? '' : 's'}`;

function hurtLine(scene: Scene, event: EventOf<'damaged' | 'hpLost'>): LogLine {
  const stopped = event.type === 'damaged' && event.hp > 0 ? event.amount - event.hpLost : 0;
  const from = originName(scene, event.origin);
  const tail = `${from ? ` from ${from}` : ''}${stopped > 0 && event.hpLost > 0 ? ` (${stopped} stopped)` : ''}.`;
  if (event.hpLost === 0) {
    const spared =
      stopped > 0 ? `${does(scene, event.target, 'stop')} ${stopped}` : `${does(scene, event.target, 'take')} nothing`;
    return { text: spared + tail, colour: 'blue', isKey: true };
  }
  const text = `${does(scene, event.target, 'take')} ${event.hpLost}${tail}`;
  return event.target === PLAYER ? { text, colour: 'red', isKey: true } : { text, isKey: true };
}

/** What merely lapses or wears off between turns is not news. */
const isTaken = ({ actor }: Scene, target: number): boolean =>
  actor !== undefined && (actor === PLAYER || target === PLAYER);

function statusLine(scene: Scene, { target, status, amount, hex }: EventOf<'statusChanged'>): LogLine | null {
  const { name, fades } = lookUp(scene.content.statuses, status);
  if (status === scene.content.tuning.openings?.status) return null;
  if (amount > 0) return { text: `${does(scene, target, 'gain')} ${amount} ${name}.`, isKey: hex };
  const isNews = amount < 0 && (isTaken(scene, target) || (scene.actor === target && !fades));
  return isNews ? { text: `${does(scene, target, 'lose')} ${-amount} ${name}.` } : null;
}

function defenceLine(scene: Scene, { target, defence, amount }: EventOf<'defenceChanged'>): LogLine | null {
  if (amount === 0 || (amount < 0 && !isTaken(scene, target))) return null;
  const change = `${Math.abs(amount)} ${defence === 'block' ? 'Block' : 'Armour'}`;
  return { text: `${does(scene, target, amount > 0 ? 'gain' : 'lose')} ${change}.`, colour: 'blue' };
}

/** Names a rival, and any enemy that came prepared. */
function openingLine({ content, after }: Scene): LogLine | null {
  const sentences = (after?.enemies ?? []).flatMap((enemy) => [
    ...(enemy.epithet ? [`${fullName(enemy)} has been waiting.`] : []),
    ...preparedWords(content, enemy).map((words) => `${enemy.name} ${words}.`),
  ]);
  if (after && isUnderCover(after)) sentences.push('You are under cover.');
  return sentences.length > 0
    ? { text: sentences.join(' '), colour: TELL_COLOUR, isKey: true, isHeadline: true }
    : null;
}

function moveText({ nameOf }: Scene, { enemy, teleported, line }: EventOf<'enemyMoved'>): string {
  return `${nameOf(enemy)} ${teleported ? 'teleports' : line[0] === enemy ? 'moves to the front' : 'falls back'}.`;
}

function fleeLine({ before, events, nameOf }: Scene, enemy: number): LogLine {
  const held = before?.enemies.find(({ uid }) => uid === enemy)?.loot?.gold;
  const isReturned = events.some((event) => event.type === 'goldChanged' && event.amount === held);
  return {
    text: `${nameOf(enemy)} flees${held && !isReturned ? ' with your gold' : ''}.`,
    colour: 'orange',
    isKey: true,
  };
}

/** A droid that broke down was mourned when it did. */
function removalLine({ before, events, nameOf }: Scene, { droid }: EventOf<'droidRemoved'>): LogLine | null {
  const isWreck =
    before?.droids.some(({ uid, hp }) => uid === droid && hp === 0) ||
    events.some((event) => event.type === 'droidHpChanged' && event.droid === droid && event.hp === 0);
  return isWreck ? null : { text: `${nameOf(droid)} makes way.`, colour: 'teal' };
}

/** A relic's gains come just before the event that lists them, and are told with that. */
function isRelicsDoing({ events }: Scene, gain: ProfileEvent): boolean {
  const later = events.slice(events.indexOf(gain) + 1);
  return later.some((event, between) => event.type === 'relicActed' && between < event.gains.length);
}

/** What an event adds to the log, if anything. */
export function logLine(scene: Scene, event: ProfileEvent): LogLine | null {
  const { content, nameOf } = scene;
  switch (event.type) {
    case 'turnStarted':
      return { text: `Turn ${event.turn}.`, colour: 'grey', opensRow: true, opensTurn: true };
    case 'battleStarted':
      return openingLine(scene);
    case 'potionUsed':
      return { text: `You use ${lookUp(content.potions, event.id).name}.`, opensRow: true };
    case 'enemyActed':
      return { text: `${nameOf(event.enemy)} uses ${event.name}.`, opensRow: true };
    case 'damaged':
    case 'hpLost':
      // Half of its HP goes to the twin, which is no wound.
      return scene.events[scene.events.indexOf(event) - 1]?.type === 'enemySplit' ? null : hurtLine(scene, event);
    case 'enemySplit':
      return { text: `${nameOf(event.enemy)} splits in two.`, colour: 'orange', isKey: true };
    case 'moveCalledOff':
      return { text: `${nameOf(event.enemy)} calls off its move.`, colour: 'green', isKey: true };
    case 'healed':
      return { text: `${does(scene, event.target, 'heal')} ${event.amount}.`, colour: 'green', isKey: true };
    case 'defenceChanged':
      return defenceLine(scene, event);
    case 'statusChanged':
      return statusLine(scene, event);
    case 'energyChanged':
      return { text: `${signed(event.amount)} energy.`, colour: 'gold' };
    case 'triggered':
      return event.origin.kind === 'relic'
        ? { text: `${originName(scene, event.origin)} stirs.`, colour: 'gold' }
        : null;
    case 'tellNoticed':
      return {
        text: `${nameOf(event.enemy)} sees that ${lookUp(content.tells, event.tell).habit}, and ${event.note}.`,
        colour: TELL_COLOUR,
        isKey: true,
        opensRow: true,
      };
    case 'metersSet': {
      const names = event.tells?.map((tell) => lookUp(content.tells, tell).name);
      return {
        text: `You ${event.to === 'full' ? 'fill' : 'empty'} ${names ? listed(names) : 'every meter'}.`,
        colour: TELL_COLOUR,
      };
    }
    case 'openingGiven':
      return { text: `An opening: deal ${event.value} to ${nameOf(event.enemy)}.`, colour: 'green' };
    case 'enemyPrepared':
      return {
        text: `${nameOf(event.enemy)} prepares for ${lookUp(content.tells, event.tell).name}${event.informer ? `, thanks to ${event.informer}` : ''}.`,
        colour: TELL_COLOUR,
        isKey: true,
      };
    case 'coverBlown':
      return { text: 'You blow your cover!', colour: TELL_COLOUR, isKey: true, isHeadline: true };
    case 'wrongFooted':
      return {
        text: `You wrong-foot ${nameOf(event.enemy)}! ${wrongFootedWords(content)}`,
        colour: 'green',
        isKey: true,
        isHeadline: true,
      };
    case 'relicActed': {
      const gains = event.gains.map((gain) => ` ${gainSentence(content, gain)}`).join('');
      return {
        text: `${lookUp(content.relics, event.id).name} stirs.${gains}`,
        colour: 'gold',
        isKey: true,
        isNews: true,
      };
    }
    case 'informed':
      return { text: `You inform on ${event.on}. Somebody writes it all down.`, colour: 'violet', isKey: true };
    case 'informedOn':
      return { text: `${event.by} has informed on you.`, colour: 'red' };
    case 'rivalBolts':
      return {
        text: `${nameOf(event.enemy)} means to flee. Wrong-foot it, or it gets away.`,
        colour: 'orange',
        isKey: true,
        isHeadline: true,
      };
    case 'rivalFled':
      return { text: 'It will carry the scar.', colour: 'orange', isKey: true };
    case 'rivalBeaten':
      return { text: 'That grudge is settled.', colour: 'gold', isKey: true };
    case 'stageEntered':
      return { text: `${nameOf(event.enemy)}: ${event.name}.`, colour: 'orange', isKey: true };
    case 'witnessCalled':
      return { text: `${nameOf(event.enemy)} testifies: ${testimonyText(content, event)}`, ...TRIAL_NEWS };
    case 'evidenceEntered':
      return {
        text: `In evidence: ${exhibitNames(content, event.cards).join(', ')}. Play one to strike it out.`,
        ...TRIAL_NEWS,
      };
    case 'evidenceStruck':
      return {
        text: `Struck from the evidence: ${exhibitNames(content, event.cards).join(', ')}.`,
        colour: 'green',
        isKey: true,
      };
    case 'sentencePassed':
      return {
        text: `Sentenced to ${lookUp(content.statuses, event.status).name}. ${sentenceRule(content, event.status)}`,
        ...TRIAL_NEWS,
      };
    case 'stageHeld':
      return {
        text: `${nameOf(event.enemy)} holds at ${event.hp} HP until this stage is over.`,
        colour: 'orange',
        isKey: true,
      };
    case 'enemySummoned':
      return { text: `${nameOf(event.enemy)} joins the line.`, colour: 'orange' };
    case 'enemyMoved':
      return { text: moveText(scene, event) };
    case 'enemyDied':
      return { text: `${nameOf(event.enemy)} falls.`, colour: 'gold', isKey: true };
    case 'enemyFled':
      return fleeLine(scene, event.enemy);
    case 'droidRemoved':
      return removalLine(scene, event);
    case 'droidMissed':
      return { text: `${nameOf(event.droid)} is missed.`, colour: 'teal' };
    case 'droidChanged':
      return event.how === 'cued' ? null : { text: `${nameOf(event.droid)} is ${event.how}.`, colour: 'teal' };
    case 'droidWorked':
      return { text: `${nameOf(event.droid)} ${event.task}s.`, colour: 'teal' };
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
      if (event.type === 'goldChanged' && event.amount < 0 && scene.actor !== undefined && scene.actor !== PLAYER)
        return { text: `${nameOf(scene.actor)} takes ${-event.amount} of your gold.`, colour: 'orange', isKey: true };
      if (isGain(event) && isRelicsDoing(scene, event)) return null;
      return isGain(event)
        ? { text: gainSentence(content, event), colour: 'gold', isKey: true }
        : cardLine(scene, event);
  }
}
