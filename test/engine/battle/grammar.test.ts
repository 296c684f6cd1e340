// Each mechanic that a card can have: what it does, what its text says, and that it survives a save.
import { describe, expect, it } from 'vitest';
import {
  canTakeBack,
  cardDef,
  cardText,
  liveCardText,
  outlookOf,
  reduce,
  relicText,
  runState,
} from '../../../engine/index.ts';
import {
  attack,
  battle,
  battleContextOf,
  block,
  card,
  damage,
  enterNext,
  foe,
  give,
  held,
  legal,
  ofType,
  on,
  playTurn,
  refusal,
  relic,
  runThrough,
  skill,
  status,
  testContent,
  throughJson,
  times,
} from '../kit.ts';

const CHI = status('chi', { name: 'Chi' });
const ENCORE = status('encore', {
  triggers: [{ on: 'cardPlayed', effects: [give('encore', -1, 'self'), { type: 'REPLAY' }] }],
});
const RAMP = status('ramp', { name: 'Ramp', kind: 'trait', modifiers: { keepsEnergy: true } });
const EXTRA = { statuses: [CHI, ENCORE, RAMP, status('savings', { name: 'Savings', kind: 'trait' })] };
const gather = skill('gather', give('chi', 3, 'self'));
const withCards = (cards, deck, fight = ['dummy']) => battle(deck, fight, { ...EXTRA, cards: [gather, ...cards] });
const dealt = (events) => ofType(events, 'damaged').map(({ amount }) => amount);
const ids = (cards) => cards.map(({ id }) => id);
const costs = (game) => Object.fromEntries(game.battle.hand.map(({ id, cost }) => [id, cost]));
const pick = (game, id) =>
  game.act({ type: 'pickCard', card: game.battle.choice.cards.find((it) => it.id === id).uid });
const play = (game, id) => ({ type: 'playCard', ...legal(game).find((action) => action.card === held(game, id)) });
const reload = (game) => Object.assign(game, { state: runState.parse(throughJson(game.state)) });
const opener = (it) => ({ ...it, opener: true });
const X = { per: 'spent' };

describe('costs', () => {
  it('X spends all the energy', () => {
    const game = withCards([card('spin', 'ATTACK', [damage(5, { hits: X })], { cost: 'X' })], ['spin']);
    expect(outlookOf(battleContextOf(game), play(game, 'spin')).preview.blows[0].hits).toEqual([5, 5, 5]);
    expect([dealt(game.play('spin')), game.battle.energy]).toEqual([[5, 5, 5], 0]);
  });

  it('a status is a price, or an X of its own', () => {
    const cards = [
      card('palm', 'ATTACK', [damage(9)], { price: { status: 'chi', stacks: 2 } }),
      card('all', 'ATTACK', [damage({ ...X, times: 4 })], { price: { status: 'chi', stacks: 'X' } }),
    ];
    const game = withCards(cards, ['gather', 'palm', 'all']);
    expect(refusal(game, { type: 'playCard', card: held(game, 'palm'), target: foe(game).uid }).message).toBe(
      'palm needs 2 Chi, and you have 0.',
    );
    game.play('gather');
    expect([dealt(game.play('palm')), dealt(game.play('all')), game.battle.statuses]).toEqual([[9], [4], []]);
  });

  it('change for a turn, or for the battle', () => {
    const cards = [
      skill('sale', { type: 'COST', cards: 'hand', cardType: 'ATTACK', value: -9 }),
      card('habit', 'SKILL', [{ type: 'COST', value: -1, lasts: 'battle' }], { cost: 2 }),
    ];
    const game = withCards(cards, ['sale', 'strike', 'guard', 'habit']);
    game.play('sale');
    expect(costs(game)).toEqual({ strike: 0, guard: 1, habit: 2 });
    playTurn(reload(game), 'habit');
    expect(costs(game)).toEqual({ sale: 0, strike: 1, guard: 1, habit: 1 });
  });

  it('change for a card that the player picks, by a discount, and by a status', () => {
    const cards = [
      skill('haggle', { type: 'COST', cards: 'chosen', value: -1 }),
      card('late', 'SKILL', [], { cost: 3, discount: { per: 'cardsThisTurn' } }),
      skill('tax', give('taxed', 1, 'self')),
    ];
    const game = battle(['haggle', 'guard', 'late', 'tax', 'strike'], ['dummy'], {
      cards,
      statuses: [status('taxed', { modifiers: { attackCost: 1 } })],
    });
    game.play('haggle');
    pick(reload(game), 'guard');
    game.play('tax');
    expect(costs(game)).toEqual({ guard: 0, late: 1, strike: 2 });
  });

  it('a condition on playing is asked of each target', () => {
    const game = withCards(
      [card('counter', 'ATTACK', [damage(9)], { playIf: { of: 'targetAttacking' } })],
      ['counter'],
      ['dummy', 'brute'],
    );
    expect(ofType(legal(game), 'playCard').map(({ target }) => target)).toEqual([foe(game, 1).uid]);
  });
});

describe("a card's own triggers", () => {
  const coin = [{ type: 'GOLD', value: 1 }];
  const choose = (verb) => skill(verb, { type: 'CHOOSE', verb });

  it.each([
    ['whenDrawn', {}, (game) => game.endTurn(), 2],
    ['whenDiscarded', {}, (game) => [game.play('discard'), pick(game, 'it'), game.endTurn(), game.endTurn()], 1],
    ['whenExhausted', {}, (game) => [game.play('exhaust'), pick(game, 'it')], 1],
    ['whenRetained', { retain: true }, (game) => [game.endTurn(), game.endTurn()], 2],
  ])('%s', (trigger, more, act, gold) => {
    const game = withCards(
      [card('it', 'SKILL', [], { [trigger]: coin, ...more }), choose('discard'), choose('exhaust')],
      ['it', 'discard', 'exhaust'],
    );
    act(game);
    expect(game.state.gold - 50).toBe(gold);
  });

  it('come to an end when they feed themselves', () => {
    const whenDrawn = [
      { type: 'CHOOSE', verb: 'discard', random: true },
      { type: 'DRAW', value: 1 },
    ];
    expect(withCards([card('loop', 'SKILL', [], { whenDrawn })], ['loop']).battle.phase).toBe('PLAYER_TURN');
  });

  it('are in the forecast as a range, since the draw is unknown', () => {
    const thorn = card('thorn', 'CURSE', [], { whenDrawn: [{ type: 'LOSE_HP', value: 3 }] });
    const game = withCards([thorn, opener(skill('first'))], [...times(5, 'first'), 'thorn', ...times(9, 'wait')]);
    expect(outlookOf(battleContextOf(game)).forecast.hpLost).toEqual({ min: 0, max: 3 });
  });
});

describe('growth', () => {
  it.each([
    ['battle', [6]],
    ['run', [12]],
  ])('of one copy, for the %s', (lasts, nextBattle) => {
    const cards = [attack('oak', damage(6), { type: 'GROW', value: 3, lasts })];
    const deck = ['oak', 'oak', 'smite'].map((id, index) => ({ uid: 90 + index, id, upgraded: false }));
    const game = enterNext(runThrough(['COMBAT', 'COMBAT'], { cards }, { deck, nextUid: 99 }));
    const hit = (uid) => dealt(reload(game).act({ type: 'playCard', card: uid, target: foe(game).uid }));
    expect([hit(90), game.endTurn() && hit(90), hit(91)]).toEqual([[6], [9], [6]]);
    game.play('smite');
    game.act({ type: 'leave' });
    const oak = enterNext(game).state.deck[0];
    expect(cardText(game.content, cardDef(game.content, oak))).toContain(`Deal ${nextBattle} damage`);
    expect(hit(90)).toEqual(nextBattle);
  });

  it('of max HP and gold, on a kill, outlasts the battle', () => {
    const feast = {
      type: 'IF',
      if: { of: 'targetDead' },
      effects: [
        { type: 'MAX_HP', value: 3 },
        { type: 'GOLD', value: 7 },
      ],
    };
    const game = withCards([attack('feed', damage(5), feast)], ['feed'], ['imp']);
    game.play('feed');
    expect(game.view.player).toMatchObject({ hp: 73, maxHp: 73, gold: 57 });
  });
});

describe('the piles', () => {
  const deck = [...times(5, 'first'), 'jab', 'wait', 'guard', 'strike'];

  it('can be looked into, which cannot be taken back', () => {
    const game = withCards([opener(skill('first', { type: 'LOOK', value: 3 }))], deck);
    const [before, action] = [game.state, play(game, 'first')];
    const top = ids(before.encounter.draw.slice(-3).reverse());
    expect(canTakeBack(before, action, reduce(game.content, before, action))).toBe(false);
    game.act(action);
    expect(ids(reload(game).battle.choice.cards)).toEqual(top);
    pick(game, top[1]);
    game.act({ type: 'leave' });
    expect([ids(game.state.encounter.draw.slice(-2)), game.battle.choice]).toEqual([[top[2], top[0]], null]);
  });

  it('can be searched, without giving the order away, and that can be taken back', () => {
    const game = withCards([opener(skill('first', { type: 'CHOOSE', verb: 'search', cardType: 'ATTACK' }))], deck);
    game.play('first');
    expect(ids(game.battle.choice.cards)).toEqual(['jab', 'strike']);
    const [action] = legal(game);
    expect(canTakeBack(game.state, action, reduce(game.content, game.state, action))).toBe(true);
    expect(refusal(game, { type: 'leave' }).code).toBe('not-now');
    pick(game, 'strike');
    expect(ids(game.battle.hand)).toContain('strike');
  });

  it("gain a random card from the run's pool, or the one that the player likes of three", () => {
    const cards = [
      skill('luck', { type: 'ADD_CARD', rarity: 'rare' }),
      skill('browse', { type: 'ADD_CARD', outOf: 3, free: true }),
    ];
    const game = withCards(cards, ['luck', 'browse']);
    expect(ofType(game.play('luck'), 'cardAdded')[0].card.id).toMatch(/^rare-/);
    game.play('browse');
    const { options } = reload(game).battle.choice;
    expect(new Set(options.map(({ card }) => card.id)).size).toBe(3);
    expect(ofType(game.act({ type: 'choose', index: 2 }), 'cardAdded')).toMatchObject([{ card: options[2].card }]);
  });
});

it('a card can be played twice, and is remembered once', () => {
  const game = withCards(
    [skill('again', give('encore', 1, 'self')), attack('echo', damage(2), { type: 'REPLAY' })],
    ['again', 'strike', 'jab', 'echo'],
  );
  game.play('again');
  expect(['strike', 'jab', 'echo'].map((id) => dealt(game.play(id)))).toEqual([[6, 6], [1], [2, 2]]);
  expect(game.battle.memory.attackCardsPlayed).toBe(3);
});

it('what happens at the end of a turn reads the energy that was left', () => {
  const thrift = status('thrift', { triggers: [{ on: 'turnEnd', effects: [give('chi', { per: 'energy' }, 'self')] }] });
  const save = { ...skill('save', give('thrift', 1, 'self')), cost: 1 };
  const game = battle(['save'], ['dummy'], { statuses: [CHI, thrift], cards: [save] });
  game.play('save');
  game.endTurn();
  expect(game.battle.statuses).toContainEqual(expect.objectContaining({ id: 'chi', stacks: 2 }));
});

it('one of several can be chosen, each with its preview', () => {
  const game = withCards([skill('fork', { type: 'ONE_OF', options: [[damage(8)], [block(6)]] })], ['fork']);
  expect(outlookOf(battleContextOf(game), play(game, 'fork')).preview.block).toEqual({ min: 0, max: 6 });
  game.play('fork');
  expect(reload(game).battle.choice.options.map(({ text }) => text)).toEqual(['Deal 8 damage.', 'Gain 6 Block.']);
  expect(refusal(game, { type: 'choose', index: 2 }).code).toBe('bad-choice');
  game.act(legal(game)[1]);
  expect([foe(game).hp, game.battle.block, game.battle.thisTurn.defended]).toEqual([100, 6, true]);
});

describe('a branch', () => {
  const [yes, no] = [{ of: 'enemies' }, { of: 'droids' }];
  it.each([
    [{ all: [yes, no] }, false],
    [{ all: [yes, { not: no }] }, true],
    [{ any: [no, yes] }, true],
    [{ not: { any: [no, yes] } }, false],
  ])('on %j', (condition, isMet) => {
    const game = withCards([skill('it', { type: 'IF', if: condition, effects: [block(5)], else: [block(1)] })], ['it']);
    game.play('it');
    expect(game.battle.block).toBe(isMet ? 5 : 1);
  });

  it('is tested once, and shows live numbers on both sides', () => {
    const fork = {
      type: 'IF',
      if: { of: 'block', atMost: 0 },
      effects: [block(5), damage({ per: 'block' })],
      else: [damage(2)],
    };
    const game = withCards([skill('it', fork)], ['it']);
    expect(liveCardText(battleContextOf(game), game.battle.hand[0], foe(game).uid)).toBe(
      'If you have no Block, gain 5 Block and deal 5 damage (your Block). Otherwise, deal 2 damage.',
    );
    expect(dealt(game.play('it'))).toEqual([5]);
  });
});

describe('a relic can change a rule', () => {
  const holding = (rule, deck) => battle(deck, ['dummy'], { relics: [relic('it', rule)] }, { relics: ['it'] });

  it('with a fourth droid', () => {
    const game = holding({ modifiers: { droidSlots: 1 } }, times(5, 'deploy'));
    playTurn(game, ...times(5, 'deploy'));
    expect(game.battle.droids).toHaveLength(4);
  });

  it('with a first attack that is recorded as a skill', () => {
    const game = holding(
      on('cardPlayed', [{ type: 'DISGUISE', as: 'SKILL' }], { cardType: 'ATTACK', once: 'battle' }),
      times(3, 'jab'),
    );
    playTurn(game, ...times(3, 'jab'));
    expect(game.battle.memory).toMatchObject({ attackCardsPlayed: 2, skillCardsPlayed: 1 });
    expect(relicText(game.content, game.content.relics.get('it'))).toBe(
      'Once a battle, when you play an attack: pass it off as a skill.',
    );
  });

  it('with a kept hand and kept energy', () => {
    const game = holding({ modifiers: { keepsHand: true, keepsEnergy: true } }, times(12, 'wait'));
    game.endTurn();
    expect([game.battle.hand.length, game.battle.energy]).toEqual([10, 6]);
  });
});

it.each([
  [[give('ramp', 1, 'self')], {}, 'Gain Ramp.'],
  [[block(5), give('savings', 1, 'self')], {}, 'Gain 5 Block and 1 Savings.'],
  [[damage({ per: 'block' })], {}, 'Deal damage equal to your Block.'],
  [
    [damage({ per: 'block', times: 2 }, { target: 'allFoes' })],
    {},
    'Deal damage to all foes equal to twice your Block.',
  ],
  [[damage({ per: 'armour', base: 9, max: 25 })], {}, 'Deal 9 damage plus your Armour, up to 25.'],
  [[damage(5, { hits: X })], { cost: 'X' }, 'Deal 5 damage X times.'],
  [[block({ ...X, times: 4 })], { cost: 'X' }, 'Gain 4 Block per energy spent.'],
  [[{ type: 'DRAW', value: { ...X, base: 1 } }], { cost: 'X' }, 'Draw X+1 cards.'],
  [
    [damage({ ...X, times: 4 })],
    { price: { status: 'chi', stacks: 'X' } },
    'Spend all your Chi. Deal 4 damage per Chi spent.',
  ],
  [[damage(X)], { price: { status: 'chi', stacks: 'X' } }, 'Spend all your Chi. Deal damage equal to the Chi spent.'],
  [[damage(9)], { price: { status: 'chi', stacks: 2 } }, 'Spend 2 Chi. Deal 9 damage.'],
  [[damage(9)], { discount: { per: 'bladesThisTurn' } }, 'Costs 1 less per blade played this turn. Deal 9 damage.'],
  [[damage(9)], { playIf: { not: { of: 'block' } } }, 'Play only if you have no Block. Deal 9 damage.'],
  [[damage(6), { type: 'GROW', value: 3 }], {}, 'Deal 6 damage. Give this +3 damage for the battle.'],
  [[block(9), { type: 'GROW', value: -1, lasts: 'run' }], {}, 'Gain 9 Block. Give this -1 Block for good.'],
  [
    [{ type: 'COST', cards: 'random', cardType: 'ATTACK', value: -9 }],
    {},
    'Make a random attack in your hand free for the turn.',
  ],
  [[{ type: 'COST', value: -1, lasts: 'battle' }], {}, 'Make this cost 1 less for the battle.'],
  [[{ type: 'LOOK', value: 3 }], {}, 'Look at your top 3 cards, and discard any.'],
  [[{ type: 'CHOOSE', verb: 'search', tag: 'blade' }], {}, 'Take a blade from your draw pile.'],
  [[{ type: 'CHOOSE', verb: 'discard', value: 2, upTo: true }], {}, 'Discard up to 2 cards.'],
  [[{ type: 'ADD_CARD', cardType: 'ATTACK', free: true }], {}, 'Add a random attack to your hand, free this turn.'],
  [[{ type: 'ADD_CARD', outOf: 3 }], {}, 'Add your choice of 3 random cards to your hand.'],
  [
    [{ type: 'ONE_OF', options: [[damage(8)], [block(6), { type: 'DRAW', value: 1 }]] }],
    {},
    'Choose one: deal 8 damage; or gain 6 Block and draw 1 card.',
  ],
  [
    [
      {
        type: 'IF',
        if: { any: [{ of: 'block' }, { of: 'droids', atLeast: 2 }] },
        effects: [damage(9)],
        else: [block(4)],
      },
    ],
    {},
    'If you have Block or you have 2+ droids, deal 9 damage. Otherwise, gain 4 Block.',
  ],
  [[{ type: 'MAX_HP', value: 3, if: { of: 'targetDead' } }], {}, 'If it dies, gain 3 max HP.'],
  [
    [],
    { unplayable: true, whenDiscarded: [{ type: 'ENERGY', value: 1 }] },
    'Unplayable. When discarded: gain 1 energy.',
  ],
  [[damage(4)], { recordedAs: 'SKILL' }, 'Deal 4 damage. Passes as a skill.'],
])('the text of card %#', (effects, more, text) => {
  const content = testContent({ ...EXTRA, cards: [card('it', 'ATTACK', effects, more)] });
  expect(cardText(content, content.cards.get('it'))).toBe(text);
});
