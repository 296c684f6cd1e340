import { buildContent, CONTENT_SCHEMAS } from '../../engine/index.ts';
import { block, damage, give, TUNING, testContent } from '../engine/kit.ts';
import { shipped } from '../support/game.ts';

// The screens are tested on a small game of their own, so that rebalancing the real one changes no snapshot.

const card = (id, name, type, cost, effects, more = {}) => ({ id, name, type, cost, effects, ...more });
const art = ['  .---.', ' ( o o )', ' /|===|\\', '  |___|', '  /   \\'];
const enemy = (id, name, hp, effects, more = {}) => ({
  id,
  name,
  hp,
  art,
  moves: [{ id: 'move', name: 'Swipe', effects }],
  ai: { type: 'cycle', cycle: ['move'] },
  ...more,
});
const watches = (tell, note) => ({ reactions: [{ tell, note, multiplier: 2 }] });
const gun = { type: 'combat', priority: 1, high: [damage(3)], low: [damage(2)] };
const dungeon = (id, name, script?) => ({
  id,
  name,
  motto: 'Tread softly.',
  colour: 'violet',
  ground: '─┴──',
  ceiling: '──┬─',
  script,
});

export const SAGA =
  'Tell the whole of it, from the cradle on, leaving out no slight, no debt and no sideways look, and end on the word amen.';

export const entries = {
  cards: [
    card('strike', 'Strike', 'ATTACK', 1, [damage(6)], { tags: ['blade'], upgrade: { effects: [damage(9)] } }),
    card('guard', 'Guard', 'SKILL', 1, [block(5)], { upgrade: { effects: [block(8)] } }),
    card('tap', 'Tap', 'ATTACK', 0, [damage(1)]),
    card('crack', 'Crack', 'ATTACK', 2, [damage(8), give('vulnerable', 2)], { rarity: 'common' }),
    card('sweep', 'Sweep', 'ATTACK', 1, [damage(4, { target: 'allFoes' })], { rarity: 'common' }),
    card('smoke', 'Smoke', 'SKILL', 0, [give('blind', 1)], { rarity: 'uncommon', exhaust: true }),
    card('study', 'Study', 'SKILL', 0, [{ type: 'DRAW', value: 9 }], { rarity: 'uncommon', opener: true }),
    card('deploy-droid', 'Deploy Droid', 'POWER', 0, [{ type: 'DEPLOY', droid: 'sentry' }], {
      rarity: 'rare',
      opener: true,
    }),
    card('sift', 'Sift', 'SKILL', 0, [{ type: 'CHOOSE', verb: 'discard' }]),
    card('fetch', 'Fetch', 'SKILL', 0, [{ type: 'CHOOSE', verb: 'recall' }]),
    card('saga', 'Saga', 'SKILL', 0, [], { text: SAGA }),
    card('wide', '雷の剣 Épée', 'ATTACK', 1, [damage(2)], { text: '敵に{0}のダメージを与える。' }),
  ],
  statuses: [
    { id: 'strength', name: 'Strength', kind: 'buff', modifiers: { damageBonus: 1 } },
    { id: 'vulnerable', name: 'Vulnerable', kind: 'debuff', fades: 'turnStart', modifiers: { damageTaken: 1.5 } },
    { id: 'blind', name: 'Blind', kind: 'debuff', fades: 'decision', modifiers: { blind: true } },
  ],
  droids: [{ id: 'sentry', name: 'Sentry', hp: 12, maxRange: 2, tasks: [gun] }],
  relics: ['Whetstone', 'Old Strop', 'Grindwheel'].map((name, index) => ({
    id: `relic-${index}`,
    name,
    rarity: 'common',
    modifiers: { bladeBonus: index + 1 },
  })),
  potions: [{ id: 'acid', name: 'Acid', rarity: 'common', effects: [damage(10)] }],
  enemies: [
    enemy('dark-acolyte', 'Dark Acolyte', 55, [], {
      attack: 7,
      armour: 1,
      ai: { type: 'armourScaling', armourGain: 4, digInStrength: 4 },
    }),
    enemy('void-knight', 'Void Knight', 72, [], { attack: 10, armour: 5, ai: { type: 'enrage', armourGain: 4 } }),
    enemy('imp', 'Imp', 12, [damage(5)], { lore: 'Small, and aware of it.', ...watches('flurry', 'bites back') }),
    enemy('ogre', 'Ogre', 40, [damage(4, { hits: 2, sweep: true })], watches('burst', 'braces')),
  ],
  encounters: [
    { id: 'imp', dungeon: 'cellar', pool: 'easy', enemies: ['imp'] },
    { id: 'knight', dungeon: 'cellar', pool: 'boss', enemies: ['void-knight'] },
  ],
  events: [
    {
      id: 'well',
      name: 'The Well',
      text: 'Something at the bottom clears its throat.',
      art,
      choices: [
        {
          label: 'Reach in',
          cost: { hp: 5 },
          outcomes: [{ weight: 3, text: 'Coins.', changes: [{ type: 'GOLD', value: 30 }] }, { text: 'Mud.' }],
        },
        {
          label: 'Bribe it',
          cost: { gold: 500 },
          outcomes: [{ text: 'It is grateful.', changes: [{ type: 'RELIC' }] }],
        },
        { label: 'Confess', outcomes: [{ text: 'It listens.', changes: [{ type: 'REMOVE' }] }] },
        { label: 'Jump', outcomes: [{ text: 'It is deep.', changes: [{ type: 'HP', value: -999 }] }] },
      ],
    },
  ],
  dungeons: [
    dungeon('cellar', 'The Cellar'),
    ...['COMBAT', 'EVENT', 'SHOP', 'REST', 'TREASURE'].map((roomType) =>
      dungeon(roomType, 'The Pantry', [
        { roomType, encounter: 'imp' },
        { roomType: 'FINAL', encounter: 'imp' },
      ]),
    ),
    dungeon('lesson', 'The Nursery', [
      { roomType: 'COMBAT', encounter: 'imp', hint: 'Mind the imp.' },
      { roomType: 'FINAL', encounter: 'imp' },
    ]),
  ],
  characters: [
    {
      id: 'wanderer',
      name: 'Hero',
      blurb: 'Plays cards.',
      art: ['   _    /', '  (_)  /', ' [/|\\-+', '   |', '  / \\'],
    },
  ],
  tells: [...testContent().tells.values()],
  scenes: [...shipped.scenes.values()],
  modes: Object.entries({
    standard: 'cellar',
    demo: 'lesson',
    COMBAT: 'COMBAT',
    EVENT: 'EVENT',
    SHOP: 'SHOP',
    REST: 'REST',
    TREASURE: 'TREASURE',
  }).map(([id, place]) => ({
    id,
    seed: 'stage',
    hp: 70,
    gold: 120,
    deck: ['strike', 'strike', 'strike', 'guard', 'guard'],
    potions: ['acid'],
    dungeons: [place],
  })),
  tuning: [
    { ...TUNING, tells: { ...TUNING.tells, burst: 22 }, potionChance: 1, shop: { ...TUNING.shop, priceSpread: 0 } },
  ],
  achievements: [
    { type: 'potionUsed', target: 1, category: 'Combat', name: 'First Sip', description: 'Use a potion.' },
    { type: 'enemyKillCount', target: 2, category: 'Monsters', name: 'Two Down', description: 'Defeat two enemies.' },
    {
      type: 'enemyKillCount',
      target: 2,
      enemyType: 'imp',
      category: 'Monsters',
      name: 'Imp Trouble',
      description: 'Defeat two imps.',
    },
  ],
};

export const contentOf = (lists) =>
  buildContent(
    Object.fromEntries(
      Object.entries(CONTENT_SCHEMAS).map(([kind, schema]) => [kind, schema.array().parse(lists[kind] ?? [])]),
    ),
  );

export const props = contentOf(entries);

export const fight = (enemies, deck = ['strike', 'strike', 'strike', 'guard', 'crack'], more = {}) => ({
  screen: 'practice',
  setup: { seed: 'stage', fight: enemies, deck, ...more },
});

/** A run whose first floor is all of one kind of room. */
export const room = (mode) => ({ screen: 'run', setup: { mode } });

/** Three droids and a draw of nine, to be played in that order against five enemies. */
export const CROWDED = fight(
  ['imp', 'ogre', 'dark-acolyte', 'imp', 'void-knight'],
  ['study', ...Array(3).fill('deploy-droid'), ...Array(4).fill(['strike', 'guard', 'sweep']).flat()],
);
