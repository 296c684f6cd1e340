import { FRESH_AI_STATE } from '../ai/context.ts';
import { type BattleDraft, openBattleDraft } from '../battle/context.ts';
import { battleCandidates, checkBattleAction } from '../battle/legality.ts';
import { advance, queueJobs } from '../battle/machine.ts';
import { isOver } from '../battle/phases.ts';
import { applyBattleAction } from '../battle/play.ts';
import { deployDroid, droidSlots } from '../battle/squad.ts';
import { copyNamed, lookUp } from '../content/content.ts';
import { MAX_NUMBER } from '../content/schemas/primitives.ts';
import { emptyMemory } from '../memory/memory.ts';
import { withTellShowing } from '../memory/tells.ts';
import type { RunDraft } from '../run/context.ts';
import { draftBattle, type Enemy, type Fighter } from '../state/drafts.ts';
import type { Card } from '../state/primitives.ts';
import { type BattleStaging, type FighterStaging, StagingError } from './staging.ts';

const MOST_ANSWERS = 100;

/** The battle that the run is in, to be changed. */
export function fightIn(draft: RunDraft): BattleDraft {
  const { run } = draft;
  if (run.encounter?.kind !== 'battle') throw new StagingError(['fight'], 'This fight is over as soon as it begins.');
  const fight = openBattleDraft(draft, draftBattle(run.encounter));
  run.encounter = fight.battle;
  return fight;
}

/** Gives the first answer to whatever the battle is asking. */
export function answerChoices(fight: BattleDraft): void {
  for (let answers = 0; fight.battle.choice && answers < MOST_ANSWERS; answers++) {
    const answer = battleCandidates(fight).find((action) => checkBattleAction(fight, action) === null);
    if (!answer) return;
    applyBattleAction(fight, answer);
  }
}

/** The enemies take their turns against a player who does nothing, loses no HP, and is not remembered for it. */
function idleUntil(fight: BattleDraft, turn: number): void {
  const { battle, run, tells } = fight;
  const { rules } = run;
  const { hp, maxHp } = battle.player;
  run.rules = { ...rules, enemiesRemember: false };
  while (battle.turn < turn) {
    Object.assign(battle.player, { hp: MAX_NUMBER, maxHp: MAX_NUMBER });
    answerChoices(fight);
    applyBattleAction(fight, { type: 'endTurn' });
    answerChoices(fight);
    if (isOver(battle.phase)) throw new StagingError(['turn'], `This fight is over by turn ${battle.turn}.`);
    Object.assign(battle, { memory: emptyMemory(tells), leanings: undefined });
  }
  Object.assign(battle.player, { hp, maxHp });
  run.rules = rules;
}

/** A status that is given replaces the fighter's own of that id, and 0 takes it away. */
function dress(fighter: Fighter, { hp, block, armour, statuses = {} }: FighterStaging): void {
  fighter.hp = hp ?? fighter.hp;
  fighter.maxHp = Math.max(fighter.maxHp, fighter.hp);
  fighter.block = block ?? fighter.block;
  fighter.armour = armour ?? fighter.armour;
  fighter.statuses = [
    ...fighter.statuses.filter(({ id }) => !Object.hasOwn(statuses, id)),
    ...Object.entries(statuses).flatMap(([id, stacks]) => (stacks === 0 ? [] : [{ id, stacks }])),
  ];
}

function enterStage({ content, battle }: BattleDraft, enemy: Enemy, stage: number, place: number): void {
  const { ai, name, statuses } = lookUp(content.enemies, enemy.id);
  const stages = ai.type === 'staged' ? ai.stages.length : ai.type === 'boss' ? ai.phases.length : 1;
  if (stage > stages) throw new StagingError(['enemies', place, 'stage'], `The last stage of ${name} is ${stages}.`);
  if (enemy.ai.phase === stage - 1) return;
  // It could not have got past such a stage with its company standing, or with what it held meanwhile.
  if (ai.type === 'staged' && ai.stages.slice(enemy.ai.phase, stage - 1).some(({ until }) => until?.alone)) {
    battle.enemies = [enemy];
    enemy.statuses = statuses;
  }
  enemy.ai = { ...FRESH_AI_STATE, phase: stage - 1 };
  enemy.intent = null;
}

/** Each card comes out of the piles if it is in them, and is made otherwise. */
function takeCards({ battle }: BattleDraft, entries: readonly string[]): Card[] {
  return entries.map((entry) => {
    const copy = copyNamed(entry);
    const piles = [...battle.draw, ...battle.discard, ...battle.hand];
    const card = piles.find((it) => it.id === copy.id && it.upgraded === copy.upgraded && it.stamp === copy.stamp);
    for (const pile of ['draw', 'discard', 'hand'] as const) battle[pile] = battle[pile].filter((it) => it !== card);
    return card ?? { uid: battle.nextUid++, ...copy };
  });
}

/** What a pile held before goes under the draw pile. */
function deal(fight: BattleDraft, { hand, discard }: BattleStaging): void {
  const { battle } = fight;
  const dealt = { hand: hand && takeCards(fight, hand), discard: discard && takeCards(fight, discard) };
  for (const pile of ['hand', 'discard'] as const) {
    const cards = dealt[pile];
    if (cards) [battle.draw, battle[pile]] = [[...battle[pile], ...battle.draw], cards];
  }
}

export function stageBattle(fight: BattleDraft, staging: BattleStaging): void {
  const { battle, tells } = fight;
  const { turn = 1, enemies = [], droids = [], tells: shown = [] } = staging;
  // In the order that the fight names them, since a summons goes to the front.
  const line = battle.enemies.toSorted((one, other) => one.uid - other.uid);
  if (enemies.length > line.length) throw new StagingError(['enemies'], `This fight has only ${line.length}.`);
  if (droids.length > droidSlots(fight)) throw new StagingError(['droids'], `There is room for ${droidSlots(fight)}.`);
  idleUntil(fight, turn);
  if (staging.hand || droids.length + enemies.length + shown.length > 0) answerChoices(fight);

  for (const id of droids) deployDroid(fight, id);
  const snapshot = shown.reduce((memory, tell) => withTellShowing(tell, memory, tells), battle.memory.snapshot);
  battle.memory = { ...battle.memory, snapshot };
  const dressLine = (): void => {
    for (const [place, enemy] of line.entries()) dress(enemy, enemies[place] ?? {});
  };
  dressLine();
  for (const [place, enemy] of line.entries()) {
    const stage = enemies[place]?.stage;
    if (stage) enterStage(fight, enemy, stage, place);
    if (shown.length > 0 || enemy.hp <= (enemy.rival?.fleesAt ?? 0)) enemy.intent = null;
  }
  queueJobs(fight, [{ kind: 'step', step: 'chooseNextIntent' }]);
  advance(fight);
  if (isOver(battle.phase)) throw new StagingError(['fight'], 'This fight is over as soon as it is staged.');

  // Entering a stage has effects, and what was asked for outranks them.
  dressLine();
  dress(battle.player, staging);
  battle.energy = staging.energy ?? battle.energy;
  deal(fight, staging);
}
