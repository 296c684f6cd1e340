import {
  type BattleView,
  type Content,
  cardDef,
  type EventOf,
  lookUp,
  PLAYER,
  type ProfileEvent,
} from '../../engine/index.ts';
import { exhibitNames, sentenceRule, testimonyText } from '../details/court.ts';
import { wrongFootedWords } from '../details/words.ts';
import { eased, emerge, fadeIn, hop, knock, parallel } from '../surface/index.ts';
import { TELL_COLOUR } from '../theme/theme.ts';
import { acting, type Beat } from './cue.ts';
import { type Blow, blow, type Facing, lunge, shot, windUp } from './cues/blows.ts';
import { declaration, gotAway, grudgeSettled, newStage } from './cues/bosses.ts';
import { discarded, played } from './cues/cards.ts';
import { bossKill, breakdown, death, flight, kill } from './cues/exits.ts';
import { known, named, noticed } from './cues/eyes.ts';
import { type Label, label } from './cues/labels.ts';
import { dust } from './cues/particles.ts';
import { unmasking } from './cues/unmasking.ts';
import { wrongFooting } from './cues/wrong-footing.ts';

/** What surrounds an event. */
export interface Setting {
  readonly content: Content;
  /** As it stood just before. */
  readonly battle: BattleView;
  /** The next few events. */
  readonly coming: readonly ProfileEvent[];
  /** The enemy whose move is under way, or was the last. */
  readonly actor: number | undefined;
  /** How many times this has been asked of the same thing in this action. */
  countOf(thing: string | number): number;
}

const isBlow = (event: ProfileEvent): event is Blow => event.type === 'damaged' || event.type === 'hpLost';

const facingOf = ({ enemies }: BattleView, uid: number): Facing => (enemies.some((it) => it.uid === uid) ? -1 : 1);

const says = ({ countOf }: Setting, ms: number, words: Label): Beat => ({
  ms,
  cues: [label(0, { ...words, order: countOf(words.uid) })],
});

function struck({ battle, coming, countOf }: Setting, event: Blow): Beat {
  const { source, target, origin } = event;
  const had = target === PLAYER ? battle : battle.enemies.find(({ uid }) => uid === target);
  const isBlocked =
    event.type === 'damaged' && had !== undefined && event.block + event.armour < had.block + had.armour;
  const { ms, cues } = blow(event, facingOf(battle, target), countOf(target), isBlocked);
  const isStroke = event.type === 'damaged' && source !== target && (origin.kind === 'card' || origin.kind === 'move');
  const next = coming.find(isBlow);
  // One stroke that takes in the whole line lands on all of it at once.
  const isSweep = next?.source === source && next.origin.id === origin.id && next.target !== target;
  return {
    ms: isSweep ? 45 : ms,
    cues: isStroke ? [lunge(source, facingOf(battle, source), source === PLAYER ? 3 : 6), ...cues] : cues,
  };
}

/** A card goes to the first enemy that it does anything to, and otherwise to the hero. */
function cardPlayed({ content, battle, coming }: Setting, { card }: EventOf<'cardPlayed'>): Beat {
  const end = coming.findIndex(({ type }) => type === 'cardResolved');
  const targets = coming
    .slice(0, end < 0 ? undefined : end)
    .flatMap((event) => ('target' in event ? [event.target] : []));
  return played(card.uid, cardDef(content, card), targets.find((uid) => facingOf(battle, uid) < 0) ?? PLAYER);
}

function droidActed({ coming }: Setting, { droid, signal }: EventOf<'droidActed'>): Beat | undefined {
  if (signal === 'deathStart') return breakdown(droid);
  const [next] = coming;
  if (signal.startsWith('Shoot') && next && 'target' in next) return shot(droid, next.target, signal === 'ShootDown');
  return signal === 'goDownStart' || signal === 'goUpStart' ? { ms: 70, cues: [] } : undefined;
}

/** How an event is shown, if it is. */
export function beatOf(setting: Setting, event: ProfileEvent): Beat | undefined {
  const { content, battle, actor, countOf } = setting;
  const nameOf = (enemy: number | undefined): string | undefined =>
    battle.enemies.find(({ uid }) => uid === enemy)?.name;
  switch (event.type) {
    case 'cardPlayed':
      return cardPlayed(setting, event);
    case 'cardDiscarded':
      return { ms: 40, cues: [discarded(0, event.card.uid, cardDef(content, event.card))] };
    case 'phaseChanged':
      if (event.to !== 'ENEMY_TURN') return undefined;
      return { ms: 200, cues: battle.hand.map((card) => discarded(0, card.uid, cardDef(content, card))) };
    case 'triggered':
      return event.origin.kind === 'relic' && countOf(event.origin.id) === 0
        ? says(setting, 60, { uid: event.holder, text: lookUp(content.relics, event.origin.id).name, colour: 'orange' })
        : undefined;
    case 'metersSet':
      return says(setting, 300, {
        uid: PLAYER,
        text: event.to === 'full' ? 'Meters filled' : 'Forgotten',
        colour: TELL_COLOUR,
      });
    case 'openingGiven':
      return says(setting, 150, { uid: event.enemy, text: 'Opening', colour: 'green' });
    case 'enemySplit':
      return says(setting, 250, { uid: event.enemy, text: 'Splits!', colour: 'orange' });
    case 'moveCalledOff':
      return says(setting, 250, { uid: event.enemy, text: 'Called off', colour: 'green' });
    case 'cardResolved':
      return event.recorded === undefined
        ? undefined
        : says(setting, 60, {
            uid: PLAYER,
            text: event.recorded ? `Counts x${event.recorded}` : 'Off the record',
            colour: TELL_COLOUR,
          });
    case 'cardReplayed':
      return says(setting, 200, { uid: PLAYER, text: 'Again', colour: 'gold' });
    case 'damaged':
    case 'hpLost':
      return struck(setting, event);
    case 'healed':
      return says(setting, 120, { uid: event.target, text: `+${event.amount} HP`, colour: 'green', emphasis: 'solid' });
    case 'defenceChanged': {
      const text = `+${event.amount} ${event.defence === 'block' ? 'Block' : 'Armour'}`;
      return event.amount > 0
        ? says(setting, 100, { uid: event.target, text, colour: 'blue', emphasis: 'solid' })
        : undefined;
    }
    case 'statusChanged': {
      const { name, kind } = lookUp(content.statuses, event.status);
      const colour = kind === 'debuff' ? 'violet' : 'teal';
      return event.amount > 0
        ? says(setting, 70, { uid: event.target, text: `+${event.amount} ${name}`, colour })
        : undefined;
    }
    case 'goldChanged':
      return event.amount < 0
        ? says(setting, 300, { uid: PLAYER, text: `${event.amount} gold`, colour: 'gold' })
        : undefined;
    case 'enemyActed':
      return {
        ms: 340,
        cues: [
          windUp(event.enemy, 250),
          label(0, {
            uid: event.enemy,
            text: event.name,
            colour: 'grey',
            emphasis: 'solid',
            order: countOf(event.enemy),
          }),
        ],
      };
    case 'enemyPrepared':
      return says(setting, 500, {
        uid: event.enemy,
        text: `Prepared for ${lookUp(content.tells, event.tell).name}`,
        colour: TELL_COLOUR,
      });
    case 'cardPocketed':
      return says(setting, 400, {
        uid: event.enemy,
        text: `Pockets ${cardDef(content, event.card).name}`,
        colour: 'orange',
      });
    case 'enemySummoned':
      return { ms: 320, cues: [acting(0, event.enemy, emerge(320)), dust(0, event.enemy, 10)] };
    case 'enemyMoved':
      return { ms: 200, cues: [acting(0, event.enemy, event.teleported ? fadeIn(300) : hop(200, 1))] };
    case 'enemyFled':
      return flight(event.enemy);
    case 'enemyDied':
      return lookUp(content.enemies, event.id).tier === 'boss'
        ? bossKill(event.enemy, nameOf(event.enemy))
        : kill(event.enemy);
    case 'droidDeployed':
      return { ms: 240, cues: [acting(0, event.droid, parallel(eased(knock(320, -12)), hop(240, 2)))] };
    case 'droidActed':
      return droidActed(setting, event);
    case 'tellNoticed': {
      const { enemy: uid, tell } = event;
      const notice = { uid, tell, enemyName: nameOf(uid) ?? 'It', tellName: lookUp(content.tells, tell).name };
      return noticed(notice, countOf(event.type) === 0);
    }
    case 'wrongFooted':
      return wrongFooting(event.enemy, wrongFootedWords(content), countOf(event.type) === 0);
    case 'stageEntered':
      return newStage(event.enemy, event.name, nameOf(event.enemy));
    case 'witnessCalled':
      return declaration(event.enemy, 'Witness', `${nameOf(event.enemy) ?? 'It'}: ${testimonyText(content, event)}`);
    case 'evidenceEntered':
      return declaration(event.enemy, 'Evidence', exhibitNames(content, event.cards).join(', '));
    case 'evidenceStruck':
      return says(setting, 250, { uid: event.enemy, text: 'Struck out', colour: 'green', emphasis: 'solid' });
    case 'sentencePassed':
      return declaration(PLAYER, lookUp(content.statuses, event.status).name, sentenceRule(content, event.status));
    case 'stageHeld':
      return says(setting, 250, { uid: event.enemy, text: 'Holds', colour: 'orange', emphasis: 'loud' });
    case 'habitKnown':
      return known(lookUp(content.tells, event.tell).name);
    case 'reputationGained':
      return named(lookUp(content.reputations, event.reputation));
    case 'perkDeepened':
      return says(setting, 700, {
        uid: PLAYER,
        text: `${lookUp(content.statuses, event.perk).name} deepens`,
        colour: TELL_COLOUR,
        emphasis: 'loud',
      });
    case 'coverBlown':
      return unmasking(`You were never ${content.tells.get(event.tell ?? '')?.name ?? 'who they thought'} at all.`);
    case 'rivalBolts':
      return says(setting, 600, { uid: event.enemy, text: 'Eyes the door', colour: 'orange', emphasis: 'loud' });
    case 'rivalFled':
      return gotAway();
    case 'rivalBeaten':
      return grudgeSettled();
    case 'battleEnded':
      return event.won ? undefined : death(nameOf(actor));
    default:
      return undefined;
  }
}
