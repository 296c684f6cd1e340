import type { EnemyAIContext } from '../ai/context.ts';
import { decide } from '../ai/decide.ts';
import { Dice } from '../common/random.ts';
import { lookUp } from '../content/content.ts';
import { emptyMemory } from '../memory/memory.ts';
import { withTellShowing } from '../memory/tells.ts';
import { noteReaction } from '../run/court.ts';
import { hasFlag } from '../run/modifiers.ts';
import type { Job } from '../state/battle.ts';
import type { Enemy } from '../state/drafts.ts';
import type { PlayerMemory } from '../state/memory.ts';
import { commitTo, ruleCause } from './commit.ts';
import { type BattleContext, type BattleDraft, emit, enqueue } from './context.ts';
import { triesToFlee } from './escape.ts';
import { withEvidence } from './evidence.ts';
import { enqueueMove } from './misleading.ts';
import { judgeBlocks, openingOf, overreach } from './openings.ts';
import { applyStatus, fadeStatuses } from './statuses.ts';
import { ignoredTells } from './watching.ts';

const CHOOSE_NEXT: Job = { kind: 'step', step: 'chooseNextIntent' };
const ACT_NEXT: Job = { kind: 'step', step: 'actNextEnemy' };

/** Comes before the intents, so that the Strength of a long fight is in the numbers that they show. */
export function escalate(fight: BattleDraft): void {
  const { battle } = fight;
  const { turn, bossTurn, status, stacks } = fight.run.rules.tuning.escalation;
  battle.turn++;
  if (battle.turn < (battle.tier === 'boss' ? bossTurn : turn)) return;
  for (const enemy of battle.enemies) applyStatus(fight, ruleCause(enemy, 'escalation'), enemy, status, stacks);
}

/** What an enemy believes, if it is Duped or trusts the gossip. The memory itself stays as it is. */
function beliefOf(fight: BattleDraft, enemy: Enemy): PlayerMemory {
  const { battle, tells, run } = fight;
  const { snapshot } = battle.memory;
  if (hasFlag(fight, enemy, 'duped'))
    return [...tells.keys()].reduce((memory, tell) => withTellShowing(tell, memory, tells), snapshot);
  return run.gossip && hasFlag(fight, enemy, 'believesGossip')
    ? withTellShowing(run.gossip, snapshot, tells)
    : snapshot;
}

/** One enemy at a time, since entering a stage can summon others that need an intent too. */
export function chooseNextIntent(fight: BattleDraft): void {
  const { battle, content, run, tells, loadedDice } = fight;
  const enemy = battle.enemies.find(({ intent }) => intent === null);
  if (!enemy) return;
  if (enemy.rival && triesToFlee(fight, enemy)) {
    battle.queue.push(CHOOSE_NEXT);
    return;
  }
  const def = lookUp(content.enemies, enemy.id);
  const canRemember = run.rules.enemiesRemember && !hasFlag(fight, enemy, 'blind');
  const known: BattleContext = canRemember
    ? fight
    : { content, run, battle: { ...battle, memory: emptyMemory(tells), played: [] } };
  const context: EnemyAIContext = {
    playerHp: battle.player.hp,
    hp: enemy.hp,
    maxHp: enemy.maxHp,
    attack: def.attack,
    armour: enemy.armour,
    previousIntent: enemy.previousIntent,
    turn: battle.turn,
    allies: battle.enemies.length - 1,
    memory: canRemember ? beliefOf(fight, enemy) : known.battle.memory.snapshot,
    tells,
    prepared: enemy.prepared ?? [],
    ignored: ignoredTells(fight, battle.enemies),
    cards: enemy.rival?.cards,
  };
  const dice = new Dice(enemy.stream);
  const { intent, state, entered } = decide(def, context, enemy.ai, loadedDice?.enemies ?? dice);
  enemy.intent = commitTo(known, enemy, enemy.evidence ? withEvidence(fight, enemy, intent) : intent);
  enemy.opening = openingOf(fight, enemy, enemy.intent);
  overreach(fight, enemy);
  enemy.ai = state;
  enemy.stream = dice.stream();
  fadeStatuses(fight, enemy, 'decision');

  if (entered) {
    emit(fight, { type: 'stageEntered', enemy: enemy.uid, id: enemy.id, stage: entered.id, name: entered.name });
    enqueue(fight, entered.onEnter, ruleCause(enemy, entered.id));
  }
  if (intent.reason) {
    const { tell, note, atOnce } = intent.reason;
    run.tellsCaught = { ...run.tellsCaught, [tell]: (run.tellsCaught[tell] ?? 0) + 1 };
    if (!enemy.witness) noteReaction(run, enemy.id, tell);
    emit(fight, { type: 'tellNoticed', enemy: enemy.uid, tell, note });
    if (atOnce) enqueue(fight, atOnce, ruleCause(enemy, 'reaction'));
  }
  battle.queue.push(CHOOSE_NEXT);
}

/** Looks for the next enemy afresh each time, since a move can reorder the line. */
export function actNextEnemy(fight: BattleDraft): void {
  judgeBlocks(fight);
  const enemy = fight.battle.enemies.find(({ intent }) => intent !== null);
  if (!enemy?.intent) return;
  const { intent } = enemy;
  enemy.previousIntent = intent;
  enemy.intent = null;
  emit(fight, { type: 'enemyActed', enemy: enemy.uid, move: intent.move, name: intent.name });
  enqueueMove(fight, enemy, intent);
  fight.battle.queue.push(ACT_NEXT);
}
