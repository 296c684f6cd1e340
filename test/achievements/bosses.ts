import { freeCard, Player } from '../profile/player.ts';
import { contentWith, shipped } from '../support/game.ts';

const harm = (value, rest = {}) => ({ type: 'DAMAGE', value, ...rest });
const statusOn = (target, status, value) => ({ type: 'STATUS', status, value, target });

const CARDS = [
  freeCard('vanish', 'SKILL', [{ type: 'STATUS', status: 'hidden', value: 1, target: 'self' }]),
  freeCard('wall', 'SKILL', [{ type: 'BLOCK', value: 999 }]),
  freeCard('poke', 'ATTACK', [harm(1, { pierce: true })]),
  freeCard('knife', 'ATTACK', [harm(1)], { tags: ['blade'] }),
  freeCard('trick', 'SKILL', [harm(1, { pierce: true })]),
  freeCard('taint', 'SKILL', [statusOn('target', 'poison', 3)]),
  freeCard('maul', 'ATTACK', [{ type: 'LOSE_HP', value: 20, target: 'target' }]),
  freeCard('smite', 'ATTACK', [{ type: 'LOSE_HP', value: 9999, target: 'target' }]),
  freeCard('last-gasp', 'ATTACK', [
    { type: 'LOSE_HP', value: 9999, target: 'target' },
    { type: 'LOSE_HP', value: 9999 },
  ]),
];

// Playing a card hands over another, so that a script never waits on the draw.
const withReturn = (card) => ({
  ...card,
  exhaust: true,
  retain: true,
  effects: [...card.effects, { type: 'ADD_CARD', card: card.id }],
});

/** The shipped bosses and achievements, against cards that do one thing each. */
const content = contentWith({ cards: CARDS.map(withReturn), tuning: [{ ...shipped.tuning, draw: CARDS.length }] });

export class Duel extends Player {
  constructor(boss, profile) {
    super(content, { fight: [boss], deck: CARDS.map(({ id }) => id), hp: 9000 }, profile);
    this.boss = boss;
  }

  get enemy() {
    return this.battle.enemies.find(({ id }) => id === this.boss);
  }

  get stage() {
    return content.enemies.get(this.boss).ai.stages[this.enemy.ai.phase];
  }

  has(status) {
    return this.enemy.statuses.some(({ id }) => id === status);
  }

  hit(card) {
    this.play(card, this.boss);
  }

  /** Every turn goes through a save, since an attempt must survive one. */
  pass({ blocking } = { blocking: true }) {
    if (blocking) this.play('wall');
    if (this.battle.turn > 60) throw new Error('The fight is going nowhere');
    this.endTurn();
    this.reload();
  }

  passUntil(isReady) {
    while (!isReady()) this.pass();
  }

  /** Does only what the present stage needs in order to pass. */
  advanceTo(stage) {
    while (this.stage.id !== stage) {
      const { alone, hpAtMost } = this.stage.until;
      for (const { id } of alone ? this.battle.enemies : []) if (id !== this.boss) this.play('smite', id);
      while (hpAtMost && !this.has('hidden') && this.enemy.hp > this.enemy.maxHp * hpAtMost) this.hit('maul');
      this.pass();
    }
  }

  /** Waits for a move, and then blocks it or not. */
  face(move, blocking) {
    this.passUntil(() => this.enemy.intent.move === move);
    this.pass({ blocking });
  }

  finish(card = 'smite') {
    this.passUntil(() => !this.has('hidden'));
    this.hit(card);
  }
}

const at = (boss, stage, script) => (profile) => {
  const duel = new Duel(boss, profile);
  duel.advanceTo(stage);
  script(duel);
  return duel;
};
const serpent = (stage, script) => at('serpent', stage, script);
const keeper = (stage, script) => at('keeper', stage, script);

const whenExposed = (card) =>
  serpent('stage-1', (duel) => {
    duel.passUntil(() => duel.has('exposed'));
    duel.hit(card);
    duel.pass();
  });
const duringBreak = (card) =>
  keeper('break', (duel) => {
    duel.hit(card);
    duel.pass();
  });
const bolts = (...blocked) =>
  keeper('ice', (duel) => {
    for (const blocking of blocked) duel.face('ice-bolt', blocking);
  });
const fireStage = (move, blocking) =>
  keeper('fire', (duel) => {
    duel.face(move, blocking);
    duel.advanceTo('ice');
  });

/** For each challenge, a way to earn it and the ways to just miss it. */
export const CHALLENGE_PLAYS = {
  snakeDefeatedWithoutShieldPickup: {
    earn: serpent('stage-2', (duel) => duel.finish()),
    miss: {
      'a gem was played': serpent('stage-2', (duel) => {
        duel.play('shield-gem');
        duel.pass();
        duel.finish();
      }),
      'the player fell too': serpent('stage-2', (duel) => duel.finish('last-gasp')),
    },
  },
  snakeStageTwoShieldPickup: {
    earn: serpent('stage-2', (duel) => duel.play('shield-gem')),
    miss: {
      'the gem was left in the hand': serpent('stage-2', (duel) => duel.pass()),
      'the gem was played in stage 1': () => {
        const player = new Player(content, { fight: ['serpent'], deck: ['shield-gem'] });
        player.play('shield-gem');
        return player;
      },
    },
  },
  snakeExposedHit: {
    earn: whenExposed('poke'),
    miss: {
      'the damage was from a skill': whenExposed('trick'),
      'the damage was from Poison': whenExposed('taint'),
      'the attack came a turn late': serpent('stage-1', (duel) => {
        duel.passUntil(() => duel.has('exposed'));
        duel.passUntil(() => !duel.has('exposed'));
        duel.hit('poke');
      }),
    },
  },
  finalBossBreakRespected: {
    earn: duringBreak('taint'),
    miss: { 'a card hit it': duringBreak('trick'), 'the break is not over': keeper('break', () => {}) },
  },
  finalBossStageTwoIceHit: {
    earn: keeper('fire', (duel) => duel.hit('ice-shard')),
    miss: {
      'another attack hit it': keeper('fire', (duel) => duel.hit('poke')),
      'the shard hit it in stage 1': () => {
        const player = new Player(content, { fight: ['keeper'], deck: ['ice-shard'] });
        player.play('ice-shard', 'keeper');
        return player;
      },
    },
  },
  finalBossStageTwoFireproof: {
    earn: fireStage('cinder-rain', false),
    miss: {
      'a fireball took HP': fireStage('fireball', false),
      'the stage is not over': keeper('fire', (duel) => duel.face('fireball', true)),
    },
  },
  finalBossStageThreeIceHit: { earn: bolts(true, false), miss: { 'the bolt was blocked': bolts(true) } },
  finalBossStageThreeIceHitStreak: {
    earn: bolts(false, false, false),
    miss: {
      'a blocked bolt broke the run': bolts(false, false, true, false, false),
      'a dodged bolt broke the run': keeper('ice', (duel) => {
        for (const isDodged of [false, false, true, false]) {
          if (isDodged) duel.play('vanish');
          duel.face('ice-bolt', false);
        }
      }),
    },
  },
  finalBossStageThreeMeleeHit: {
    earn: keeper('ice', (duel) => duel.hit('knife')),
    miss: {
      'the card was no blade': keeper('ice', (duel) => duel.hit('poke')),
      'the blade came a stage early': keeper('fire', (duel) => duel.hit('knife')),
      'the blade came a wave late': keeper('statues', (duel) => duel.hit('knife')),
    },
  },
  finalBossStageThreeStatueFlash: {
    earn: keeper('statues', (duel) => duel.pass()),
    miss: {
      'the statues fell first': keeper('statues', (duel) => {
        while (duel.battle.enemies.length > 1) duel.play('smite', 'statue');
        duel.pass();
      }),
    },
  },
};
