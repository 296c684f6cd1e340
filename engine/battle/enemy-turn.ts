import type { EnemyAIContext } from '../ai/context.ts';
import { decide } from '../ai/decide.ts';
import { Dice } from '../common/random.ts';
import { lookUp } from '../content/content.ts';
import type { Effect, Measure } from '../content/schemas/effects.ts';
import { EMPTY_MEMORY } from '../memory/memory.ts';
import { hasFlag } from '../run/modifiers.ts';
import type { Cause } from '../state/battle.ts';
import type { Enemy } from '../state/drafts.ts';
import { PLAYER } from '../state/events.ts';
import type { Intent } from '../state/fighters.ts';
import { type BattleContext, type BattleDraft, emit, enqueue } from './context.ts';
import { amountOf } from './measures.ts';
import { applyStatus, fadeStatuses } from './statuses.ts';

export function moveCause(enemy: Enemy, intent: Intent): Cause {
  const multiplier = intent.type === 'ATTACK' ? intent.multiplier : 1;
  return { source: enemy.uid, target: PLAYER, origin: { kind: 'move', id: intent.move }, depth: 0, multiplier };
}

const ruleCause = (enemy: Enemy, id: string): Cause => ({
  source: enemy.uid,
  target: PLAYER,
  origin: { kind: 'rule', id },
  depth: 0,
});

/** Comes before the intents, so that the Strength of a long fight is in the numbers that they show. */
export function escalate(fight: BattleDraft): void {
  const { battle } = fight;
  const { turn, bossTurn, status, stacks } = fight.run.rules.tuning.escalation;
  battle.turn++;
  if (battle.turn < (battle.tier === 'boss' ? bossTurn : turn)) return;
  for (const enemy of battle.enemies) applyStatus(fight, ruleCause(enemy, 'escalation'), enemy, status, stacks);
}

/** One enemy at a time, since entering a stage can summon others that need an intent too. */
export function chooseNextIntent(fight: BattleDraft): void {
  const { battle, content, run } = fight;
  const enemy = battle.enemies.find(({ intent }) => intent === null);
  if (!enemy) return;
  const def = lookUp(content.enemies, enemy.id);
  const canRemember = run.rules.enemiesRemember && !hasFlag(fight, enemy, 'blind');
  const known: BattleContext = canRemember ? fight : { content, run, battle: { ...battle, memory: EMPTY_MEMORY } };
  const context: EnemyAIContext = {
    playerHp: battle.player.hp,
    hp: enemy.hp,
    maxHp: enemy.maxHp,
    attack: def.attack,
    armour: enemy.armour,
    previousIntent: enemy.previousIntent,
    turn: battle.turn,
    allies: battle.enemies.length - 1,
    memory: known.battle.memory.snapshot,
    thresholds: run.rules.tuning.tells,
  };
  const dice = new Dice(enemy.stream);
  const { intent, state, entered } = decide(def, context, enemy.ai, dice);
  enemy.intent = { ...intent, effects: intent.effects.map((effect) => fixAmounts(known, enemy, effect)) };
  enemy.ai = state;
  enemy.stream = dice.stream();
  fadeStatuses(fight, enemy, 'decision');

  if (entered) {
    emit(fight, { type: 'stageEntered', enemy: enemy.uid, id: enemy.id, stage: entered.id, name: entered.name });
    enqueue(fight, entered.onEnter, ruleCause(enemy, entered.id));
  }
  if (intent.reason) {
    const { tell, note } = intent.reason;
    run.tellsCaught = { ...run.tellsCaught, [tell]: (run.tellsCaught[tell] ?? 0) + 1 };
    emit(fight, { type: 'tellNoticed', enemy: enemy.uid, tell, note });
  }
  battle.queue.push({ kind: 'step', step: 'chooseNextIntent' });
}

const LIVE_MEASURES: readonly Measure[] = ['armour', 'ownStatus'];

/** A shown move is a promise. Only what the player can see on the enemy, and change, stays live. */
function fixAmounts(board: BattleContext, enemy: Enemy, effect: Effect): Effect {
  let fixed = effect;
  if ('value' in fixed && typeof fixed.value === 'object' && !LIVE_MEASURES.includes(fixed.value.per)) {
    const value = amountOf(board, ruleCause(enemy, 'intent'), fixed.value);
    const isSigned = fixed.type === 'STATUS' || fixed.type === 'ENERGY' || fixed.type === 'GOLD';
    fixed = { ...fixed, value: isSigned ? value : Math.max(0, value) };
  }
  if (fixed.type === 'DAMAGE' && typeof fixed.hits === 'object') {
    fixed = { ...fixed, hits: Math.max(0, amountOf(board, ruleCause(enemy, 'intent'), fixed.hits)) };
  }
  return fixed;
}

/** Looks for the next enemy afresh each time, since a move can reorder the line. */
export function actNextEnemy(fight: BattleDraft): void {
  const enemy = fight.battle.enemies.find(({ intent }) => intent !== null);
  if (!enemy?.intent) return;
  const { intent } = enemy;
  enemy.previousIntent = intent;
  enemy.intent = null;
  emit(fight, { type: 'enemyActed', enemy: enemy.uid, move: intent.move, name: intent.name });
  enqueue(fight, intent.effects, moveCause(enemy, intent));
  fight.battle.queue.push({ kind: 'step', step: 'actNextEnemy' });
}
