import { describe, expect, it } from 'vitest';
import { cardText, liveCardText, outlookOf } from '../../../engine/index.ts';
import { runState } from '../../../engine/state/run.ts';
import { shipped } from '../../support/game.ts';
import {
  battle,
  battleContextOf,
  block,
  card,
  damage,
  enemy,
  foe,
  give,
  ofType,
  on,
  playTurn,
  skill,
  status,
  TUNING,
  testContent,
  throughJson,
} from '../kit.ts';

const X = { per: 'spent' };
const pins = (value) => ({ type: 'ADD_CARD', card: 'pin', value });
const RULES = {
  tuning: [{ ...TUNING, openings: { status: 'wrong-footed', energy: 1, damageShare: 0.2, damageRange: [8, 30] } }],
  statuses: [
    shipped.statuses.get('wrong-footed'),
    status('rebound', on('hitStopped', [damage({ per: 'triggerAmount' })])),
    status('rebate', on('cardPlayed', [block({ per: 'triggerAmount' })])),
    status('owed', { inline: true, text: 'Next turn, gain {stacks} gold.' }),
  ],
  cards: [
    skill('dare', { type: 'DARE' }),
    skill('wall', block(10)),
    skill('match', block({ per: 'targetAttack' })),
    skill('rebound', give('rebound', 1, 'self')),
    skill('rebate', give('rebate', 1, 'self')),
    skill('chip', { type: 'ARMOUR', value: 5 }, { type: 'ARMOUR', value: -3 }),
    skill('fence', pins(2), block({ per: 'handSize', tag: 'pin', times: 4 })),
    skill('refill', pins({ per: 'energy', base: 1, times: -1 })),
    card('pin', 'ATTACK', [damage(1)], { name: 'Pin', plural: 'Pins', tags: ['pin'] }),
    card('splurge', 'SKILL', [{ type: 'ADD_CARD', card: 'jab', value: X }], { cost: 'X' }),
    card('lend', 'SKILL', [give('owed', { ...X, times: 5 }, 'self')], { cost: 'X' }),
  ],
};
const against = (effects, deck, more) => battle(deck, ['it'], { ...RULES, enemies: [enemy('it', effects, more)] });

describe('a dare', () => {
  it('doubles the attack once, and says what will stop it', () => {
    const game = against([damage(10)], ['dare', 'dare']);
    game.play('dare');
    game.play('dare');
    expect(foe(game).intent.value).toBe(20);
    expect(outlookOf(battleContextOf(game)).openings[0].text).toBe('Block 20 more to wrong-foot it');
    expect(runState.parse(throughJson(game.state))).toEqual(throughJson(game.state));
  });

  it.each([
    [['wall', 'wall'], 70, 1, 4],
    [['wall'], 60, 0, 3],
  ])('then %j leaves %i HP', (walls, hp, wrongFooted, energy) => {
    const game = against([damage(10)], ['dare', ...walls]);
    const events = playTurn(game, 'dare', ...walls);
    expect([
      game.view.player.hp,
      ofType(events, 'wrongFooted').filter(({ dared }) => dared).length,
      game.battle.energy,
    ]).toEqual([hp, wrongFooted, energy]);
    expect(foe(game).intent).toMatchObject({ value: 10, multiplier: 1 });
  });

  it.each([
    ['is not attacking', [block(5)], {}],
    ['cannot be blocked', [damage(5, { pierce: true })], {}],
    ['has reacted', [damage(5)], { reactions: [{ tell: 'hesitant', note: 'minds', multiplier: 2 }] }],
  ])('is ignored by an enemy that %s', (_, effects, more) => {
    const game = against(effects, ['dare'], more);
    game.endTurn();
    const before = foe(game).intent;
    game.play('dare');
    expect(foe(game).intent).toEqual(before);
  });
});

it.each([
  ['every hit of an attack', [damage(4, { hits: 3 })], ['match'], 12],
  ['an attack that was dared', [damage(4, { hits: 3 })], ['dare', 'match'], 24],
  ['no attack', [block(9)], ['match'], 0],
  ['the cards in hand that have a tag', [], ['fence'], 8],
  ['the energy paid for a card', [], ['rebate', 'strike', 'splurge'], 3],
])('an amount can count %s', (_, effects, plays, expected) => {
  const game = against(effects, [...plays, 'wait']);
  for (const id of plays) game.play(id);
  expect(game.battle.block).toBe(expected);
});

it('a hit is stopped only if none of it gets through', () => {
  const game = against([damage(4, { hits: 3 })], ['rebound', 'wall']);
  playTurn(game, 'rebound', 'wall');
  expect([foe(game).hp, game.view.player.hp]).toEqual([92, 68]);
});

it('an effect can take Armour away', () => {
  const game = against([], ['chip']);
  game.play('chip');
  expect(game.battle.armour).toBe(2);
});

it.each([
  ['dare', 'Dare it.', 'Dare it.'],
  ['match', 'Gain Block equal to its attack.', 'Gain 10 Block (its attack).'],
  ['fence', 'Gain 2 Pins. Gain 4 Block per Pin in hand.', 'Gain 2 Pins. Gain 8 Block (4 per Pin in hand).'],
  ['refill', 'Gain a Pin, -1 per energy left.', 'Gain 0 Pins (1, -1 per energy left).'],
  ['splurge', 'Add X jab cards to your hand.', 'Add 3 jab cards to your hand.'],
  ['lend', 'Next turn, gain 5 gold per energy spent.', 'Next turn, gain 15 gold (5 per energy spent).'],
])('the text of %s, out of battle and in', (id, plain, live) => {
  const content = testContent(RULES);
  const game = against([damage(10)], [id]);
  expect(cardText(content, content.cards.get(id))).toBe(plain);
  expect(liveCardText(battleContextOf(game), game.state.encounter.hand[0], foe(game).uid)).toBe(live);
});
