import { describe, expect, test } from 'vitest';
import { startBattle } from '../../engine/battle/setup.ts';
import { imaginedRun } from '../../engine/bots/imagined-run.ts';
import { rebuild } from '../../engine/bots/rebuild.ts';
import { createBot, Dice, deriveStream, legalActions, tellsOf, viewOf } from '../../engine/index.ts';
import { playRun } from '../../src/simulate/play-run.ts';
import { Game, shipped } from '../support/game.ts';
import { contentOffering } from './support.ts';

// None of this is shipped content, so the bots can know it only by its definitions.
const card = (id, type, cost, ...effects) => ({ id, name: id, type, cost, effects });
const damage = (value, more) => ({ type: 'DAMAGE', value, ...more });
const enemy = (id, hp, hit, reactions = []) => ({
  id,
  name: id,
  hp,
  moves: [{ id: 'hit', name: 'Hit', effects: [damage(hit)] }],
  ai: { type: 'cycle', cycle: ['hit'] },
  reactions,
});
const choice = (label, ...changes) => ({ label, outcomes: [{ text: '', changes }] });

const content = contentOffering({
  cards: [
    card('jab', 'ATTACK', 1, damage(6)),
    card('poke', 'ATTACK', 0, damage(2)),
    { ...card('opener', 'ATTACK', 0, damage(1)), opener: true, exhaust: true },
    card('smash', 'ATTACK', 1, damage(40)),
    card('dud', 'ATTACK', 3, damage(1)),
    card('wall', 'SKILL', 1, { type: 'BLOCK', value: 10 }),
    card('expose', 'SKILL', 1, { type: 'STATUS', status: 'vulnerable', value: 1, target: 'target' }),
    card('patter', 'ATTACK', 1, damage(2, { hits: 5 })),
    card('thump', 'ATTACK', 1, damage(12)),
    { ...card('anvil', 'ATTACK', 5, damage(70)), retain: true },
    { ...card('fib', 'ATTACK', 1, damage(5)), recordedAs: 'SKILL' },
    card('turret', 'POWER', 0, { type: 'DEPLOY', droid: 'sentry' }),
    card('might', 'POWER', 0, { type: 'STATUS', status: 'strength', value: 4, target: 'self' }),
  ],
  potions: [{ id: 'bomb', name: 'Bomb', effects: [damage(20)] }],
  relics: [
    { id: 'boon', name: 'Boon', modifiers: { energy: 1 } },
    { id: 'jar', name: 'Jar', modifiers: { keepsEnergy: true } },
    { id: 'bane', name: 'Bane', modifiers: { damageTaken: 2 } },
  ],
  enemies: [
    enemy('frail', 18, 30),
    enemy('brute', 200, 20),
    enemy('fusspot', 200, 1, [{ tell: 'flurry', note: 'frets', multiplier: 2, opening: { type: 'block' } }]),
    enemy('showman', 200, 16, [
      { tell: 'flurry', note: 'shows off', extra: [damage(5)], opening: { type: 'damage', value: 20 } },
    ]),
    enemy('pedant', 200, 10, [{ tell: 'predictable', note: 'pounces', multiplier: 4 }]),
    { ...enemy('broom', 300, 0), moves: [{ id: 'hit', name: 'Sweep', effects: [damage(15, { sweep: true })] }] },
    enemy('watcher', 200, 10, [{ tell: 'flurry', note: 'lashes out', multiplier: 4 }]),
  ],
  events: [
    {
      id: 'fork',
      name: 'Fork',
      text: '',
      choices: [
        choice('Pay', { type: 'GOLD', value: -40 }),
        choice('Bleed', { type: 'HP', value: -8 }, { type: 'RELIC' }),
        choice('Go'),
      ],
    },
  ],
});

const ask = (name, state, options, rules = content) =>
  createBot(rules, name, 'ask', options)(viewOf(rules, state), legalActions(rules, state));

/** The ids of the cards that a bot plays in the first turn. */
function firstTurn(name, game, options) {
  const bot = createBot(game.content, name, 'turn', options);
  const played = [];
  while (!game.state.ending && game.battle.turn === 1) {
    const events = game.act(bot(game.view, legalActions(game.content, game.state)));
    for (const event of events) if (event.type === 'cardPlayed') played.push(event.card.id);
  }
  return played;
}

const fight = (enemies, deck, hp) => new Game({ fight: enemies, relics: [], deck, hp }, content);
const inRoom = (encounter, run = {}, deck = undefined) => ({
  ...new Game({ deck }, content).state,
  encounter,
  ...run,
});
const reward = (cards, relics = []) => ({ kind: 'reward', gains: [], cards, relics, potion: null });

describe('the planner in battle', () => {
  test('finds the one order of cards that kills', () => {
    const game = fight(['frail'], ['wall', 'jab', 'wall', 'jab', 'expose']);
    expect(firstTurn('planner', game)).toEqual(['expose', 'jab', 'jab']);
    expect(game.view.screen).toBe('victory');
  });

  test('kills the enemy that it can, wherever it stands', () => {
    const game = fight(['brute', 'frail'], ['jab', 'jab', 'jab']);
    firstTurn('planner', game);
    expect(game.battle.enemies.map(({ id }) => id)).toEqual(['brute']);
  });

  test('blocks a blow that would kill it', () => {
    const game = fight(['brute'], ['smash', 'smash', 'smash', 'wall', 'wall'], 5);
    expect(firstTurn('planner', game).toSorted()).toEqual(['smash', 'wall', 'wall']);
  });

  test('drinks a potion to live, and otherwise keeps it', () => {
    const drinks = (enemies, hp) => ask('planner', { ...fight(enemies, ['dud'], hp).state, potions: ['bomb'] }).type;
    expect(drinks(['frail'], 10)).toBe('usePotion');
    expect(drinks(['watcher'], 70)).not.toBe('usePotion');
  });

  test('stops short of a tell that is watched, unless told to ignore tells', () => {
    const pokes = Array(5).fill('poke');
    expect(firstTurn('planner', fight(['watcher'], pokes))).toHaveLength(tellsOf(content).get('flurry').threshold - 1);
    expect(firstTurn('planner', fight(['brute'], pokes))).toHaveLength(5);
    expect(firstTurn('planner', fight(['watcher'], pokes), { ignoreTells: true })).toHaveLength(5);
    expect(firstTurn('greedy', fight(['watcher'], pokes))).toHaveLength(5);
  });

  test('breaks a run of attacks with a card that passes as a skill', () => {
    const played = (foe) => firstTurn('planner', fight([foe], ['jab', 'jab', 'jab', 'jab', 'fib'])).toSorted();
    expect(played('pedant')).toEqual(['fib', 'jab', 'jab']);
    expect(played('brute')).toEqual(['jab', 'jab', 'jab']);
  });

  test('times its cards so that a droid has ducked when the sweep comes', () => {
    const droidsLeft = (name) => {
      const game = fight(['broom'], ['turret', ...Array(4).fill('poke')]);
      expect(firstTurn(name, game)).toContain('turret');
      return game.battle.droids.filter(({ hp }) => hp > 0).length;
    };
    expect(droidsLeft('planner')).toBe(1);
    expect(droidsLeft('greedy')).toBe(0);
  });

  test('saves energy for a card that one turn cannot pay for', () => {
    const played = (first) => {
      const deck = [first, ...Array(4).fill('jab')];
      return firstTurn('planner', new Game({ fight: ['brute'], deck, relics: ['jar'] }, content));
    };
    expect(played('anvil').length).toBeLessThan(2);
    expect(played('thump').length).toBeGreaterThanOrEqual(2);
  });

  test('provokes a reaction on purpose only when its cards can meet the opening', () => {
    const played = (rest, options) => {
      const game = fight(['showman'], [...Array(4).fill('opener'), ...Array(10).fill(rest)]);
      return firstTurn('planner', game, options).filter((id) => id === 'opener').length;
    };
    const flurry = tellsOf(content).get('flurry').threshold;
    expect(played('thump')).toBeGreaterThanOrEqual(flurry);
    expect(played('thump', { neverBait: true })).toBeLessThan(flurry);
    expect(played('dud')).toBeLessThan(flurry);
  });

  test('goes for an opening that is showing, unless it never baits', () => {
    const wrongFoots = (options) => {
      const game = fight(['fusspot'], [...Array(5).fill('opener'), ...Array(4).fill('thump'), 'wall']);
      for (const { uid } of game.battle.hand)
        game.act({ type: 'playCard', card: uid, target: game.battle.enemies[0].uid });
      game.act({ type: 'endTurn' });
      const bot = createBot(content, 'planner', 'opening', options);
      while (game.battle.turn === 2) game.act(bot(game.view, legalActions(content, game.state)));
      return game.events.some(({ type }) => type === 'wrongFooted');
    };
    expect(wrongFoots({})).toBe(true);
    expect(wrongFoots({ neverBait: true })).toBe(false);
  });

  test('rebuilds a state that looks just like the one that it was shown', () => {
    const { state } = new Game();
    let checked = 0;
    playRun(shipped, state, createBot(shipped, 'greedy', 'rebuild'), ({ view }) => {
      if (!view.battle || view.battle.choice) return;
      const run = rebuild(
        shipped,
        imaginedRun(shipped, state, view),
        view.battle,
        new Dice(deriveStream('rebuild', '')),
      );
      expect(viewOf(shipped, run).battle).toEqual(view.battle);
      checked++;
    });
    expect(checked).toBeGreaterThan(50);
  });
});

test('greedy blocks what is coming and no more', () => {
  // It spars with the mode's deck, which sets what it thinks spare Block is worth.
  const deck = [...Array(4).fill('strike'), ...Array(4).fill('guard'), 'crack', 'deploy-droid'];
  const plain = { ...content, modes: new Map([['standard', { ...content.modes.get('standard'), deck }]]) };
  const game = new Game({ fight: ['watcher'], deck: ['wall', 'wall', 'wall', 'jab', 'jab'], relics: [] }, plain);
  expect(firstTurn('greedy', game)).toEqual(['wall', 'jab', 'jab']);
});

describe.each(['greedy', 'planner'])('%s between battles', (name) => {
  test('takes the best card, and no card sooner than a bad one', () => {
    expect(ask(name, inRoom(reward(['dud', 'smash', 'jab'])))).toEqual({ type: 'takeCard', index: 1 });
    expect(ask(name, inRoom(reward(['dud'])))).toEqual({ type: 'leave' });
  });

  test('tells a good relic from a bad one', () => {
    expect(ask(name, inRoom(reward([], ['bane', 'boon'])))).toEqual({ type: 'takeRelic', index: 1 });
    expect(ask(name, inRoom(reward([], ['bane'])))).toEqual({ type: 'leave' });
  });

  test('pays to remove its worst card', () => {
    const shop = inRoom({ kind: 'shop', items: [], removalUsed: false }, { gold: 300 }, [
      'thump',
      'dud',
      'wall',
      'thump',
      'thump',
      'wall',
      'thump',
    ]);
    expect(ask(name, shop)).toEqual({ type: 'removeCard', card: 2 });
  });

  test('rests when hurt, and otherwise upgrades', () => {
    expect(ask(name, inRoom({ kind: 'rest' }, { hp: 10 })).type).toBe('rest');
    expect(ask(name, inRoom({ kind: 'rest' })).type).toBe('upgradeCard');
  });

  test('trades HP for a relic only while it has HP to spare', () => {
    const event = { kind: 'chance', event: 'fork', result: null };
    expect(ask(name, inRoom(event))).toEqual({ type: 'choose', index: 1 });
    expect(ask(name, inRoom(event, { hp: 8 }))).toEqual({ type: 'choose', index: 2 });
  });
});

const status = (id, value, target = 'self') => ({ type: 'STATUS', status: id, value, target });
const everyTurn = (...effects) => [{ on: 'turnStart', effects }];
const atAll = (value) => damage(value, { target: 'allFoes' });
const gift = (id, amount) => ({ type: 'ADD_CARD', card: id, value: amount, pile: 'hand' });

// Each pair is made of the same parts: the first is far too strong, and the second is worse than nothing.
const PAIRS = {
  'a status that it spends': [100, 1].map((total) => [
    status('chi', 5),
    damage({ per: 'ownStatus', status: 'chi', times: total / 5 }),
  ]),
  'a power with a trigger': [[status('storm', 1)], [status('drizzle', 1)]],
  'a power with a modifier': [[status('strength', 12)], [status('strength', -2)]],
  'a debuff': [[status('poison', 30, 'target')], [status('poison', 3)]],
  'a droid': [[{ type: 'DEPLOY', droid: 'cannon' }], [{ type: 'DEPLOY', droid: 'toy' }]],
  'cards that it makes': [[gift('smash', 3)], [gift('dud', 3)]],
  'a choice of effects': [60, 1].map((value) => [
    { type: 'ONE_OF', options: [[{ type: 'BLOCK', value: 1 }], [atAll(value)]] },
  ]),
};
const RELICS = {
  'a trigger': [
    { triggers: everyTurn(atAll(20)) },
    { triggers: everyTurn({ type: 'LOSE_HP', value: 3, target: 'self' }) },
  ],
  'a head start': ['cannon', 'toy'].map((droid) => ({
    triggers: [
      {
        on: 'battleStart',
        effects: [
          { type: 'DEPLOY', droid },
          { type: 'LOSE_HP', value: 9, target: 'self' },
        ],
      },
    ],
  })),
  'a prize for winning': [
    { type: 'HEAL', value: 20 },
    { type: 'LOSE_HP', value: 9, target: 'self' },
  ].map((effect) => ({
    triggers: [{ on: 'battleWon', effects: [effect] }],
  })),
  'shop prices': [{ modifiers: { shopPrices: 0.1 } }, { modifiers: { shopPrices: 3 } }],
};
const idOf = (parts, side) => `${side ? 'weak' : 'strong'}-${parts.replaceAll(' ', '-')}`;
const entriesOf = (pairs, make) =>
  Object.entries(pairs).flatMap(([parts, pair]) => pair.map((it, side) => make(idOf(parts, side), it)));
const sentry = shipped.droids.get('sentry');

const lopsided = contentOffering({
  statuses: [
    { id: 'chi', name: 'Chi', kind: 'buff', fades: 'turnEnd', fadesWhole: true },
    { id: 'storm', name: 'Storm', kind: 'buff', triggers: everyTurn(atAll(30)) },
    { id: 'drizzle', name: 'Drizzle', kind: 'buff', triggers: [{ on: 'droidDied', effects: [atAll(1)] }] },
  ],
  droids: [40, 0].map((value) => ({
    ...sentry,
    id: value ? 'cannon' : 'toy',
    tasks: [{ type: 'combat', priority: 1, high: [damage(value)], low: [damage(value)] }],
  })),
  cards: [
    card('smash', 'ATTACK', 0, damage(40)),
    card('dud', 'ATTACK', 3, damage(1)),
    card('fair', 'ATTACK', 1, damage(11)),
    ...entriesOf(PAIRS, (id, effects) => ({ ...card(id, 'SKILL', 1, ...effects), name: 'Card' })),
  ],
  relics: entriesOf(RELICS, (id, relic) => ({ id, name: 'Relic', ...relic })),
  potions: [
    { id: 'tempest', name: 'Tempest', effects: [status('storm', 1)] },
    { id: 'water', name: 'Water', effects: [status('drizzle', 1)] },
  ],
});

describe.each(['greedy', 'planner'])('%s judges by playing', (name) => {
  const { state } = new Game({}, lopsided);
  const offer = (encounter, run) => ask(name, { ...state, encounter, ...run }, {}, lopsided);

  test.each(Object.keys(PAIRS))('a card made of %s', (parts) => {
    const [strong, weak] = [idOf(parts, 0), idOf(parts, 1)];
    expect(offer(reward([weak, 'fair', strong]))).toEqual({ type: 'takeCard', index: 2 });
    expect(offer(reward([weak]))).toEqual({ type: 'leave' });
  });

  test.each(Object.keys(RELICS))('a relic made of %s', (parts) => {
    const [strong, weak] = [idOf(parts, 0), idOf(parts, 1)];
    expect(offer(reward([], [weak, strong]))).toEqual({ type: 'takeRelic', index: 1 });
    expect(offer(reward([], [weak]))).toEqual({ type: 'leave' });
  });

  test('a potion', () => {
    const shop = (...ids) => ({
      kind: 'shop',
      items: ids.map((id) => ({ kind: 'potion', id, listPrice: 50, sold: false })),
      removalUsed: true,
      forgerUsed: true,
    });
    expect(offer(shop('water', 'tempest'), { gold: 50 })).toEqual({ type: 'buy', index: 1 });
    expect(offer(shop('water'), { gold: 50 })).toEqual({ type: 'leave' });
  });

  test('the answer to a question in battle', () => {
    const game = new Game({ fight: ['dark-acolyte'], deck: [idOf('a choice of effects', 0)] }, lopsided);
    game.act({ type: 'playCard', card: 1 });
    expect(ask(name, game.state, {}, lopsided)).toEqual({ type: 'choose', index: 1 });
  });
});

describe('the planner between battles', () => {
  test('drafts for what the deck already holds', () => {
    const pick = (...extra) =>
      ask(
        'planner',
        inRoom(reward(['thump', 'patter']), {}, [...Array(5).fill('jab'), ...Array(4).fill('wall'), ...extra]),
      );
    expect(pick()).toEqual({ type: 'takeCard', index: 0 });
    expect(pick('might')).toEqual({ type: 'takeCard', index: 1 });
  });

  test('uses the forger and lies low for a habit that clearly pays or hurts, and otherwise leaves the File alone', () => {
    const withPerk = (id, perk) => ({ ...shipped.tells.get(id), perk });
    const perks = contentOffering({
      statuses: [
        { id: 'storm', name: 'Storm', kind: 'trait', triggers: everyTurn(atAll(30)) },
        { id: 'rot', name: 'Rot', kind: 'trait', triggers: everyTurn({ type: 'LOSE_HP', value: 9, target: 'self' }) },
      ],
      tells: [withPerk('hexer', 'storm'), withPerk('flurry', 'rot')],
    });
    const { state } = new Game({}, perks);
    const { knownAt } = perks.tuning.file;
    const act = (encounter, marks) => {
      const file = { marks, known: Object.keys(marks).filter((tell) => marks[tell] >= knownAt) };
      return ask('planner', { ...state, gold: perks.tuning.file.forger.price, encounter, file }, {}, perks);
    };
    const shop = { kind: 'shop', items: [], removalUsed: true };
    expect(act(shop, { hexer: knownAt - 1, burst: 1 })).toEqual({ type: 'forge', from: 'burst', to: 'hexer' });
    expect(act(shop, { hexer: knownAt })).toEqual({ type: 'leave' });
    expect(act({ kind: 'rest' }, { flurry: knownAt })).toEqual({ type: 'lieLow', tell: 'flurry' });
    expect(act({ kind: 'rest' }, { hexer: knownAt }).type).toBe('upgradeCard');
  });

  test('chooses the perk that does more, unless it never steers, and then it leaves its marks alone', () => {
    const rules = contentOffering({
      statuses: [
        { id: 'storm', name: 'Storm', kind: 'trait', triggers: everyTurn(atAll(30)) },
        { id: 'rot', name: 'Rot', kind: 'trait', triggers: everyTurn({ type: 'LOSE_HP', value: 9, target: 'self' }) },
      ],
      tells: [{ ...shipped.tells.get('hexer'), perks: ['rot', 'storm'] }],
    });
    const { state } = new Game({}, rules);
    const file = { marks: { hexer: 3 }, known: ['hexer'] };
    const asked = { ...state, file: { ...file, questions: [{ about: 'perk', tell: 'hexer' }] } };
    expect(ask('planner', asked, {}, rules)).toEqual({ type: 'choose', index: 1 });
    const blindly = [...'abcdefgh'].map((seed) =>
      createBot(rules, 'planner', seed, { neverSteer: true })(viewOf(rules, asked), legalActions(rules, asked)),
    );
    expect(new Set(blindly.map(({ index }) => index))).toEqual(new Set([0, 1]));
    const resting = { ...state, encounter: { kind: 'rest' }, file };
    expect([{}, { neverSteer: true }].map((options) => ask('planner', resting, options, rules).type)).toEqual([
      'lieLow',
      'upgradeCard',
    ]);
  });

  test('buys a cover story for the last boss alone', () => {
    const { state } = new Game({}, content);
    const file = { marks: { mending: 1 }, known: [], questions: [{ about: 'cover', tell: 'mending' }] };
    const offeredIn = (dungeonIndex) => ask('planner', { ...state, dungeonIndex, gold: 99, file }).index;
    expect([0, 2].map(offeredIn)).toEqual([1, 0]);
  });

  function blowsCoverOn(setup) {
    const game = new Game({ fight: ['warden'], hp: 500, ...setup }, content);
    const run = { ...game.state, file: { marks: {}, known: [], cover: 'mending' } };
    const lineup = { encounter: 'test', tier: 'boss', enemies: ['warden'] };
    game.state = { ...run, encounter: startBattle({ content, run, events: [] }, lineup).battle };
    const bot = createBot(content, 'planner');
    while (game.view.file.cover && game.battle.turn < 6) game.act(bot(game.view, legalActions(content, game.state)));
    return game.view.file.isBlown && game.battle.turn;
  }

  test('lets its cover grow before blowing it', () => {
    expect(blowsCoverOn({})).toBeGreaterThanOrEqual(3);
  });

  test('blows it at once where a relic would burn the card', () => {
    expect(blowsCoverOn({ relics: ['stove-door'], deck: ['strike'] })).toBe(1);
  });

  test('routes by what lies beyond the next room', () => {
    const node = (id, height, roomType, connections) => {
      const state = ['COMPLETED', 'AVAILABLE'][height] ?? 'LOCKED';
      return { id, height, lane: 0, roomType, state, connections };
    };
    const nodes = [
      node(0, 0, 'START', [1, 2]),
      node(1, 1, 'EVENT', [0, 3]),
      node(2, 1, 'EVENT', [0, 4]),
      node(3, 2, 'ELITE', [1, 5]),
      node(4, 2, 'REST', [2, 5]),
      node(5, 3, 'REST', [3, 4, 6]),
      node(6, 4, 'FINAL', [5]),
    ];
    expect(ask('planner', inRoom(null, { map: { nodes }, hp: 15 }))).toEqual({ type: 'enterNode', node: 2 });
    expect(ask('planner', inRoom(null, { map: { nodes } }))).toEqual({ type: 'enterNode', node: 1 });
  });
});
