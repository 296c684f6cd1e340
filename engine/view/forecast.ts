import type { BattleContext } from '../battle/context.ts';
import { enemyName } from '../battle/fighters.ts';
import { originName } from '../battle/health.ts';
import { type GameEvent, PLAYER } from '../state/events.ts';
import { viewIntent } from './battle-view.ts';
import { type Likelihood, likelihoodOf, type Span, spanOf, spanText, type Ways } from './chances.ts';
import { isFatal, type Rehearsal } from './rehearsal.ts';
import { type Win, winFrom } from './win.ts';

/** What ending the turn will cost. */
export interface Forecast extends Win {
  /** The damage that will come at the player, before Block and Armour. */
  readonly incoming: Span;
  /** HP that will be lost whatever the defences, as to Poison. */
  readonly unblockable: Span;
  /** In all. It can be more than the player has, which shows how far short they are. */
  readonly hpLost: Span;
  readonly fatal: Likelihood;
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

function reasonsFor(board: BattleContext, rehearsals: readonly Rehearsal[]): string[] {
  const changedAttacks = board.battle.enemies.flatMap((enemy) => {
    const { type, value, hits } = viewIntent(board, enemy);
    const shown = type === 'ATTACK' ? value * hits : 0;
    const isHis = ({ source, origin }: Wound): boolean => source === enemy.uid && origin.kind === 'move';
    const dealt = totalOf(rehearsals, (wound) => (isHis(wound) ? sizeOf(wound) : 0));
    if (dealt.min === shown && dealt.max === shown) return [];
    const name = enemyName(board.content, enemy);
    const falls = likelihoodOf(
      rehearsals.map(({ choosing }) => !choosing?.battle.enemies.some(({ uid }) => uid === enemy.uid)),
    );
    if (dealt.min < shown && falls !== 'no') return [`${name} ${falls === 'yes' ? 'falls' : 'may fall'} first`];
    return [dealt.max === 0 ? `${name} misses` : `${name} deals ${spanText(dealt)}`];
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
  return {
    incoming: totalOf(whole, (wound) => (wound.type === 'damaged' ? wound.amount : 0)),
    unblockable: totalOf(whole, (wound) => (wound.type === 'hpLost' ? wound.hpLost : 0)),
    hpLost: totalOf(whole, ({ hpLost }) => hpLost),
    fatal: likelihoodOf(real.outcomes.map(isFatal)),
    reasons: reasonsFor(board, whole),
    isExact: real.isExact,
    ...winFrom(real.outcomes.map(({ end }) => end)),
  };
}
