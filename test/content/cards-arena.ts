import { createSnapshot } from '../../engine/index.ts';
import { memoryFrom, tallyOf } from '../../engine/memory/memory.ts';
import { tellsOf } from '../../engine/memory/tells.ts';
import { openBattle } from '../../engine/rooms/battle-room.ts';
import { applyRoomResult } from '../../engine/rooms/flow.ts';
import { contentWith, Game, shipped, TELLS } from '../support/game.ts';

const foe = (id, effects, more = {}) => ({
  id,
  name: id,
  hp: 1000,
  moves: [{ id: 'move', name: 'Move', effects }],
  ai: { type: 'cycle', cycle: ['move'] },
  ...more,
});
const card = (id, type, effects = [], more = {}) => ({ id, name: id, type, cost: 0, effects, ...more });
const hit = [{ type: 'DAMAGE', value: 20 }];

/** Foes, cards and droids that do one plain thing each, so that balancing cannot move them. */
export const arena = contentWith({
  enemies: [
    foe('post', []),
    foe('brute', hit),
    foe('weakling', [], { hp: 1 }),
    foe('watcher', hit, { reactions: [{ tell: 'flurry', note: 'watches', multiplier: 1 }] }),
  ],
  cards: [
    card('wait', 'SKILL', [], { upgrade: { cost: 1 } }),
    card('poke', 'ATTACK', [{ type: 'DAMAGE', value: 20 }], { tags: ['blade'] }),
    card('club', 'ATTACK', hit),
    card('feint', 'SKILL', hit),
    card('duck', 'SKILL', [{ type: 'BLOCK', value: 20 }]),
    card('salve', 'SKILL', [{ type: 'HEAL', value: 20 }]),
    card('burn', 'SKILL', [], { exhaust: true }),
    card('dig', 'SKILL', [{ type: 'DRAW', value: 1 }]),
    card('build', 'SKILL', [{ type: 'DEPLOY', droid: 'idler' }]),
    card('wreck', 'SKILL', [{ type: 'SCRAP' }]),
  ],
  statuses: [{ id: 'wrong-footed', name: 'Wrong-footed', kind: 'trait' }],
  potions: [{ id: 'water', name: 'Water', effects: [{ type: 'DRAW', value: 0 }] }],
  droids: [
    {
      id: 'idler',
      name: 'Idler',
      hp: 50,
      maxRange: 1,
      tasks: [{ type: 'support', priority: 1, if: { of: 'turn' }, effects: [] }],
    },
    {
      id: 'gunner',
      name: 'Gunner',
      hp: 50,
      maxRange: 1,
      tasks: [{ type: 'combat', priority: 1, high: hit, low: hit }],
    },
  ],
});

const tells = Object.fromEntries([...TELLS].map(([id, { threshold }]) => [id, threshold]));

/** A memory in which every tell shows. */
export const EVERY_HABIT = {
  ...createSnapshot(TELLS),
  attackCardsPlayed: 9,
  skillCardsPlayed: 3,
  consecutiveTurnsWithoutBlock: 3,
  cardsPlayedLastTurn: tells.flurry,
  damageDealtLastTurn: tells.burst,
  healingLastTurn: tells.mending,
  cardsDrawnLastTurn: tells.digging,
  energyUnusedLastTurn: tells.hesitant,
  consecutiveAttacks: tells.predictable,
  debuffsApplied: tells.hexer,
  largestHit: tells.heavyHitter,
  consecutiveTurnsAtLowHp: tells.faltering,
  droidDamageLastTurn: tells.delegating,
  defenceLastTurn: tells.entrenched,
  statusDamageLastTurn: tells.underhand,
};

/** A battle whose state a test may set by hand. */
export class Arena extends Game {
  constructor({ foes = ['post'], relics = [], potions = [] } = {}) {
    super({ fight: ['post'], deck: Array(30).fill('wait'), hp: 500 }, arena);
    const draft = { content: arena, run: { ...this.state, relics, potions, hp: 150 }, events: [] };
    applyRoomResult(draft, openBattle(draft, { encounter: 'practice', tier: 'normal', enemies: foes }));
    this.state = structuredClone(draft.run);
    this.events = draft.events;
  }

  get board() {
    return this.state.encounter;
  }

  /** Puts a new card in the hand, and returns it. */
  deal(id, upgraded = false) {
    const dealt = { uid: this.board.nextUid++, id, upgraded };
    this.board.hand.push(dealt);
    return dealt;
  }

  playNew(id, place = 0) {
    this.deal(id);
    return this.play(id, place);
  }

  addDroid(id, state = 'IDLE', hp = 10) {
    this.board.droids.push({ uid: this.board.nextUid++, id, hp, maxHp: arena.droids.get(id).hp, state });
  }

  /** Sets things so that every tell shows now, and still will once the turn has ended. */
  showEveryHabit() {
    const turn = {
      cards: tells.flurry,
      damage: tells.burst,
      healing: tells.mending,
      drawn: tells.digging,
      droidDamage: tells.delegating,
      defence: tells.entrenched,
      statusDamage: tells.underhand,
    };
    this.board.memory = memoryFrom(tellsOf(arena), EVERY_HABIT, {
      ...tallyOf(tellsOf(arena), this.board.memory),
      ...turn,
    });
    this.board.energy = Math.max(this.board.energy, tells.hesitant);
    this.board.player.hp = Math.floor(this.state.maxHp * shipped.tuning.lowHp) - 1;
  }

  /** Answers every choice with the first card on offer. */
  choose() {
    const events = [];
    while (this.board?.choice) {
      const pile = this.board.choice.verb === 'recall' ? this.board.discard : this.board.hand;
      events.push(
        { type: 'chose', verb: this.board.choice.verb },
        ...this.act({ type: 'pickCard', card: pile[0].uid }),
      );
    }
    return events;
  }
}

/** Two battles between which every condition and every scaling amount on a card differs. Aim at the second foe. */
export const SCENES = {
  'a quiet first turn': (options) => {
    const game = new Arena({ foes: ['post', 'post'], ...options });
    game.board.energy = 9;
    game.board.discard.push(game.board.draw.pop());
    return game;
  },
  'the thick of a fight': (options) => {
    const game = new Arena({ foes: ['post', 'watcher', 'brute'], ...options });
    game.showEveryHabit();
    game.endTurn();
    game.state = structuredClone(game.state);
    game.showEveryHabit();
    game.addDroid('idler');
    game.addDroid('idler');
    const { board } = game;
    Object.assign(board, { energy: 5, bladesThisTurn: 2 });
    const statuses = (stacks) => Object.entries(stacks).map(([id, count]) => ({ id, stacks: count }));
    Object.assign(board.player, { block: 6, armour: 4, statuses: statuses({ spikes: 3, poison: 2 }) });
    Object.assign(board.enemies[1], {
      hp: 400,
      block: 2,
      armour: 3,
      statuses: statuses({ bleed: 2, blind: 1, 'wrong-footed': 1 }),
    });
    return game;
  },
};
