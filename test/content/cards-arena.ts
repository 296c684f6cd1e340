import { CARD_TYPES } from '../../engine/content/schemas/primitives.ts';
import { checkAction, legalActions } from '../../engine/index.ts';
import { memoryFrom, tallyOf } from '../../engine/memory/memory.ts';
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
export const BLOW = 20;
const hit = [{ type: 'DAMAGE', value: BLOW }];
const everyTag = [...new Set([...shipped.cards.values()].flatMap(({ tags }) => tags))];

/** The shipped content, with foes, cards and droids that do one plain thing each, so that balancing cannot move them. */
export const live = contentWith({
  enemies: [
    foe('post', []),
    foe('brute', hit),
    foe('watcher', hit, { reactions: [{ tell: 'flurry', note: 'watches', multiplier: 1 }] }),
  ],
  cards: [
    ...CARD_TYPES.map((type) => card(type, type, hit, { cost: 1, upgrade: { cost: 0 } })),
    card('wait', 'SKILL', [], { upgrade: { cost: 1 } }),
    card('poke', 'ATTACK', hit, { tags: ['blade'] }),
    card('club', 'ATTACK', hit),
    card('feint', 'SKILL', hit),
    card('duck', 'SKILL', [{ type: 'BLOCK', value: BLOW }]),
    card('salve', 'SKILL', [{ type: 'HEAL', value: BLOW }]),
    card('hex', 'SKILL', [{ type: 'STATUS', status: 'blind', value: BLOW, target: 'target' }]),
    card('burn', 'SKILL', [{ type: 'CHOOSE', verb: 'exhaust' }]),
    card('toss', 'SKILL', [{ type: 'CHOOSE', verb: 'discard' }]),
    card('dig', 'SKILL', [{ type: 'DRAW', value: 1 }]),
    card('build', 'SKILL', [{ type: 'DEPLOY', droid: 'idler' }]),
    card('fib', 'SKILL', [], { recordedAs: 'ATTACK' }),
    card('taunt', 'SKILL', [{ type: 'DARE' }]),
    card('wreck', 'SKILL', [{ type: 'SCRAP' }]),
  ],
  statuses: [
    { id: 'saving', name: 'Saving', kind: 'trait', modifiers: { keepsEnergy: true } },
    { id: 'hoarding', name: 'Hoarding', kind: 'trait', modifiers: { keepsBlock: true, keepsHand: true } },
    { id: 'hexed', name: 'Hexed', kind: 'debuff' },
  ],
  potions: [{ id: 'water', name: 'Water', effects: [{ type: 'DRAW', value: 0 }] }],
  droids: [
    {
      id: 'idler',
      name: 'Idler',
      hp: 50,
      maxRange: 1,
      tasks: [{ type: 'support', priority: 1, if: { of: 'enemies' }, effects: [] }],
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

// The card named after each type fits any filter for that type.
for (const type of CARD_TYPES) {
  for (const table of [live.cards, live.upgradedCards]) table.set(type, { ...table.get(type), tags: everyTag });
}

/** Some content with these entries of one kind in place of its own. */
export const swapped = (content, kind, ...entries) => ({
  ...content,
  [kind]: new Map([...content[kind], ...entries.map((entry) => [entry.id, entry])]),
});

export const inert = (passive) => ({ ...passive, modifiers: {}, triggers: [] });
const idle = ({ id, name, hp, maxRange, aim }) => ({ id, name, hp, maxRange, aim, tasks: [] });

/** The same, where no shipped status or droid does anything, so that an effect has only its own result. */
export const plain = swapped(
  swapped(live, 'statuses', ...[...shipped.statuses.values()].map(inert)),
  'droids',
  ...[...shipped.droids.values()].map(idle),
);

const firstState = new Game({ fight: ['post'], deck: Array(12).fill('wait'), hp: 500, relics: [] }, plain).state;
const everyCard = [...shipped.cards.values()].filter(({ rarity }) => rarity).map(({ id }) => id);
const rules = { ...firstState.rules, pools: { ...firstState.rules.pools, cards: everyCard } };

/** A battle whose state a test may set by hand. `target` is the foe that cards are aimed at. */
export class Arena {
  events = [];
  /** Which option to take when an effect offers several. */
  option = 0;

  constructor({ foes = ['post'], relics = [], content = plain } = {}, original = undefined) {
    if (original) Object.assign(this, original);
    else {
      this.content = content;
      this.state = { ...firstState, rules, relics, hp: 150, gold: 0 };
      this.open(foes);
    }
    this.state = { ...this.state, encounter: structuredClone(this.state.encounter) };
  }

  copy(content = this.content) {
    return new Arena({}, { ...this, content, events: [] });
  }

  open(foes) {
    const draft = { content: this.content, run: { ...this.state }, events: [] };
    applyRoomResult(draft, openBattle(draft, { encounter: 'practice', tier: 'normal', enemies: foes }));
    this.state = draft.run;
    this.events.push(...draft.events);
    this.board.leanings = [{ tell: 'flurry', turns: 99, weight: 99 }];
    this.target = this.board.enemies[Math.min(1, foes.length - 1)]?.uid;
  }

  /** Returns the events of this action alone. A refused one throws. */
  act(action) {
    return Game.prototype.act.call(this, action);
  }

  get board() {
    return this.state.encounter ?? this.state.ending.battle;
  }

  get foe() {
    return this.board.enemies.find(({ uid }) => uid === this.target);
  }

  make(id, more = {}) {
    return { uid: this.board.nextUid++, id, upgraded: false, ...more };
  }

  /** Puts a new card in the hand, and returns it. */
  deal(id, more = {}) {
    const dealt = this.make(id, more);
    this.board.hand.push(dealt);
    return dealt;
  }

  /** The action that plays a card or drinks a potion, aimed if it takes a target. */
  aimed(action) {
    const isBare = checkAction(this.content, this.state, action)?.code !== 'bad-target';
    return isBare ? action : { ...action, target: this.target };
  }

  play({ uid }) {
    return this.act(this.aimed({ type: 'playCard', card: uid }));
  }

  playNew(id, more = {}) {
    return this.play(this.deal(id, more));
  }

  endTurn() {
    return this.act({ type: 'endTurn' });
  }

  /** Answers questions with the first card on offer, until none is left or `isLast` says so. */
  answer(isLast = () => false) {
    const events = [];
    while (this.board.choice && !this.state.ending && !isLast(this.board.choice)) {
      const answers = legalActions(this.content, this.state);
      const place = this.board.choice.options ? Math.min(this.option, answers.length - 1) : 0;
      events.push(...this.act(answers[place]));
    }
    return events;
  }

  addDroid(id, state = 'IDLE', hp = 10) {
    this.board.droids.push({ uid: this.board.nextUid++, id, hp, maxHp: this.content.droids.get(id).hp, state });
  }

  /** Sets fields of the enemies' memory, and tallies of this turn. */
  remember(fields, tallies = {}) {
    const { memory } = this.board;
    this.board.memory = memoryFrom(TELLS, { ...memory.snapshot, ...fields }, { ...tallyOf(TELLS, memory), ...tallies });
  }

  /** Sets things so that a tell shows or does not, both now and once the turn has ended. */
  show(tell, isShown = true) {
    const { counters, threshold, outweighs } = TELLS.get(tell);
    const value = isShown ? threshold * (outweighs ? 3 : 1) : 0;
    for (const { field, thisTurn, lifetime } of counters) {
      this.remember({ [field]: value }, lifetime === 'turn' ? { [thisTurn ?? field]: value } : {});
    }
    if (outweighs) this.remember({ [outweighs.counter.field]: threshold - 1 });
    if (tell === 'faltering') this.board.player.hp = isShown ? 150 : 450;
  }
}
