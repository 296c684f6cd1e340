import type { BattleContext } from '../battle/context.ts';
import { originName } from '../battle/health.ts';
import type { GameEvent } from '../state/events.ts';
import type { FighterState } from '../state/fighters.ts';
import { type Span, spanOf } from './chances.ts';
import type { Rehearsal } from './rehearsal.ts';
import { type Win, winFrom } from './win.ts';

export interface Blow {
  readonly target: number;
  /** Each hit from the card or potion itself. If chance has a say, the heaviest way that it could go. */
  readonly hits: readonly number[];
  /** Everything else that follows from the play, such as droid fire, and the names of what causes it. */
  readonly other: number;
  readonly otherCauses: readonly string[];
  readonly hpBefore: number;
  readonly hpAfter: Span;
}

/** What one card or potion does. */
export interface Preview extends Win {
  /** One for each fighter that is or may be hurt, the player included. */
  readonly blows: readonly Blow[];
  readonly block: Span;
  readonly armour: Span;
  /** The living droids that it would push out of the squad. */
  readonly replacedDroids: readonly number[];
  /** The enemies that it is sure to wrong-foot there and then. */
  readonly wrongFoots: readonly number[];
}

interface Way extends Pick<Blow, 'hits' | 'other'> {
  readonly causes: ReadonlySet<string>;
  readonly hpAfter: number;
}

function blowIn({ content }: BattleContext, { uid, hp }: FighterState, events: readonly GameEvent[]): Way {
  const blow = { hits: [] as number[], other: 0, causes: new Set<string>(), hpAfter: hp };
  for (const event of events) {
    if (event.type === 'healed' && event.target === uid) blow.hpAfter = event.hp;
    if ((event.type !== 'damaged' && event.type !== 'hpLost') || event.target !== uid) continue;
    const amount = event.type === 'damaged' ? event.amount : event.hpLost;
    if (event.origin.kind === 'card' || event.origin.kind === 'potion') blow.hits.push(amount);
    else {
      blow.other += amount;
      blow.causes.add(originName(content, event.origin));
    }
    blow.hpAfter = event.hp;
  }
  return blow;
}

function blowOn(board: BattleContext, fighter: FighterState, rehearsals: readonly Rehearsal[]): Blow[] {
  const ways = rehearsals.map(({ playEvents }) => blowIn(board, fighter, playEvents));
  const [heaviest] = ways
    .filter(({ hits, other }) => hits.length > 0 || other > 0)
    .sort((a, b) => a.hpAfter - b.hpAfter);
  if (!heaviest) return [];
  const { hits, other, causes } = heaviest;
  const hpAfter = spanOf(ways.map((way) => way.hpAfter));
  return [{ target: fighter.uid, hits, other, otherCauses: [...causes], hpBefore: fighter.hp, hpAfter }];
}

export function previewFrom(board: BattleContext, rehearsals: readonly Rehearsal[]): Preview {
  const { enemies, player, droids } = board.battle;
  const change = (defence: 'block' | 'armour'): Span =>
    spanOf(rehearsals.map(({ played }) => played.battle.player[defence] - player[defence]));
  const isPushedOut = (uid: number, events: readonly GameEvent[]): boolean =>
    events.some((event) => event.type === 'droidRemoved' && event.droid === uid) &&
    !events.some((event) => event.type === 'droidHpChanged' && event.droid === uid && event.hp === 0);
  const isWrongFooted = (uid: number, events: readonly GameEvent[]): boolean =>
    events.some((event) => event.type === 'wrongFooted' && event.enemy === uid);
  return {
    blows: [...enemies, player].flatMap((fighter) => blowOn(board, fighter, rehearsals)),
    ...winFrom(rehearsals.map(({ played }) => played)),
    block: change('block'),
    armour: change('armour'),
    replacedDroids: droids
      .filter(({ uid, hp }) => hp > 0 && rehearsals.some(({ playEvents }) => isPushedOut(uid, playEvents)))
      .map(({ uid }) => uid),
    wrongFoots: enemies
      .map(({ uid }) => uid)
      .filter((uid) => rehearsals.every(({ playEvents }) => isWrongFooted(uid, playEvents))),
  };
}
