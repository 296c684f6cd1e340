import type { BattleContext } from '../battle/context.ts';
import { enemyName } from '../battle/fighters.ts';
import { originName } from '../battle/health.ts';
import { sumBy } from '../common/helpers.ts';
import { lookUp } from '../content/content.ts';
import type { Origin } from '../state/battle.ts';
import { type GameEvent, PLAYER } from '../state/events.ts';
import { listed } from '../text/voice.ts';
import { viewIntent } from './battle-view.ts';
import { type Likelihood, likelihoodOf, type Span, spanOf, spanText, type Ways } from './chances.ts';
import { isFatal, type Rehearsal } from './rehearsal.ts';
import { type Win, winFrom } from './win.ts';

/** What one enemy's move will really deal. */
export interface ComingAttack {
  readonly enemy: number;
  readonly dealt: Span;
  /** Whether it deals less because it is gone by then. */
  readonly fallsFirst: Likelihood;
  /** Why that is not the total of its intent, to follow "because". Null if it is. */
  readonly cause: string | null;
}

/** Harm that will come from something other than a move: a status, a relic or a held card. */
export interface ComingHarm {
  /** The enemy that it comes from, or else the player. */
  readonly holder: number;
  readonly origin: Origin;
  readonly name: string;
  readonly dealt: Span;
  readonly isBlockable: boolean;
}

/** What ending the turn will cost. */
export interface Forecast extends Win {
  /** The damage that will come at the player, before Block and Armour. */
  readonly incoming: Span;
  /** HP that will be lost whatever the defences, as to Poison. */
  readonly unblockable: Span;
  /** What the player will gain between ending the turn and the last blow, as from a droid. */
  readonly blockToCome: Span;
  readonly armourToCome: Span;
  /** In all. It can be more than the player has, which shows how far short they are. */
  readonly hpLost: Span;
  readonly fatal: Likelihood;
  /** One for each enemy. */
  readonly attacks: readonly ComingAttack[];
  /** With the attacks, these are all that the player will take. */
  readonly harms: readonly ComingHarm[];
  /** Each way in which this differs from the sum of the intents, such as "Poison 3" or "Writ falls first". */
  readonly reasons: readonly string[];
  /** False if things could go too many ways to try them all. Then any span or verdict of the outlook may be too narrow. */
  readonly isExact: boolean;
}

type Wound = Extract<GameEvent, { readonly hpLost: number }>;

export const woundsIn = ({ turnEvents }: Pick<Rehearsal, 'turnEvents'>, uid = PLAYER): Wound[] =>
  turnEvents.filter(
    (event): event is Wound => (event.type === 'damaged' || event.type === 'hpLost') && event.target === uid,
  );

export const sizeOf = (wound: Wound): number => (wound.type === 'damaged' ? wound.amount : wound.hpLost);

function totalOf(rehearsals: readonly Rehearsal[], share: (wound: Wound) => number): Span {
  return spanOf(rehearsals.map((rehearsal) => woundsIn(rehearsal).reduce((sum, wound) => sum + share(wound), 0)));
}

function defenceToCome(rehearsals: readonly Rehearsal[], defence: 'block' | 'armour'): Span {
  const gainIn = ({ turnEvents }: Rehearsal): number => {
    const lastBlow = turnEvents.findLastIndex((it) => it.type === 'damaged' && it.target === PLAYER);
    return sumBy(turnEvents.slice(0, Math.max(0, lastBlow)), (it) =>
      it.type === 'defenceChanged' && it.target === PLAYER && it.defence === defence ? Math.max(0, it.amount) : 0,
    );
  };
  return spanOf(rehearsals.map(gainIn));
}

/** The statuses that change the size of an enemy's blow, and that come or go before it strikes. */
function shiftsBefore({ content }: BattleContext, { turnEvents }: Rehearsal, uid: number): string[] {
  const strikes = turnEvents.findLastIndex((it) => it.type === 'damaged' && it.source === uid && it.target === PLAYER);
  return turnEvents.slice(0, Math.max(0, strikes)).flatMap((event) => {
    if (event.type !== 'statusChanged') return [];
    const { name, modifiers } = lookUp(content.statuses, event.status);
    const changesBlow =
      event.target === uid
        ? (modifiers.damageBonus ?? modifiers.damageDealt)
        : event.target === PLAYER && modifiers.damageTaken;
    return changesBlow ? [name] : [];
  });
}

function causeOf(board: BattleContext, rehearsals: readonly Rehearsal[], uid: number, isLess: boolean): string {
  const hiding = board.battle.player.statuses
    .map(({ id }) => lookUp(board.content.statuses, id))
    .find(({ modifiers }) => modifiers.hidden);
  if (isLess && hiding) return `you are ${hiding.name}`;
  const isTurned = ({ turnEvents }: Rehearsal): boolean =>
    turnEvents.some((it) => it.type === 'damaged' && it.source === uid && it.target !== PLAYER && it.target !== uid);
  if (isLess && rehearsals.some(isTurned)) return 'it will hit another enemy';
  const shifts = [...new Set(rehearsals.flatMap((it) => shiftsBefore(board, it, uid)))];
  if (shifts.length > 0) return `${listed(shifts)} will change first`;
  if (rehearsals.some(({ turnEvents }) => turnEvents.some((it) => it.type === 'wrongFooted' && it.enemy === uid)))
    return 'it will be wrong-footed';
  return isLess ? 'the fight will change before it moves' : 'the rest of its move adds to it';
}

function attacksIn(board: BattleContext, rehearsals: readonly Rehearsal[]): ComingAttack[] {
  return board.battle.enemies.map((enemy) => {
    const { type, value, hits } = viewIntent(board, enemy);
    const shown = type === 'ATTACK' ? value * hits : 0;
    const isHis = ({ source, origin }: Wound): boolean => source === enemy.uid && origin.kind === 'move';
    const dealt = totalOf(rehearsals, (wound) => (isHis(wound) ? sizeOf(wound) : 0));
    const isGone = (way: Rehearsal): boolean =>
      !isFatal(way) && !way.choosing?.battle.enemies.some(({ uid }) => uid === enemy.uid);
    const fallsFirst = dealt.min < shown ? likelihoodOf(rehearsals.map(isGone)) : 'no';
    const falling = { yes: 'it falls first', maybe: 'it may fall first', no: undefined }[fallsFirst];
    const isAsShown = dealt.min === shown && dealt.max === shown;
    const cause = isAsShown ? null : (falling ?? causeOf(board, rehearsals, enemy.uid, dealt.min < shown));
    return { enemy: enemy.uid, dealt, fallsFirst, cause };
  });
}

function harmsIn({ content, battle }: BattleContext, rehearsals: readonly Rehearsal[]): ComingHarm[] {
  const holderOf = ({ source }: Wound): number => battle.enemies.find(({ uid }) => uid === source)?.uid ?? PLAYER;
  const keyOf = (wound: Wound): string => `${holderOf(wound)} ${wound.origin.kind} ${wound.origin.id}`;
  const wounds = rehearsals.flatMap((it) => woundsIn(it)).filter(({ origin }) => origin.kind !== 'move');
  return [...new Map(wounds.map((wound) => [keyOf(wound), wound]))].map(([key, wound]) => ({
    holder: holderOf(wound),
    origin: wound.origin,
    name: originName(content, wound.origin),
    dealt: totalOf(rehearsals, (it) => (keyOf(it) === key ? sizeOf(it) : 0)),
    isBlockable: wound.type === 'damaged',
  }));
}

function reasonsFor(
  board: BattleContext,
  rehearsals: readonly Rehearsal[],
  attacks: readonly ComingAttack[],
): string[] {
  const changedAttacks = board.battle.enemies.flatMap((enemy, place) => {
    const { dealt, fallsFirst, cause } = attacks[place] ?? {};
    if (!dealt || !cause) return [];
    const name = enemyName(board.content, enemy);
    if (fallsFirst !== 'no') return [`${name} ${fallsFirst === 'yes' ? 'falls' : 'may fall'} first`];
    return [`${name} deals ${spanText(dealt)}, because ${cause}`];
  });
  const others = rehearsals.flatMap((it) => woundsIn(it)).filter(({ origin }) => origin.kind !== 'move');
  const otherSources = [...new Set(others.map(({ origin }) => originName(board.content, origin)))].map((name) => {
    const isIts = ({ origin }: Wound): boolean => origin.kind !== 'move' && originName(board.content, origin) === name;
    return `${name} ${spanText(totalOf(rehearsals, (wound) => (isIts(wound) ? sizeOf(wound) : 0)))}`;
  });
  return [...changedAttacks, ...otherSources];
}

/** `whole` are the rehearsals in which the turn is played out, and `real` those in which the player can die. */
export function forecastFrom(board: BattleContext, real: Ways<Rehearsal>, whole: readonly Rehearsal[]): Forecast {
  const attacks = attacksIn(board, whole);
  return {
    attacks,
    harms: harmsIn(board, whole),
    incoming: totalOf(whole, (wound) => (wound.type === 'damaged' ? wound.amount : 0)),
    unblockable: totalOf(whole, (wound) => (wound.type === 'hpLost' ? wound.hpLost : 0)),
    blockToCome: defenceToCome(whole, 'block'),
    armourToCome: defenceToCome(whole, 'armour'),
    hpLost: totalOf(whole, ({ hpLost }) => hpLost),
    fatal: likelihoodOf(real.outcomes.map(isFatal)),
    reasons: reasonsFor(board, whole, attacks),
    isExact: real.isExact,
    ...winFrom(real.outcomes.map(({ end }) => end)),
  };
}
