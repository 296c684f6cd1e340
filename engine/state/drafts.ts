// The copies that the rules mutate during one action. Each names its fields one by one, because spreading a spread
// copy is several times slower. `Complete` makes the compiler check the lists.
import type { Complete, Writable } from '../common/frozen.ts';
import type { BattleState, Job } from './battle.ts';
import type { DeployedDroid, EnemyState, FighterState } from './fighters.ts';
import type { RunState } from './run.ts';

export type Fighter = Writable<FighterState>;
export type Enemy = Writable<EnemyState>;
export type Droid = Writable<DeployedDroid>;
export type Run = Writable<RunState>;

/** The fields that are changed in place. Any other is replaced whole. */
export interface Battle extends Writable<BattleState> {
  player: Fighter;
  enemies: Enemy[];
  fallen: readonly Enemy[];
  droids: Droid[];
  queue: Job[];
}

function copyPlayer(original: FighterState): Complete<Fighter> {
  const { uid, hp, maxHp, block, armour, statuses } = original;
  return { uid, hp, maxHp, block, armour, statuses };
}

function copyEnemy(original: EnemyState): Complete<Enemy> {
  const {
    uid,
    hp,
    maxHp,
    block,
    armour,
    statuses,
    id,
    intent,
    previousIntent,
    opening,
    loot,
    prepared,
    title,
    ai,
    stream,
  } = original;
  return {
    uid,
    hp,
    maxHp,
    block,
    armour,
    statuses,
    id,
    intent,
    previousIntent,
    opening,
    loot,
    prepared,
    title,
    ai,
    stream,
  };
}

function copyDroid(original: DeployedDroid): Complete<Droid> {
  const { uid, id, maxHp, hp, state, refits } = original;
  return { uid, id, maxHp, hp, state, refits };
}

export function draftBattle(battle: BattleState): Complete<Battle> {
  return {
    kind: battle.kind,
    encounter: battle.encounter,
    tier: battle.tier,
    phase: battle.phase,
    turn: battle.turn,
    energy: battle.energy,
    player: copyPlayer(battle.player),
    enemies: battle.enemies.map(copyEnemy),
    fallen: battle.fallen.length > 0 ? battle.fallen.map(copyEnemy) : battle.fallen,
    droids: battle.droids.length > 0 ? battle.droids.map(copyDroid) : [],
    draw: battle.draw,
    hand: battle.hand,
    discard: battle.discard,
    exhausted: battle.exhausted,
    powers: battle.powers,
    inPlay: battle.inPlay,
    queue: battle.queue.length > 0 ? battle.queue.slice() : [],
    choice: battle.choice,
    memory: battle.memory,
    bladesThisTurn: battle.bladesThisTurn,
    leanings: battle.leanings,
    deathblow: battle.deathblow,
    played: battle.played,
    wrongFootedOn: battle.wrongFootedOn,
    counters: battle.counters,
    lastHurtBy: battle.lastHurtBy,
    stream: battle.stream,
    nextUid: battle.nextUid,
  };
}

export function draftRun(run: RunState): Complete<Run> {
  return {
    seed: run.seed,
    mode: run.mode,
    character: run.character,
    rules: run.rules,
    dungeonIndex: run.dungeonIndex,
    map: run.map,
    activeNode: run.activeNode,
    encounter: run.encounter,
    picks: run.picks,
    ending: run.ending,
    hp: run.hp,
    maxHp: run.maxHp,
    gold: run.gold,
    deck: run.deck,
    relics: run.relics,
    potions: run.potions,
    nextUid: run.nextUid,
    fightsInDungeon: run.fightsInDungeon,
    recentFights: run.recentFights,
    foretold: run.foretold,
    seenEvents: run.seenEvents,
    removalsBought: run.removalsBought,
    tellsCaught: run.tellsCaught,
    file: run.file,
    plays: run.plays,
    wins: run.wins,
    dungeonMs: run.dungeonMs,
    totalMs: run.totalMs,
  };
}
