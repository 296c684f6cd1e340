import { describe, expect, it } from 'vitest';
import { wrap } from '../../components/surface/index.ts';
import { effect as effectSchema } from '../../engine/content/schemas/effects.ts';
import {
  CONTENT_SCHEMAS,
  cardText,
  costText,
  droidText,
  gainText,
  moveText,
  oddsText,
  potionText,
  relicText,
  statusText,
} from '../../engine/index.ts';
import { resolvePlaceholder } from '../../engine/text/template.ts';
import { contentWith, shipped } from '../support/game.ts';

const hit = (value, more) => ({ type: 'DAMAGE', value, ...more });
const block = (value, more) => ({ type: 'BLOCK', value, ...more });
const status = (id, value, target = 'self') => ({ type: 'STATUS', status: id, value, target });
const stacks = { per: 'stacks' };

const content = contentWith({
  cards: [{ id: 'pin', name: 'Pin', type: 'ATTACK', cost: 0, effects: [] }],
  enemies: [{ id: 'imp', name: 'Imp', hp: 1, ai: { type: 'enrage', armourGain: 0 } }],
  statuses: [
    { id: 'sharp', name: 'Sharp', kind: 'buff', inline: true, modifiers: { bladeBonus: 2 } },
    {
      id: 'wary',
      name: 'Wary',
      kind: 'buff',
      inline: true,
      fades: 'turnStart',
      fadesWhole: true,
      triggers: [{ on: 'attacked', effects: [block(stacks)] }],
    },
  ],
  droids: [
    {
      id: 'owl',
      name: 'Owl',
      hp: 9,
      maxRange: 4,
      aim: 'farthest',
      tasks: [
        { type: 'combat', priority: 1, high: [hit(5)], low: [hit(1), status('weak', 1, 'target')] },
        { type: 'repair', priority: 3, effects: [{ type: 'REPAIR', value: 2 }] },
        { type: 'support', priority: 2, if: { of: 'targetAttacking' }, effects: [block(1)] },
      ],
    },
  ],
});
const parse = (kind, fields) => CONTENT_SCHEMAS[kind].parse({ id: 'it', name: 'It', ...fields });
const cardOf = (effects, more) => parse('cards', { type: 'SKILL', cost: 1, effects, ...more });

describe('a card', () => {
  it.each([
    ['Deal 3 piercing damage to all foes twice.', [hit(3, { hits: 2, pierce: true, target: 'allFoes' })]],
    ['Gain 5 Block and 1 Spikes. Draw 1 card.', [block(5), status('spikes', 1), { type: 'DRAW', value: 1 }]],
    ['Apply 1 Weak and 2 Blind to all foes.', [status('weak', 1, 'allFoes'), status('blind', 2, 'allFoes')]],
    ['Apply 1 Weak. Apply 2 Blind to all foes.', [status('weak', 1, 'target'), status('blind', 2, 'allFoes')]],
    ['Take 2 Strength from it. Lose 1 energy.', [status('strength', -2, 'target'), { type: 'ENERGY', value: -1 }]],
    ['Lose all energy.', [{ type: 'ENERGY', value: { per: 'energy', times: -1 } }]],
    ['Deal 4 damage, +2 per droid, up to 9.', [hit({ per: 'droids', base: 4, times: 2, max: 9 })]],
    ['Gain 3 Block per 2 cards in hand.', [block({ per: 'handSize', times: 1.5 })]],
    ['Deal 9 damage, -3 per 25% HP it has.', [hit({ per: 'targetHpPercent', base: 9, times: -0.12 })]],
    ['Gain 5 Block, or 8 if Flurry is full.', [block({ per: 'tell', tell: 'flurry', base: 5, times: 3 })]],
    ['Deal 2 damage, and again per droid.', [hit(2, { hits: { per: 'droids', base: 1 } })]],
    ['Deal 2 damage twice, or 3 times if it means to attack.', [hit(2, { hits: { per: 'targetAttacking', base: 2 } })]],
    ['Deal 2 damage. If it has Blind, deal 6 more.', [hit(2), hit(6, { if: { of: 'targetStatus', status: 'blind' } })]],
    [
      'If it dies, gain 2 Block and heal 1 HP.',
      [block(2), { type: 'HEAL', value: 1 }].map((it) => ({ ...it, if: { of: 'targetDead' } })),
    ],
    [
      'Add a Pin card to your hand. Add 2 Pin+ cards to your draw pile.',
      [
        { type: 'ADD_CARD', card: 'pin' },
        { type: 'ADD_CARD', card: 'pin', value: 2, pile: 'draw', upgraded: true },
      ],
    ],
    [
      'Strip its Block and Armour. Shed all debuffs.',
      [...['block', 'armour'].map((defence) => ({ type: 'BREAK', target: 'target', defence })), { type: 'CLEANSE' }],
    ],
    [
      'Scrap your oldest droid. Deploy an Owl. Droids take 2 extra steps.',
      [{ type: 'SCRAP' }, { type: 'DEPLOY', droid: 'owl' }, { type: 'TICK_DROIDS', value: 2 }],
    ],
    [
      'Pull it to the front. Discard 2 cards. Lose 3 HP.',
      [{ type: 'PULL' }, { type: 'CHOOSE', verb: 'discard', value: 2 }, { type: 'LOSE_HP', value: 3 }],
    ],
    ['Blades deal +6 damage this battle.', [status('sharp', 3)]],
    ['When attacked: gain 2 Block. Ends as your turn starts.', [status('wary', 2)]],
  ])('reads "%s"', (text, effects) => {
    expect(cardText(content, cardOf(effects))).toBe(text);
  });

  it.each([
    ['you have droids', { of: 'droids' }],
    ['you have no droids', { of: 'droids', atMost: 0 }],
    ['you have 2+ droids', { of: 'droids', atLeast: 2 }],
    ['you hold 2-4 cards', { of: 'handSize', atLeast: 2, atMost: 4 }],
    ['it has at most 50% HP', { of: 'targetHpPercent', atMost: 50 }],
    ['you have 75%+ HP', { of: 'hpPercent', atLeast: 75 }],
    ['Hexer is not full', { of: 'tell', tell: 'hexer', atMost: 0 }],
  ])('can ask whether %s', (text, condition) => {
    expect(cardText(content, cardOf([block(1, { if: condition })]))).toBe(`If ${text}, gain 1 Block.`);
  });

  it('lists its keywords, and what holding it does', () => {
    const card = cardOf([], { unplayable: true, retain: true, whileHeld: [{ type: 'ENERGY', value: -1 }] });
    expect(cardText(content, card)).toBe('Unplayable. If held at turn end: lose 1 energy next turn. Retain.');
  });

  it('leads with the live numbers in a battle', () => {
    const card = cardOf([hit(6), block({ per: 'droids', base: 4, times: 2 })]);
    expect(cardText(content, card, ({ type }) => (type === 'DAMAGE' ? 9 : 8))).toBe(
      'Deal 9 damage. Gain 8 Block (4, +2 per droid).',
    );
  });
});

describe('a template', () => {
  const card = cardOf([hit(4, { hits: 3 }), { type: 'DEPLOY', droid: 'owl' }], {
    text: '{0} x{0.hits}, then {1.droid.tasks.0.high.0} at {1.droid.maxRange}.',
    exhaust: true,
  });

  it('takes its numbers from the effects and the droid', () => {
    expect(cardText(content, card)).toBe('4 x3, then 5 at 4. Exhaust.');
  });

  it("keeps the card's numbers live, and not the droid's", () => {
    expect(cardText(content, card, () => 7)).toBe('7 x3, then 5 at 4. Exhaust.');
  });

  it.each(['2', '0.type', '1', '1.droid.speed', 'constructor', ''])('finds no number at {%s}', (path) => {
    expect(resolvePlaceholder({ content, holder: 'player' }, card, path)).toBeUndefined();
  });

  it('scales with the stacks of a status', () => {
    const fields = { kind: 'buff', modifiers: { draw: -2 }, text: '{stacks} stacks: draw {modifiers.draw} fewer.' };
    expect(statusText(content, parse('statuses', fields), 'player', 3)).toBe('3 stacks: draw 6 fewer.');
  });
});

describe('other entries', () => {
  it.each([
    ['Draw 1 fewer card each turn. -20% shop prices.', { modifiers: { draw: -1, shopPrices: 0.8 } }],
    [
      'Carry 2 more potions. On pickup: +5 max HP.',
      { modifiers: { potionSlots: 2 }, onPickup: [{ type: 'MAX_HP', value: 5 }] },
    ],
    [
      'Every 3rd time you play a blade: deal 2 damage to its target and gain 1 Block.',
      { triggers: [{ on: 'cardPlayed', tag: 'blade', every: 3, effects: [hit(2), block(1)] }] },
    ],
    [
      'Once a turn, when you lose HP: gain 1 Block per HP lost.',
      { triggers: [{ on: 'hpLost', once: 'turn', effects: [block({ per: 'triggerAmount' })] }] },
    ],
  ])('a relic reads "%s"', (text, fields) => {
    expect(relicText(content, parse('relics', fields))).toBe(text);
  });

  it('a status speaks of whoever holds it', () => {
    const rot = parse('statuses', {
      kind: 'debuff',
      fades: 'turnStart',
      triggers: [{ on: 'turnStart', effects: [{ type: 'LOSE_HP', value: stacks }] }],
    });
    expect(statusText(content, rot, 'player', 4)).toBe('At turn start: lose 4 HP. Then it fades by 1.');
    expect(statusText(content, rot, 'enemy')).toBe('As its turn starts: lose 1 HP per stack. Then it fades by 1.');
  });

  it.each([
    ['Does nothing.', []],
    [
      'Deal 5 damage, to droids too. You lose 1 energy next turn.',
      [hit(5, { sweep: true }), { type: 'ENERGY', value: -1 }],
    ],
    ['Give its whole side 4 Block. Become Hidden.', [block(4, { target: 'allies' }), status('hidden', 1)]],
    [
      'Summon an Imp x2. Swap places in the line.',
      [{ type: 'SUMMON', enemy: 'imp' }, { type: 'SUMMON', enemy: 'imp' }, { type: 'TELEPORT' }],
    ],
  ])('a move reads "%s"', (text, effects) => {
    expect(moveText(content, effectSchema.array().parse(effects))).toBe(text);
  });

  it('a droid lists its tasks by priority', () => {
    expect(droidText(content, content.droids.get('owl'))).toBe(
      '9 HP, range 4, shoots the farthest foe. Each step while hurt: repair droids by 2 HP. ' +
        'Each step while its target means to attack: gain 1 Block. ' +
        'High shot: deal 5 damage. Low shot: deal 1 damage and apply 1 Weak.',
    );
  });

  it.each([
    ['remove a card, gain a card', { changes: [{ type: 'REMOVE' }, { type: 'CARD' }] }],
    ['full HP, a fight', { changes: [{ type: 'HP', value: 9999 }], fight: 'ambush-keep' }],
    ['an elite fight', { changes: [], fight: 'guardian' }],
  ])('an outcome reads "%s"', (text, outcome) => {
    expect(oddsText(content, { outcomes: [{ weight: 1, ...outcome }] })).toEqual([text]);
  });

  it('a choice shows its cost and its odds', () => {
    const outcomes = [
      { weight: 3, changes: [{ type: 'RELIC' }, { type: 'RELIC' }, { type: 'CARD', rarity: 'uncommon' }] },
      { weight: 1, changes: [] },
    ];
    expect(costText({ cost: { gold: 20, hp: 3 } })).toBe('20 gold and 3 HP');
    expect(oddsText(content, { outcomes })).toEqual(['75%: a relic x2, an uncommon card', '25%: nothing']);
    expect(gainText(content, { type: 'cardGained', card: { id: 'pin', upgraded: false } })).toBe('New card: Pin');
  });
});

describe('the shipped text', () => {
  const collectable = [...shipped.cards.values()].filter(({ rarity }) => rarity);
  const upgradeOf = ({ id }) => shipped.upgradedCards.get(id);

  it('fits every collectable card on a face of 14 columns and 5 lines, in a battle and out', () => {
    const live = ({ value }) => (typeof value === 'number' ? value : 12);
    const texts = [...collectable, ...collectable.map(upgradeOf)].flatMap((card) => [
      cardText(shipped, card),
      cardText(shipped, card, live),
    ]);
    expect(texts.filter((text) => wrap(text, 14).length > 5)).toEqual([]);
    expect(collectable.map(({ name }) => name).filter((name) => name.length > 13)).toEqual([]);
  });

  it('shows what every upgrade changes', () => {
    const face = (card) => `${card.cost} ${cardText(shipped, card)}`;
    expect(collectable.filter((card) => face(card) === face(upgradeOf(card))).map(({ id }) => id)).toEqual([]);
  });

  it('is whole sentences with every placeholder filled', () => {
    const texts = [
      ...[...shipped.cards.values(), ...shipped.upgradedCards.values()].map((card) => cardText(shipped, card)),
      ...[...shipped.relics.values()].map((relic) => relicText(shipped, relic)),
      ...[...shipped.potions.values()].map((potion) => potionText(shipped, potion)),
      ...[...shipped.statuses.values()].map((it) => statusText(shipped, it, 'player', 2)),
    ];
    expect(texts.filter((text) => !/^[^a-z].*\.$/.test(text) || /[{}]|undefined|NaN| {2}/.test(text))).toEqual([]);
  });
});
