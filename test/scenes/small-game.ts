import { contentOf, entries } from '../components/props.ts';
import { block, damage } from '../engine/kit.ts';
import { tacticians } from './tacticians.ts';

// The named scenes are snapshotted on this game, so that rebalancing the real one changes no snapshot. They use only ids
// that both games have, so the gallery and `--scene` can show the same files on the real one.

const find = (kind, id) => entries[kind].find((entry) => entry.id === id);
const copy = (kind, from, changes) => ({ ...find(kind, from), ...changes });
const outcomes = (text, ...changes) => [{ text, changes }];
const rival = { hp: 90, damage: 10 };

const link = (id, text, deed, told, more) => ({
  id,
  name: 'A Fern',
  thread: 'The Fern',
  text,
  art: ['\\|/', '[_]'],
  choices: [{ label: 'Help it', outcomes: [{ text: 'It rustles.', deed: { id: deed, text: told } }] }],
  ...more,
});

const warden = {
  ...find('enemies', 'imp'),
  id: 'warden',
  name: 'The Warden',
  tier: 'boss',
  lore: 'Keeps the keys.',
  hp: 150,
  moves: [
    { id: 'brace', name: 'Brace', effects: [block(8)] },
    { id: 'rage', name: 'Rage', effects: [damage(9, { hits: 2 })] },
  ],
  ai: {
    type: 'staged',
    stages: [
      { id: 'calm', name: 'Calm', cycle: ['brace'], until: { hpAtMost: 0.5 } },
      { id: 'cross', name: 'Cross', cycle: ['rage'] },
    ],
  },
};

const summon = (enemy, witness) => ({ type: 'SUMMON', enemy, witness });
const stage = (id, move, until, ...onEnter) => ({ id, name: id, cycle: [move], until, onEnter });

const keeper = {
  ...warden,
  id: 'keeper',
  name: 'The Keeper',
  readsFile: true,
  moves: [
    ...warden.moves,
    { id: 'exhibit', name: 'Exhibit', effects: [damage(9), { type: 'EVIDENCE', does: 'play' }] },
  ],
  ai: {
    type: 'staged',
    stages: [
      stage('Hearing', 'brace', { alone: true }, summon('imp', 2)),
      stage('Recess', 'brace', { turns: 1 }, { type: 'EVIDENCE', does: 'enter' }),
      stage('Appeal', 'exhibit', { turns: 1 }),
      stage('Fire', 'rage', { hpAtMost: 0.6 }),
      stage('Ice', 'rage', undefined, { type: 'SENTENCE', sentence: 'fined' }),
    ],
  },
};

const stamp = (id, name, more) => ({ id, name, rarity: 'common', ...more });

const perk = (id, name, on, type) => ({
  id,
  name,
  kind: 'trait',
  triggers: [{ on, effects: [{ type, value: { per: 'stacks' } }] }],
});
const page = (id, name, text) => ({
  id,
  name,
  text,
  pooled: false,
  choices: [{ label: 'Go', outcomes: outcomes('So.') }],
});

const added = {
  tells: [
    copy('tells', 'flurry', { perks: ['nimble', 'wary'], prepared: { note: 'hurries', multiplier: 2 } }),
    copy('tells', 'burst', { perks: ['fresh', 'hardy'] }),
  ],
  reputations: [
    { id: 'showman', name: 'The Showman', blurb: 'Shows off.', pairs: [['burst', 'flurry']], status: 'showy' },
    { id: 'wrecker', name: 'The Wrecker', blurb: 'Digs in.', pairs: [['burst', 'hexer']], status: 'showy' },
  ],
  stamps: [
    stamp('redacted', 'Redacted', { recorded: 0, colour: 'grey' }),
    stamp('triplicate', 'Triplicate', { cost: 1, effects: [{ type: 'REPLAY' }], recorded: 3 }),
    stamp('prepaid', 'Prepaid', { cost: -9, exhaust: true, colour: 'green' }),
    stamp('pending', 'Pending', { retain: true, colour: 'blue' }),
  ],
  cards: [
    copy('cards', 'sift', { id: 'short-change', name: 'Short Change' }),
    copy('cards', 'fetch', { id: 'second-guess', name: 'Second Guess' }),
    {
      id: 'unmask',
      name: 'Own Up',
      type: 'POWER',
      cost: 0,
      retain: true,
      effects: [{ type: 'BLOW_COVER' }, damage(20)],
    },
  ],
  statuses: [
    {
      id: 'early-riser',
      name: 'Early Riser',
      kind: 'trait',
      trait: { manner: 'swift' },
      modifiers: { damageBonus: 1 },
    },
    {
      id: 'dented',
      name: 'Dented',
      kind: 'trait',
      scar: { wound: 'blow', mark: '(#)', at: 0.15 },
      modifiers: { blockBonus: 1 },
    },

    perk('nimble', 'Nimble', 'turnStart', 'DRAW'),
    perk('wary', 'Wary', 'turnEnd', 'BLOCK'),
    perk('fresh', 'Fresh', 'turnStart', 'ENERGY'),
    perk('hardy', 'Hardy', 'turnEnd', 'ARMOUR'),
    perk('showy', 'Showy', 'shuffled', 'ENERGY'),
    { id: 'fined', name: 'Fined', kind: 'trait', modifiers: { energy: -1 } },
    { id: 'wrong-footed', name: 'Wrong-footed', kind: 'debuff', fades: 'turnStart' },
  ],
  relics: [
    copy('relics', 'relic-0', { id: 'long-plume', name: 'Long Plume', rarity: 'boss' }),
    {
      id: 'tin-opener',
      name: 'Tin Opener',
      triggers: [{ on: 'turnStart', effects: [{ type: 'OPEN', value: 9, target: 'allFoes' }] }],
    },
    { id: 'ear-trumpet', name: 'Tin Trumpet', thresholds: [{ times: 0.5 }] },
  ],
  potions: [copy('potions', 'acid', { id: 'lamp-oil', name: 'Lamp Oil' })],
  enemies: [warden, keeper],

  characters: [copy('characters', 'wanderer', { id: 'sidekick', name: 'Sidekick', blurb: 'Holds the coats.' })],
  events: [
    page('for-the-record', 'For the Record', 'There are two kinds of {habit}.'),
    page('a-cover-story', 'A Cover Story', 'You could pass for {habit}.'),
    link('office-fern', 'It is dying.', 'fern-watered', 'You watered it.'),
    link('fern-promoted', 'It has a desk.', 'fern-backed', 'You backed it.', {
      recalls: [{ deed: 'fern-watered', text: 'Your water did it good.' }],
    }),
    {
      id: 'gate',
      name: 'The Gate',
      text: 'Take one.',
      pooled: false,
      choices: [{ label: 'Go in', outcomes: outcomes('In.') }],
    },
    {
      id: 'fork',
      name: 'Two Doors',
      text: 'Pick one.',
      pooled: false,
      choices: [{ label: 'Go on', outcomes: outcomes('On.') }],
    },
    {
      id: 'parley',
      name: 'A Word',
      text: 'Listen.',
      pooled: false,
      choices: [{ label: 'Fight', outcomes: outcomes('So.') }],
    },
  ],
  twists: [
    { id: 'flush', name: 'Flush', group: 'favour', text: 'You start richer.', changes: [{ type: 'GOLD', value: 50 }] },
  ],
  offers: [
    { id: 'purse', group: 'gift', label: 'Take the purse', outcomes: outcomes('Heavy.', { type: 'GOLD', value: 50 }) },
    { id: 'soup', group: 'meal', label: 'Take the soup', outcomes: outcomes('Warm.', { type: 'MAX_HP', value: 5 }) },
  ],
  lines: Object.entries({
    'rival-name': 'Nemo',
    'epithet-plain': 'the Plain',
    'rival-rank-1': 'You again.',
    'rival-quote': 'It was {blow} last time.',
    'rival-relic': 'I kept your {relic}.',
    'trial-witnesses': 'I call {witnesses}.',
    'trial-evidence': 'See {cards}.',
    'trial-sentence': 'It will be {sentence}.',
    remembers: 'I remember you.',
    'story-prologue': 'A letter came.\nYou went.',
    'story-arrival-cellar': 'It is dark.\nIt is also damp.',
    'story-entrance-warden': 'Keys jingle.',
    'story-last-words-warden': 'Keys drop.',
    'story-rival-made': 'The {enemy} is {name} now.',
    'story-settled': '{name} is struck off.',
    'story-ending-wanderer': 'You go home.',
    'remark-defeat': 'Came, and stayed.',
  }).map(([id, text]) => ({ id, lines: text.split('\n') })),
  achievements: [
    {
      id: 'for-the-nerves',
      type: 'potionUsed',
      target: 5,
      category: 'Combat',
      name: 'Steady',
      description: 'Use five potions.',
    },
  ],
};

const replaced = {
  dungeons: [
    copy('dungeons', 'cellar', { rival }),
    copy('dungeons', 'cellar', { id: 'attic', name: 'The Attic', colour: 'blue', rival }),
    copy('dungeons', 'cellar', {
      ...{ id: 'laundry', name: 'The Laundry', colour: 'orange', rival },
      ...{ besides: 'attic', gossip: true, blurb: 'The staff gossip.' },
    }),
    find('dungeons', 'lesson'),
  ],
  encounters: ['cellar', 'attic', 'laundry'].flatMap((dungeon) =>
    Object.entries({ easy: ['imp'], normal: ['imp', 'ogre'], elite: ['void-knight'], boss: ['warden'] }).map(
      ([pool, enemies]) => ({
        id: dungeon === 'cellar' && pool === 'easy' ? 'imp' : `${dungeon}-${pool}`,
        dungeon,
        pool,
        enemies,
      }),
    ),
  ),
  modes: [
    copy('modes', 'standard', {
      dungeons: ['cellar', 'attic'],
      bargain: { event: 'gate', offers: 2 },
      fork: { event: 'fork' },
    }),
    find('modes', 'demo'),
  ],
  tuning: [
    {
      ...entries.tuning[0],
      openings: { status: 'wrong-footed', energy: 1, damageShare: 0.15, damageRange: [10, 40] },
      file: {
        knownAt: 3,
        mostKnown: 2,
        prepared: ['elite', 'boss'],
        perkEvent: 'for-the-record',
        depths: [{ marks: 6, prepared: ['normal'] }],
        cover: { event: 'a-cover-story', price: 50, card: 'unmask' },
        lieLowHealing: 0.1,
        forger: { price: 40, marks: 2 },
      },
      rivals: {
        most: 3,
        floors: [5, 11],
        ranks: [1, 2].map((gold) => ({ hp: 1, damage: 1, gold, relics: 1, rareCards: false })),
        cards: 3,
        wielding: { instead: {}, otherwise: [block(3)], idle: [{ on: 'turnEnd', effects: [block(2)] }] },
        flight: { at: 0.4, stoppedBy: 0.2, returnsWith: 0.5 },
      },
      parley: { event: 'parley' },
      stamps: { inShop: 2, prices: { common: 50, uncommon: 90, rare: 150 }, priceStep: 15, eliteChance: 0 },
      score: {
        floor: 5,
        normal: 5,
        elite: 25,
        boss: 60,
        unhurt: 10,
        baited: 5,
        victory: 250,
        hpLeft: 1,
        notoriety: 0.1,
      },
    },
  ],
};

export const smallGame = contentOf({
  ...entries,
  ...Object.fromEntries(
    Object.entries(added).map(([kind, more]) => [
      kind,
      [...(entries[kind] ?? []), ...more, ...(tacticians[kind] ?? [])],
    ]),
  ),
  ...replaced,
  encounters: [...replaced.encounters, { id: 'the-reckoning', pool: 'boss', enemies: ['keeper'] }],
});
