import { FRESH_AI_STATE } from '../../ai/context.ts';
import { decide } from '../../ai/decide.ts';
import { watchedBy } from '../../ai/watching.ts';
import { createEnemy } from '../../battle/line.ts';
import { meanBy, memoize, remembered, sumBy } from '../../common/helpers.ts';
import { Dice, deriveStream } from '../../common/random.ts';
import { type Content, lookUp } from '../../content/content.ts';
import type { Effect } from '../../content/schemas/effects.ts';
import type { EnemyDef } from '../../content/schemas/enemies.ts';
import type { TellId } from '../../content/schemas/primitives.ts';
import { createSnapshot } from '../../memory/memory.ts';
import { tellsOf } from '../../memory/tells.ts';
import type { AiState, EnemyState, Intent } from '../../state/fighters.ts';
import type { PlayerMemory } from '../../state/memory.ts';
import type { RunState } from '../../state/run.ts';
import { altered, battleOf } from '../imagined-run.ts';
import { readCard, surplusOf } from './cards.ts';
import type { Study } from './study.ts';
import { pilesOf } from './trials.ts';
import { worthOf } from './yield.ts';

export interface Beat {
  readonly intent: Intent;
  readonly after: AiState;
}

/** An enemy's moves in one stage: against a player who shows nothing, and against one who shows each tell. */
export interface Scripts {
  readonly calm: readonly Beat[];
  readonly provoked: ReadonlyMap<TellId, readonly Beat[]>;
}

/** What a player who has met an enemy before knows of one of its stages. */
export interface Dossier {
  /** The HP that one of its turns costs. */
  readonly threat: number;
  /** The HP that each tell adds to that. */
  readonly prices: ReadonlyMap<TellId, number>;
}

const SCRIPT_TURNS = 48;
const PLENTY = 999;
/** The HP that a point of an enemy's HP, Block or Armour is taken to cost. */
const RATE = 0.6;
const LASTING_TURNS = 3;
const CHANCE_TO_DRAW = 0.6;

/** Asks the enemy's real AI for one decision after another, until its stage passes. */
function scriptOf(content: Content, enemy: EnemyDef, phase: number, memory: PlayerMemory): Beat[] {
  const { hp, attack, armour } = enemy;
  const standing = { playerHp: PLENTY, hp, maxHp: hp, attack, armour, allies: 1, prepared: [], ignored: [] };
  const dice = new Dice(deriveStream(enemy.id, 'dossier'));
  const script: Beat[] = [];
  for (let turn = 1; turn <= SCRIPT_TURNS; turn++) {
    const last = script.at(-1);
    const context = { ...standing, tells: tellsOf(content), memory, turn, previousIntent: last?.intent ?? null };
    const { intent, state } = decide(enemy, context, last?.after ?? { ...FRESH_AI_STATE, phase }, dice);
    if (last && state.phase !== last.after.phase) break;
    script.push({ intent, after: state });
  }
  return script;
}

const scriptsIn = memoize((_: Content) => new Map<string, Scripts>());

export function scriptsOf(content: Content, id: string, phase: number): Scripts {
  return remembered(scriptsIn(content), `${id} ${phase}`, () => {
    const [enemy, tells] = [lookUp(content.enemies, id), tellsOf(content)];
    const showing = (tell: TellId): PlayerMemory =>
      createSnapshot(tells, Object.fromEntries(lookUp(tells, tell).counters.map(({ field }) => [field, PLENTY])));
    const watched = watchedBy(enemy, { ...FRESH_AI_STATE, phase }).map(({ tell }) => tell);
    return {
      calm: scriptOf(content, enemy, phase, createSnapshot(tells)),
      provoked: new Map(watched.map((tell) => [tell, scriptOf(content, enemy, phase, showing(tell))])),
    };
  });
}

/** The turn after an enemy has made a move against a player who has nothing and does nothing. */
function suffer({ sparring, bouts }: Study, enemy: EnemyState, intent: Intent): RunState {
  const start = bouts[0]?.[0]?.start;
  if (!start) throw new Error('A study needs a bout');
  // What the player has put on it is counted elsewhere, and so is what it has gained.
  const statuses = enemy.statuses.filter(({ id }) => lookUp(sparring.ring.statuses, id).kind === 'trait');
  const stage = altered(start, (battle, run) => {
    run.gold = PLENTY;
    battle.player = { ...battle.player, hp: 150, maxHp: 200, block: 0, armour: 0, statuses: [] };
    battle.enemies = [{ ...enemy, uid: battle.nextUid++, statuses, intent, opening: undefined, block: 0 }];
    battle.hand = [];
  });
  return sparring.endTurn(stage);
}

/** The HP that a move costs, found by letting the enemy make it. What it did at once lasts as long if it is done last. */
export function intentCost(
  usual: Study,
  enemy: EnemyState,
  intent: Intent,
  atOnce: readonly Effect[] = intent.reason?.atOnce ?? [],
): number {
  const idle = suffer(usual, enemy, { ...intent, effects: [] });
  const moved = suffer(usual, enemy, { ...intent, effects: [...intent.effects, ...atOnce] });
  const [before, now] = [battleOf(idle), battleOf(moved)];
  const { damage, health } = usual.gain(idle, moved, LASTING_TURNS);
  const energyPrice = worthOf(usual.energy, RATE);
  const junk = pilesOf(now).filter(({ uid }) => uid >= before.nextUid);
  const clutter = sumBy(junk, (card) => energyPrice / 2 - surplusOf(readCard(usual, card), RATE, energyPrice));
  const block = sumBy(now.enemies, (it) => it.block) - sumBy(before.enemies, (it) => it.block);
  // An enemy that leaves has not been damaged, and one that is summoned need not be killed.
  const toughening = now.enemies.length === 1 ? -damage : now.enemies.length > 1 ? -damage / 2 : 0;
  return Math.max(0, RATE * (toughening + 0.7 * block) - health + CHANCE_TO_DRAW * clutter);
}

const dossiersIn = memoize((_: Study) => new Map<Scripts, Dossier>());

export function dossierOn(content: Content, usual: Study, id: string, phase: number): Dossier {
  const scripts = scriptsOf(content, id, phase);
  return remembered(dossiersIn(usual), scripts, () => {
    const enemy = createEnemy(content, id, 0, deriveStream(id, 'dossier'));
    const costs = new Map<string, number>();
    const meanCost = (script: readonly Beat[]): number =>
      meanBy(script, ({ intent, after }) =>
        remembered(costs, JSON.stringify(intent), () => intentCost(usual, { ...enemy, ai: after }, intent)),
      );
    const threat = meanCost(scripts.calm);
    const prices = [...scripts.provoked].map(
      ([tell, script]) => [tell, Math.max(1, meanCost(script) - threat)] as const,
    );
    return { threat, prices: new Map(prices) };
  });
}
