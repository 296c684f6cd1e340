import { FRESH_AI_STATE } from '../../ai/context.ts';
import { decide } from '../../ai/decide.ts';
import { watchedBy } from '../../ai/watching.ts';
import { memoize } from '../../common/helpers.ts';
import { Dice, deriveStream } from '../../common/random.ts';
import { type Content, lookUp } from '../../content/content.ts';
import type { EnemyDef } from '../../content/schemas/enemies.ts';
import type { TellId } from '../../content/schemas/primitives.ts';
import { createSnapshot } from '../../memory/memory.ts';
import { type Tells, tellsOf } from '../../memory/tells.ts';
import type { AiState, Intent } from '../../state/fighters.ts';
import type { PlayerMemory } from '../../state/memory.ts';
import { effectsWorth } from './effects.ts';
import { FROM_ENEMY } from './guesses.ts';
import { type Outlook, usualOutlook } from './outlook.ts';

export interface Beat {
  readonly intent: Intent;
  readonly after: AiState;
}

/** What a player who has met an enemy before knows of one of its stages. */
export interface Dossier {
  /** Its moves against a player who shows nothing, and then against one who shows each tell. */
  readonly scripts: readonly (readonly Beat[])[];
  /** The HP that one of its turns costs. */
  readonly threat: number;
  /** The HP that each tell adds to that. */
  readonly tells: readonly { readonly tell: TellId; readonly price: number }[];
}

const SCRIPT_TURNS = 48;
const PLENTY = 999;

function plainlyShowing(tells: Tells, tell: TellId): PlayerMemory {
  return createSnapshot(tells, Object.fromEntries(lookUp(tells, tell).counters.map(({ field }) => [field, PLENTY])));
}

/** Asks the enemy's real AI for one decision after another, until its stage passes. */
function rehearse(content: Content, enemy: EnemyDef, phase: number, memory: PlayerMemory): Beat[] {
  const { hp, attack, armour } = enemy;
  const standing = {
    playerHp: PLENTY,
    hp,
    maxHp: hp,
    attack,
    armour,
    allies: 1,
    tells: tellsOf(content),
    prepared: [],
    ignored: [],
  };
  const dice = new Dice(deriveStream(enemy.id, 'dossier'));
  const script: Beat[] = [];
  for (let turn = 1; turn <= SCRIPT_TURNS; turn++) {
    const last = script.at(-1);
    const context = { ...standing, memory, turn, previousIntent: last?.intent ?? null };
    const { intent, state } = decide(enemy, context, last?.after ?? { ...FRESH_AI_STATE, phase }, dice);
    if (last && state.phase !== last.after.phase) break;
    script.push({ intent, after: state });
  }
  return script;
}

export function intentCost(outlook: Outlook, intent: Intent): number {
  const cost = -effectsWorth(outlook, FROM_ENEMY, intent.effects);
  if (intent.type !== 'ATTACK' || intent.multiplier === 1) return cost;
  return cost - (intent.multiplier - 1) * effectsWorth(outlook, FROM_ENEMY, intent.effects.slice(0, 1));
}

function compile(content: Content, enemy: EnemyDef, phase: number): Dossier {
  const outlook = { ...usualOutlook(content), turns: enemy.tier === 'boss' ? 5 : 3 };
  const meanCost = (script: readonly Beat[]): number =>
    script.reduce((total, { intent }) => total + intentCost(outlook, intent), 0) / script.length;
  const calm = rehearse(content, enemy, phase, createSnapshot(tellsOf(content)));
  const watched = new Set(watchedBy(enemy, { ...FRESH_AI_STATE, phase }).map(({ tell }) => tell));
  const provoked = [...watched].map((tell) => ({
    tell,
    script: rehearse(content, enemy, phase, plainlyShowing(tellsOf(content), tell)),
  }));
  const threat = meanCost(calm);
  return {
    scripts: [calm, ...provoked.map(({ script }) => script)],
    threat,
    tells: provoked.map(({ tell, script }) => ({ tell, price: Math.max(1, meanCost(script) - threat) })),
  };
}

const filesIn = memoize((_: Content) => memoize((_enemy: EnemyDef): Dossier[] => []));

export function dossierOn(content: Content, enemy: EnemyDef, phase: number): Dossier {
  const file = filesIn(content)(enemy);
  file[phase] ??= compile(content, enemy, phase);
  return file[phase];
}
