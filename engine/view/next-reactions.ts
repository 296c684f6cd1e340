import type { BattleContext } from '../battle/context.ts';
import { enemyName } from '../battle/fighters.ts';
import type { Effect } from '../content/schemas/effects.ts';
import type { TellId } from '../content/schemas/primitives.ts';
import type { EnemyState } from '../state/fighters.ts';
import { viewIntent } from './battle-view.ts';
import { type Likelihood, type Span, spanOf } from './chances.ts';
import type { Rehearsal } from './rehearsal.ts';

/** What one enemy's next intent becomes because of one tell, if the turn ends now. */
export interface NextReaction {
  /** It may be one that has yet to be summoned. */
  readonly enemy: number;
  readonly name: string;
  readonly tell: TellId;
  readonly reacts: Exclude<Likelihood, 'no'>;
  /** The total of an attack that the tell brings about or multiplies, and what a multiplied one would have been. */
  readonly blow: { readonly total: Span; readonly usual: Span | null } | null;
  /** What the reaction is, to follow the enemy's name. */
  readonly note: string | undefined;
  /** Whatever else the tell adds. */
  readonly effects: readonly Effect[];
}

export type Sighting = readonly [BattleContext, EnemyState];

/** The part of one intent that a tell brought about. */
export interface Brought {
  readonly note?: string | undefined;
  readonly total: number | null;
  readonly usual: number | null;
  readonly effects: readonly Effect[];
}

export function broughtAbout(sighting: Sighting): Brought {
  const inMove = broughtIntoMove(sighting);
  const { atOnce = [], note } = sighting[1].intent?.reason ?? {};
  return { ...inMove, note, effects: [...atOnce, ...inMove.effects] };
}

function broughtIntoMove([board, enemy]: Sighting): Brought {
  const { intent } = enemy;
  const { value, hits, multiplier, effects } = viewIntent(board, enemy);
  const { usualEffects = 0, usualMultiplier = 1, atOnce } = intent?.reason ?? {};
  const isMultiplied = multiplier > usualMultiplier;
  if (intent?.type !== 'ATTACK' || (!isMultiplied && usualEffects > 0 && (atOnce || effects.length > usualEffects)))
    return { total: null, usual: null, effects: effects.slice(usualEffects) };
  const plain = isMultiplied && viewIntent(board, { ...enemy, intent: { ...intent, multiplier: usualMultiplier } });
  return {
    total: value * hits,
    usual: plain ? plain.value * plain.hits : null,
    effects: effects.slice(Math.max(1, usualEffects)),
  };
}

/** The enemy as the player will see it, after whatever happens as their turn starts, if it reacts to the tell. */
export function sightingIn({ chosen, end }: Rehearsal, uid: number, tell: TellId): Sighting[] {
  for (const at of chosen ? [end, chosen] : []) {
    const enemy = at.battle.enemies.find((it) => it.uid === uid && it.intent?.reason?.tell === tell);
    if (enemy) return [[at, enemy]];
  }
  return [];
}

export function blowOf(ways: readonly Brought[]): NextReaction['blow'] {
  const totals = ways.flatMap(({ total }) => total ?? []);
  const usuals = ways.flatMap(({ usual }) => usual ?? []);
  if (totals.length === 0) return null;
  return { total: spanOf(totals), usual: usuals.length === totals.length ? spanOf(usuals) : null };
}

/** An enemy's likeliest reaction comes before its others. */
export function nextReactionsFrom(rehearsals: readonly Rehearsal[]): NextReaction[] {
  const seen = new Map<string, Pick<NextReaction, 'enemy' | 'name' | 'tell'>>();
  for (const { chosen } of rehearsals) {
    for (const enemy of chosen?.battle.enemies ?? []) {
      const tell = enemy.intent?.reason?.tell;
      if (chosen && tell)
        seen.set(`${enemy.uid} ${tell}`, { enemy: enemy.uid, name: enemyName(chosen.content, enemy), tell });
    }
  }
  return [...seen.values()]
    .map((who) => ({ who, ways: rehearsals.flatMap((it) => sightingIn(it, who.enemy, who.tell)).map(broughtAbout) }))
    .sort((a, b) => b.ways.length - a.ways.length)
    .map(({ who, ways }) => ({
      ...who,
      reacts: ways.length < rehearsals.length ? 'maybe' : 'yes',
      blow: blowOf(ways),
      note: ways[0]?.note,
      effects: ways[0]?.effects ?? [],
    }));
}
