import { readFileSync } from 'node:fs';
import { buildContent, CONTENT_SCHEMAS, legalActions, reduce, tellsOf } from '../../engine/index.ts';
import { Game } from '../support/game.ts';

// The engine's tests run on content of their own, so that balancing the game never changes what they prove.

export const damage = (value, more = {}) => ({ type: 'DAMAGE', value, ...more });
export const block = (value, more = {}) => ({ type: 'BLOCK', value, ...more });
export const give = (status, value, target = 'target') => ({ type: 'STATUS', status, value, target });

/** A free card, so that a test can play as many as it needs. */
export const card = (id, type, effects, more = {}) => ({ id, name: id, type, cost: 0, effects, ...more });
export const attack = (id, ...effects) => card(id, 'ATTACK', effects);
export const skill = (id, ...effects) => card(id, 'SKILL', effects);
export const move = (id, ...effects) => ({ id, name: id, effects });
export const status = (id, more) => ({ id, name: id, kind: 'buff', ...more });
export const relic = (id, more) => ({ id, name: id, ...more });
export const on = (event, effects, more = {}) => ({ triggers: [{ on: event, effects, ...more }] });

/** An enemy that repeats one move. */
export const enemy = (id, effects, more = {}) => ({
  id,
  name: id,
  hp: 100,
  moves: [move('usual', ...effects)],
  ai: { type: 'cycle', cycle: ['usual'] },
  ...more,
});

export const droid = (id, more = {}) => ({
  id,
  name: id,
  hp: 10,
  maxRange: 2,
  tasks: [{ type: 'combat', priority: 1, high: [damage(3)], low: [damage(2)] }],
  ...more,
});

export const dungeon = (id, script) => ({ id, name: id, motto: '', colour: 'grey', ground: '_', ceiling: '-', script });
export const event = (id, choices, more = {}) => ({ id, name: id, text: '', choices, ...more });
export const choice = (changes, more = {}) => ({ label: 'Go on', outcomes: [{ text: 'Done.', changes }], ...more });

const byRarity = (common, uncommon, rare) => ({ common, uncommon, rare });
const ofEachRarity = (count, make) =>
  ['common', 'uncommon', 'rare'].flatMap((rarity) =>
    Array.from({ length: count }, (_, index) => make(`${rarity}-${index}`, rarity)),
  );

export const TUNING = {
  id: 'tuning',
  energy: 3,
  draw: 5,
  potionSlots: 3,
  escalation: { turn: 12, bossTurn: 20, status: 'strength', stacks: 1 },
  tells: {
    flurry: 4,
    burst: 20,
    mending: 2,
    digging: 2,
    hesitant: 1,
    predictable: 3,
    hexer: 3,
    heavyHitter: 15,
    faltering: 2,
  },
  lowHp: 0.4,
  easyFights: 3,
  roomWeights: { COMBAT: 44, ELITE: 14, EVENT: 22, SHOP: 8, REST: 12 },
  rarityWeights: byRarity(60, 37, 3),
  relicWeights: byRarity(50, 35, 15),
  gold: { normal: [10, 20], elite: [25, 35], boss: [95, 105], treasure: [20, 40] },
  cardChoices: 3,
  potionChance: 0,
  restHealing: 0.3,
  shop: {
    cards: 5,
    relics: 2,
    potions: 2,
    cardPrices: byRarity(50, 75, 150),
    relicPrices: byRarity(130, 180, 240),
    potionPrices: byRarity(35, 50, 75),
    priceSpread: 0.1,
    removalPrice: 60,
    removalPriceStep: 20,
  },
};

const FIRST_RELEASE = JSON.parse(readFileSync('src/saves/migrations/format-1-content.json', 'utf8'));

const BASE = {
  tuning: [TUNING],
  tells: FIRST_RELEASE.tells,
  cards: [
    card('strike', 'ATTACK', [damage(6)], { cost: 1, upgrade: { effects: [damage(9)] } }),
    card('guard', 'SKILL', [block(5)], { cost: 1 }),
    attack('jab', damage(1)),
    attack('smite', damage(999, { target: 'allFoes' })),
    skill('wait'),
    card('deploy', 'POWER', [{ type: 'DEPLOY', droid: 'sentry' }]),
    ...ofEachRarity(4, (id, rarity) => card(id, 'SKILL', [], { rarity })),
  ],
  statuses: [
    status('strength', { name: 'Strength', signed: true, modifiers: { damageBonus: 1 } }),
    status('weak', { name: 'Weak', kind: 'debuff', fades: 'turnEnd', modifiers: { damageDealt: 0.75 } }),
    status('vulnerable', { name: 'Vulnerable', kind: 'debuff', fades: 'turnStart', modifiers: { damageTaken: 1.5 } }),
    status('poison', {
      kind: 'debuff',
      fades: 'turnStart',
      ...on('turnStart', [{ type: 'LOSE_HP', value: { per: 'stacks' } }]),
    }),
    status('spikes', on('attacked', [damage({ per: 'stacks' })])),
    status('blind', { kind: 'debuff', fades: 'decision', modifiers: { blind: true } }),
    status('hidden', { kind: 'trait', fades: 'turnStart', modifiers: { hidden: true } }),
  ],
  droids: [droid('sentry')],
  relics: [
    ...ofEachRarity(2, (id, rarity) => relic(id, { rarity })),
    ...['crown', 'orb', 'sceptre', 'throne'].map((id) => relic(id, { rarity: 'boss' })),
  ],
  potions: ofEachRarity(1, (id, rarity) => ({ id, name: id, rarity, effects: [block(5)] })),
  enemies: [
    enemy('dummy', []),
    enemy('brute', [damage(10)]),
    enemy('imp', [], { tier: 'minion', hp: 5 }),
    {
      id: 'acolyte',
      name: 'Acolyte',
      hp: 55,
      attack: 7,
      armour: 1,
      ai: { type: 'armourScaling', armourGain: 4, digInStrength: 4 },
    },
    { id: 'knight', name: 'Knight', hp: 72, attack: 10, armour: 5, ai: { type: 'enrage', armourGain: 4 } },
  ],
  encounters: ['easy', 'normal', 'elite', 'boss'].flatMap((pool) =>
    [1, 2, 3].map((number) => ({ id: `${pool}-${number}`, dungeon: 'cellar', pool, enemies: ['brute'] })),
  ),
  events: [event('nothing', [choice([])])],
  dungeons: [dungeon('cellar')],
  modes: [{ id: 'standard', hp: 70, gold: 50, deck: ['smite', 'strike', 'guard'], dungeons: ['cellar', 'cellar'] }],
};

const parse = (entries) =>
  Object.entries(CONTENT_SCHEMAS).map(([kind, schema]) => [kind, schema.array().parse(entries[kind] ?? [])]);
const PARSED_BASE = Object.fromEntries(parse(BASE));

/** Everything passes the real schemas, so whatever a test adds is something that a pack could. */
export function testContent(extra = {}) {
  return buildContent(Object.fromEntries(parse(extra).map(([kind, more]) => [kind, [...PARSED_BASE[kind], ...more]])));
}

export const TELLS = tellsOf(testContent());

/** A practice battle. A deck of up to five cards is all in the hand on every turn. */
export function battle(deck, fight = ['dummy'], extra = {}, setup = {}) {
  return new Game({ deck, fight, ...setup }, testContent(extra));
}

/** A run whose floors are these rooms and then a boss. `state` overrides how it starts. */
export function runThrough(floors, extra = {}, state = {}, seed = 'test') {
  const script = [...floors, 'FINAL'].map((floor) => (typeof floor === 'string' ? { roomType: floor } : floor));
  const game = new Game({ seed }, testContent({ ...extra, dungeons: [dungeon('cellar', script)] }));
  game.state = { ...game.state, ...state };
  return game;
}

export const legal = (game) => legalActions(game.content, game.state);
export const battleContextOf = ({ content, state }) => ({
  content,
  run: state,
  battle: state.encounter ?? state.ending.battle,
});
export const ofType = (events, wanted) => events.filter(({ type }) => type === wanted);
export const times = (count, item) => Array(count).fill(item);
export const refusal = (game, action) => reduce(game.content, game.state, action).rejection;
export const foe = (game, place = 0) => game.battle.enemies[place];
export const held = (game, id) => game.battle.hand.find((it) => it.id === id).uid;

export function enterNext(game) {
  game.act(legal(game)[0]);
  return game;
}

export function playTurn(game, ...ids) {
  for (const id of ids) game.play(id);
  return game.endTurn();
}

export function deepFreeze(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}

export const throughJson = (value) => JSON.parse(JSON.stringify(value));
