import type { Battle, BattleState, Droid, Enemy, Fighter } from './state.ts';

// Fields are named one by one because spreading a spread copy is several times slower. The compiler checks the lists.

function copyPlayer(original: Readonly<Fighter>): Fighter {
  const { uid, hp, maxHp, block, armour, statuses } = original;
  return { uid, hp, maxHp, block, armour, statuses };
}

function copyEnemy(original: Readonly<Enemy>): Enemy {
  const { uid, hp, maxHp, block, armour, statuses, id, intent, previousIntent, ai, stream } = original;
  return { uid, hp, maxHp, block, armour, statuses, id, intent, previousIntent, ai, stream };
}

function copyDroid(original: Readonly<Droid>): Droid {
  const { uid, id, maxHp, hp, state } = original;
  return { uid, id, maxHp, hp, state };
}

/** Copies exactly what the rules change in place. Whatever `Battle` marks readonly is replaced whole. */
export function draftBattle(battle: BattleState): Battle {
  return {
    kind: battle.kind,
    encounter: battle.encounter,
    tier: battle.tier,
    phase: battle.phase,
    turn: battle.turn,
    energy: battle.energy,
    player: copyPlayer(battle.player),
    enemies: battle.enemies.map(copyEnemy),
    fallen: battle.fallen.map(copyEnemy),
    droids: battle.droids.map(copyDroid),
    draw: battle.draw.slice(),
    hand: battle.hand.slice(),
    discard: battle.discard.slice(),
    exhausted: battle.exhausted,
    powers: battle.powers,
    inPlay: battle.inPlay,
    queue: battle.queue.slice(),
    choice: battle.choice,
    memory: battle.memory,
    bladesThisTurn: battle.bladesThisTurn,
    counters: battle.counters,
    lastHurtBy: battle.lastHurtBy,
    stream: battle.stream,
    nextUid: battle.nextUid,
  };
}
