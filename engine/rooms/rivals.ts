import { boosted } from '../battle/line.ts';
import { applyBattleAction } from '../battle/play.ts';
import { type Lineup, startBattle } from '../battle/setup.ts';
import { lookUp } from '../content/content.ts';
import { MAX_NUMBER } from '../content/schemas/primitives.ts';
import type { Tuning } from '../content/schemas/world.ts';
import type { RunContext, RunDraft } from '../run/context.ts';
import { PLAYER } from '../state/events.ts';
import type { Rival } from '../state/grudges.ts';
import type { MapNode } from '../state/map.ts';
import type { RunState } from '../state/run.ts';
import { hasEscaped } from './rival-flight.ts';
import { movesOfRival, powerOf, statusesOfRival } from './rival-kit.ts';

export const RIVAL_ENCOUNTER = 'rival';
const SPARRING_TURNS = 6;
/** As a share of a turn's damage. A kind that seldom strikes would otherwise put it all into one fatal blow. */
const MOST_ADDED_TO_A_BLOW = 0.75;

/** With any scar that it has had in this run. */
export function rivalIn(run: RunState, node: MapNode | undefined): Rival | undefined {
  const rival = run.rules.grudges?.rivals.find(({ id }) => id === node?.rival);
  const escaped = rival && run.escapes?.find((it) => it.rival === rival.id);
  return escaped ? { ...rival, scar: escaped.scar, epithet: escaped.epithet } : rival;
}

export function rankOf(run: RunState, { rank }: Rival): NonNullable<Tuning['rivals']>['ranks'][number] {
  const ranks = run.rules.tuning.rivals?.ranks ?? [];
  const found = ranks[Math.min(rank, ranks.length) - 1];
  if (!found) throw new Error('A run with rivals needs their ranks');
  return found;
}

/** The HP that an enemy takes in a turn from a player who does nothing, and in how many blows of its own. */
function spar({ content, run }: RunContext, id: string): { readonly damage: number; readonly blows: number } {
  const idle = { seed: id, activeNode: null, hp: MAX_NUMBER, maxHp: MAX_NUMBER, deck: [], relics: [], file: undefined };
  const rules = { ...run.rules, enemiesRemember: false, enemyBoosts: undefined, playerStatuses: undefined };
  const draft: RunDraft = { content, run: { ...run, ...idle, rules }, events: [] };
  const fight = startBattle(draft, {
    encounter: RIVAL_ENCOUNTER,
    tier: 'elite',
    enemies: [id],
    leader: { hp: MAX_NUMBER, maxHp: MAX_NUMBER },
  });
  const own = fight.battle.enemies.find((enemy) => enemy.id === id)?.uid;
  for (let turn = 0; turn < SPARRING_TURNS && fight.battle.phase === 'PLAYER_TURN'; turn++) {
    applyBattleAction(fight, { type: 'endTurn' });
  }
  const blows = draft.events.filter(
    (event) => event.type === 'damaged' && event.target === PLAYER && event.source === own,
  );
  return { damage: (MAX_NUMBER - fight.battle.player.hp) / SPARRING_TURNS, blows: blows.length / SPARRING_TURNS };
}

/**
 * Whatever its kind, a rival has the HP of its dungeon and rank, and the Strength that brings its blows up to them.
 * The cards that it plays are scaled to the same. Notoriety then adds what it adds to any elite.
 */
export function rivalLineup(context: RunContext, rival: Rival): Lineup {
  const { content, run } = context;
  const { enemy, name, epithet, habit, dungeon } = rival;
  const norm = lookUp(content.dungeons, dungeon).rival ?? { hp: 1, damage: 1 };
  const rank = rankOf(run, rival);
  const usualHp = Math.min(Math.ceil(norm.hp * rank.hp), MAX_NUMBER);
  const { damage, blows } = spar(context, enemy);
  const wanted = powerOf(content, rival);
  const stacks = blows > 0 ? Math.round(Math.min((wanted - damage) / blows, wanted * MOST_ADDED_TO_A_BLOW)) : 0;
  const { status } = run.rules.tuning.escalation;
  const own = lookUp(content.enemies, enemy).statuses;
  const usual = stacks > 0 ? [...own.filter(({ id }) => id !== status), { id: status, stacks }] : own;
  const personal = [...statusesOfRival(content, rival), ...usual];
  const { hp, statuses } = boosted({ tier: 'elite', hp: usualHp, statuses: personal }, run.rules.enemyBoosts);
  const { flight } = run.rules.tuning.rivals ?? {};
  const isBack = flight && hasEscaped(run, rival);
  const leader = {
    hp: isBack ? Math.max(1, Math.round(hp * flight.returnsWith)) : hp,
    maxHp: hp,
    statuses,
    title: { name, epithet },
    prepared: habit ? [habit] : [],
    rival: {
      relic: rival.relic ?? undefined,
      cards: movesOfRival(content, rival, usual.find(({ id }) => id === status)?.stacks),
      fleesAt: flight && !rival.scar ? Math.floor(hp * flight.at) : undefined,
      wounds: {},
    },
  };
  return { encounter: RIVAL_ENCOUNTER, tier: 'elite', enemies: [enemy], leader };
}
