import { freeCard, Player } from '../profile/player.ts';
import { contentWith, shipped } from '../support/game.ts';

const harm = (value, rest = {}) => ({ type: 'DAMAGE', value, ...rest });
const statusOn = (target, status, value) => ({ type: 'STATUS', status, value, target });

const CARDS = [
  freeCard('vanish', 'SKILL', [{ type: 'STATUS', status: 'hidden', value: 1, target: 'self' }]),
  freeCard('wall', 'SKILL', [{ type: 'BLOCK', value: 999 }]),
  freeCard('poke', 'ATTACK', [harm(1, { pierce: true })]),
  freeCard('knife', 'ATTACK', [harm(40, { pierce: true })], { tags: ['blade'] }),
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

/** Each hands over a free copy of a shipped card. */
const GIFTS = ['stray-dog', 'tit-for-tat', 'gotcha'].map((card) =>
  freeCard(`gift-${card}`, 'SKILL', [{ type: 'ADD_CARD', card, free: true }]),
);

/** The shipped bosses and achievements, against cards that do one thing each. */
const content = contentWith({
  cards: [...CARDS, ...GIFTS].map(withReturn),
  tuning: [{ ...shipped.tuning, draw: CARDS.length }],
});

export class Duel extends Player {
  constructor(boss, profile, deck = CARDS.map(({ id }) => id)) {
    super(content, { fight: [boss], deck, relics: [], hp: 9000 }, profile);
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

  playsOf(id) {
    const uid = this.battle.hand.find((card) => card.id === id)?.uid;
    return this.actions.filter(({ type, card }) => type === 'playCard' && card === uid);
  }

  /** Blocks everything, unless the boss has forbidden skills. */
  wall() {
    if (this.playsOf('wall').length > 0) this.play('wall');
  }

  /** Every turn goes through a save, since an attempt must survive one. */
  pass({ blocking } = { blocking: true }) {
    if (blocking) this.wall();
    if (this.battle.turn > 60) throw new Error('The fight is going nowhere');
    const events = this.endTurn();
    this.reload();
    return events;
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

  /** Hits it for as long as that hurts it, with a second card in case it has pocketed the first. */
  finish(card = 'smite') {
    while (!this.run.ending) {
      const { uid, hp } = this.enemy;
      const blow = [card, 'maul'].flatMap((id) => this.playsOf(id)).find(({ target }) => target === uid);
      if (blow && !this.has('hidden')) this.act(blow);
      if (!this.run.ending && this.enemy.hp === hp) this.pass();
    }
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
const struckTimes = (times) =>
  keeper('wave-1', (duel) => {
    for (let card = 0; card < 3; card++) duel.play('poke', 'usher');
    duel.advanceTo('break');
    for (let card = 0; card < times; card++) duel.hit('poke');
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

/** Takes blows of one move, blocked or not, and then wins. */
const winFacing = (boss, stage, move, blocking) =>
  at(boss, stage, (duel) => {
    duel.face(move, blocking);
    duel.finish();
  });
/** Plays four cards a turn behind a wall, and never hurts it. */
const windedTimes = (times) =>
  at('organist', 'prelude', (duel) => {
    for (let count = 0; count < times; ) {
      for (const _ of [1, 2, 3]) duel.wall();
      if (duel.pass().some(({ type }) => type === 'wrongFooted')) count++;
    }
  });
/** Plays skills until she bets on it, and then an attack. */
const refutedTimes = (times) =>
  at('mrs-hearsay', 'between-ourselves', (duel) => {
    for (let count = 0; count < times; ) {
      if (duel.enemy.opening) for (const card of ['poke', 'trick', 'poke']) duel.hit(card);
      else for (const _ of [1, 2, 3]) duel.wall();
      if (duel.pass().some(({ type }) => type === 'wrongFooted')) count++;
    }
  });
const widowedTimes = (times, afterwards = () => {}) =>
  at('dowager', 'at-home', (duel) => {
    for (let husband = 0; husband < times; husband++) {
      duel.passUntil(() => duel.battle.enemies.length > 1);
      duel.act(duel.playsOf('smite').find(({ target }) => target !== duel.enemy.uid));
    }
    afterwards(duel);
  });
const bailedTimes = (times, afterwards = () => {}) =>
  at('old-pike', 'ankles', (duel) => {
    for (let bucket = 0; bucket < times; bucket++) {
      duel.passUntil(() => duel.battle.hand.some(({ id }) => id === 'leaky-bucket'));
      duel.play('leaky-bucket');
    }
    afterwards(duel);
  });
const finish = (duel) => duel.finish();
const withGift = (card, script) => (profile) => {
  const deck = CARDS.map(({ id }) => (id === 'taint' ? `gift-${card}` : id));
  const duel = new Duel('keeper', profile, deck);
  script(duel, (target) => {
    duel.play(`gift-${card}`);
    duel.play(card, target);
  });
  return duel;
};
const playedTimes = (card, times) =>
  withGift(card, (duel, playAt) => {
    for (let count = 0; count < times; count++) {
      duel.passUntil(() => duel.playsOf('poke').length > 0);
      playAt(duel.battle.enemies[0].id);
    }
  });
const repaidIn = (stage, isAttacking) =>
  withGift('tit-for-tat', (duel, playAt) => {
    duel.advanceTo(stage);
    duel.passUntil(() => (duel.enemy.intent.type === 'ATTACK') === isAttacking);
    playAt('keeper');
  });
const hoarderHit = (stage, card) => at('hoarder', stage, (duel) => duel.hit(card));

/** For each challenge, by its `bossAchievementId` or else its id: a way to earn it and the ways to just miss it. */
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
  'objection-sustained': { earn: struckTimes(3), miss: { 'it was two cards': struckTimes(2) } },
  'tin-ear': {
    earn: winFacing('organist', 'prelude', 'pedal-note', false),
    miss: { 'a Full Organ took HP': winFacing('organist', 'prelude', 'full-organ', false) },
  },
  'out-of-puff': { earn: windedTimes(4), miss: { 'it was three times': windedTimes(3) } },
  'survived-by': { earn: widowedTimes(0, finish), miss: { 'a husband fell first': widowedTimes(1, finish) } },
  'well-provided-for': { earn: widowedTimes(4), miss: { 'it was three times': widowedTimes(3) } },
  'sink-or-swim': { earn: bailedTimes(0, finish), miss: { 'a bucket was played': bailedTimes(1, finish) } },
  'out-on-bail': { earn: bailedTimes(5), miss: { 'it was four times': bailedTimes(4) } },
  'mind-your-fingers': {
    earn: winFacing('mangle', 'feeding-in', 'wring', true),
    miss: { 'a Wring took HP': winFacing('mangle', 'feeding-in', 'wring', false) },
  },
  'greatly-exaggerated': { earn: refutedTimes(4), miss: { 'it was three times': refutedTimes(3) } },
  'too-polite-to-say': {
    earn: at('new-clothes', 'the-procession', finish),
    miss: {
      'it was laughed at': at('new-clothes', 'the-procession', (duel) => {
        duel.hit('point-and-laugh');
        duel.finish();
      }),
    },
  },
  'mind-the-pile': {
    earn: winFacing('hoarder', 'browsing', 'landslip', true),
    miss: { 'a Landslip took HP': winFacing('hoarder', 'browsing', 'landslip', false) },
  },
  dogged: { earn: playedTimes('stray-dog', 4), miss: { 'it was three times': playedTimes('stray-dog', 3) } },
  'in-kind': { earn: repaidIn('fire', true), miss: { 'he was not attacking': repaidIn('break', false) } },
  'one-born-every-minute': { earn: playedTimes('gotcha', 5), miss: { 'it was four times': playedTimes('gotcha', 4) } },
  breakages: {
    earn: hoarderHit('clearance', 'knife'),
    miss: {
      'the hit was small': hoarderHit('clearance', 'poke'),
      'it came a stage early': hoarderHit('browsing', 'knife'),
    },
  },
};
