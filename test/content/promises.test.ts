import { describe, expect, it } from 'vitest';
import { allEffectsIn } from '../../engine/content/effect-groups.ts';
import { cardsThatHealOrPay } from '../../engine/content/lasting-gains.ts';
import { cardDef, legalActions } from '../../engine/index.ts';
import { contentWith, Game, shipped } from '../support/game.ts';
import { bout } from './bouts.ts';
import {
  arena,
  arrange,
  ENEMIES,
  endTurnShowing,
  memoryShowing,
  ofType,
  stacks,
  waitFor,
  wrongFoot,
} from './enemies-support.ts';

const foeIn = (game, id) => game.battle.enemies.find((enemy) => enemy.id === id);
const placeOf = (game, id) => game.battle.enemies.findIndex((enemy) => enemy.id === id);
const idsOf = (cards) => cards.map(({ id }) => id);
const change = (game, fields) => Object.assign(game, { state: { ...game.state, ...fields } });
const drink = (game, id) => change(game, { potions: [id] }).act({ type: 'usePotion', slot: 0 });

describe('a foiled reaction', () => {
  const multiplying = ENEMIES.flatMap(({ id, name, ai, reactions }) =>
    [[0, reactions], ...(ai.stages ?? []).map((stage, phase) => [phase, stage.reactions])].flatMap(([phase, list]) =>
      list
        .filter(({ multiplier, move, opening }) => multiplier && !move && opening?.type === 'damage')
        .map((reaction) => ({ id, name, phase, ...reaction })),
    ),
  );

  it.each(multiplying)('of $name to $tell loses its multiplier', ({ id, phase, tell, cardType, multiplier }) => {
    const game = arena([id]);
    arrange(game, ({ enemies }) => {
      const enemy = enemies.find((it) => it.id === id);
      Object.assign(enemy, { hp: 5000, maxHp: 5000, statuses: [], ai: { ...enemy.ai, phase } });
    });
    for (let turn = 0; turn < 9 && !foeIn(game, id).intent.reason; turn++) {
      endTurnShowing(game, memoryShowing(tell, cardType));
    }
    const { intent } = foeIn(game, id);
    expect(intent).toMatchObject({ reason: tell, multiplier });
    arrange(game, ({ enemies, hand, player }) => {
      const { opening } = enemies.find((it) => it.id === id);
      opening.progress = opening.value;
      player.statuses = [];
      hand.push({ uid: 999, id: 'test-tap', upgraded: false });
    });
    game.play('test-tap', placeOf(game, id));
    expect(foeIn(game, id).intent).toMatchObject({ multiplier: 1, opening: { isMet: true } });
  });

  it("leaves the Paper Tiger's Maul at 20", () => {
    const game = arena(['paper-tiger']);
    endTurnShowing(game, memoryShowing('flurry'));
    expect(foeIn(game, 'paper-tiger').intent).toMatchObject({ name: 'Maul', value: 60 });
    arrange(game, ({ enemies: [{ opening }] }) => Object.assign(opening, { progress: opening.value }));
    game.play('test-tap');
    expect(ofType(game.endTurn(), 'damaged')).toMatchObject([{ amount: 20 }]);
  });
});

describe('every boss', () => {
  const rout = { type: 'LOSE_HP', value: 9999, target: 'allFoes' };
  const content = contentWith({ cards: [{ id: 'rout', name: 'Rout', type: 'SKILL', cost: 0, effects: [rout] }] });

  it.each(ENEMIES.filter(({ tier }) => tier === 'boss'))('$name has a turn in each stage', ({ id, ai }) => {
    const game = new Game({ fight: [id], deck: Array(20).fill('rout'), hp: 9000 }, content);
    const seen = new Set();
    for (let turn = 0; turn < 20 && !game.state.ending; turn++) {
      seen.add(foeIn(game, id).stage.name);
      game.play('rout');
      if (!game.state.ending) game.endTurn();
    }
    expect([...seen]).toEqual((ai.stages ?? ai.phases).map(({ name }) => name));
    expect(game.state.ending.outcome).toBe('victory');
  });
});

describe('the Keeper', () => {
  const tapKeeper = (game, card = 'test-tap') => ofType(game.play(card, placeOf(game, 'keeper')), 'damaged')[0].amount;
  const enterStage = (game, id) => {
    const phase = shipped.enemies.get('keeper').ai.stages.findIndex((stage) => stage.id === id);
    arrange(game, ({ enemies }) => Object.assign(enemies.at(-1).ai, { phase, step: 0 }));
    return endTurnShowing(game);
  };

  it('does not disarm one Known for Burst who meets his opening', () => {
    const game = arena(['keeper']);
    arrange(game, ({ enemies }) => Object.assign(enemies.at(-1), { prepared: ['burst'] }));
    endTurnShowing(game, memoryShowing('burst'));
    expect(foeIn(game, 'keeper').intent).toMatchObject({ reason: 'burst', opening: { type: 'change' } });
    arrange(game, (battle) => battle.hand.push({ uid: battle.nextUid++, id: 'guard', upgraded: false }));
    game.play('guard');
    arrange(game, ({ discard }) => discard.pop());
    endTurnShowing(game);
    expect(tapKeeper(game, 'test-jab')).toBe(1);
  });

  it('loses his shield to Floor Polish, for as long as that lasts', () => {
    const game = arena(['keeper']);
    drink(game, 'floor-polish');
    const taps = [0, 1, 2].map(() => [tapKeeper(game), endTurnShowing(game)][0]);
    expect(taps).toEqual([15, 15, 0]);
  });

  it('raises no shield for the second hearing while he is wrong-footed', () => {
    const game = arena(['keeper']);
    drink(game, 'floor-polish');
    enterStage(game, 'wave-2');
    expect([0, 1].map(() => [tapKeeper(game), endTurnShowing(game)][0])).toEqual([15, 0]);
  });

  it('pockets the card that he named, whatever has been played since', () => {
    const game = change(arena(['keeper']), { plays: { 'test-hex': 2, 'test-jab': 1 } });
    for (const _ of [1, 2, 3]) {
      game.play('test-jab');
      endTurnShowing(game);
    }
    expect(ofType(enterStage(game, 'statues'), 'cardPocketed')).toMatchObject([{ card: { id: 'test-hex' } }]);
  });
});

describe('wrong-footing', () => {
  it.each([
    ['paper-tiger', ({ hp, maxHp }) => hp < maxHp],
    ['hoarder', ({ armour }) => armour === 0],
    ['stonewaller', (enemy) => stacks(enemy, 'stonewall') === 0],
  ])('by Floor Polish upsets the %s as any other does', (id, isUpset) => {
    const game = arena([id]);
    expect(isUpset(foeIn(game, id))).toBe(false);
    drink(game, 'floor-polish');
    expect(isUpset(foeIn(game, id))).toBe(true);
  });

  it('makes a thief drop its gold, once', () => {
    const game = arena(['poor-box']);
    const { gold } = game.state;
    waitFor(game, 'Tithe');
    endTurnShowing(game);
    expect(game.state.gold).toBeLessThan(gold);
    wrongFoot(game, 'poor-box');
    expect([game.state.gold, foeIn(game, 'poor-box').loot]).toEqual([gold, null]);
  });

  it.each(['change', 'block'])('by a %s opening gives Hand Mirror the next hand to work on', (type) => {
    const game = bout({ relics: ['hand-mirror'] });
    game.board.draw = ['lunge', ...Array(9).fill('guard')].map((id) => game.make(id));
    game.foe.opening = { type, tell: 'flurry', value: 0, progress: 0, isMet: false };
    game.endTurn();
    expect(game.hand).toEqual([...Array(5).fill('guard'), 'lunge']);
    expect(game.board.hand.map(({ turnCostChange }) => turnCostChange)).toEqual(Array(6).fill(-1));
    expect(ofType(game.endTurn(), 'triggered')).toEqual([]);
  });

  it('by a change opening leaves the Knife of Applause in the next hand', () => {
    const game = bout();
    game.board.player.statuses = [{ id: 'applauded', stacks: 1 }];
    game.foe.opening = { type: 'change', tell: 'flurry', value: 0, progress: 0, isMet: false };
    game.endTurn();
    expect(game.hand).toEqual(['knife']);
  });
});

describe('a card that is played twice', () => {
  it.each([
    ['the first', 8],
    ['the second', 12],
  ])('pays once for a kill by %s play', (_, hp) => {
    const game = bout({ foes: ['post', 'loose-skull'] });
    game.foe.hp = hp;
    expect(game.plays('ditto', 'autograph').state.gold).toBe(15);
  });

  it('hits the others once for one Object Lesson', () => {
    const game = bout({ foes: ['post', 'loose-skull'] }).plays('ditto', 'object-lesson');
    const [post] = game.board.enemies;
    expect(post.maxHp - post.hp).toBe(14);
  });
});

it('a card that Wicker Bin has exhausted is no longer held', () => {
  const lost = (relics) => {
    const game = bout({ relics });
    for (const id of ['bad-blood', 'final-notice']) game.deal(id);
    return ofType(game.endTurn(), 'hpLost').map(({ hpLost }) => hpLost);
  };
  expect([lost([]), lost(['wicker-bin'])]).toEqual([[2, 4], []]);
});

describe('an X card', () => {
  it.each([
    ['as it is', {}, [], 3, 0],
    ['made free', { turnCostChange: -9 }, [], 3, 3],
    ['made free, under a tax', { turnCostChange: -9 }, ['tied-up'], 3, 3],
    ['that costs 1 less', { costChange: -1 }, [], 3, 1],
    ['while attacks cost 1 less', {}, ['in-the-light'], 3, 1],
    ['while attacks cost 1 more', {}, ['tied-up'], 2, 0],
  ])('%s', (_, card, statuses, counted, left) => {
    const game = bout({ energy: 3 });
    game.board.player.statuses = statuses.map((id) => ({ id, stacks: 1 }));
    game.playNew('sledge', card);
    expect([game.dealt, game.board.energy]).toEqual([7 * counted, left]);
  });

  it('is free under Happy Hour, however much energy there is', () => {
    const game = bout({ energy: 12 });
    game.deal('sledge');
    drink(game, 'happy-hour');
    expect([game.playsHand().dealt, game.board.energy]).toEqual([84, 12]);
  });

  it('cannot be played without the energy for a tax', () => {
    const game = bout({ energy: 0 });
    game.board.player.statuses = [{ id: 'tied-up', stacks: 1 }];
    expect(() => game.plays('sledge')).toThrow('costs 1 energy');
  });
});

it('Openers are in the first hand, whatever In-Tray shuffles in', () => {
  const opener = [...shipped.cards.values()].find((card) => card.opener).id;
  const deck = [...Array(4).fill(opener), ...Array(6).fill('guard')];
  for (let seed = 0; seed < 50; seed++) {
    const game = new Game({ seed: `${seed}`, fight: ['loose-skull'], deck, relics: ['in-tray'] });
    expect(idsOf(game.battle.hand).filter((id) => id === opener)).toHaveLength(4);
  }
});

it('no card can be played after Hunker Down', () => {
  const game = bout();
  for (const id of ['shield-gem', 'earworm', 'strike']) game.deal(id);
  expect(legalActions(game.content, game.plays('hunker-down').state)).toEqual([{ type: 'endTurn' }]);
});

it.each([
  ['alone', [], []],
  ['with Leech Jar', ['leech-jar'], []],
  ['when Wounded', [], [{ id: 'wounded', stacks: 3 }]],
])('Small Print holds a hit of 48 to 15, and is no healing, %s', (_, relics, statuses) => {
  const game = bout({ relics: ['small-print', ...relics] });
  game.board.player.statuses = statuses;
  const effects = [{ type: 'DAMAGE', value: 48, hits: 1, target: 'target' }];
  game.foe.intent = { type: 'ATTACK', move: 'blow', name: 'Blow', effects, multiplier: 1 };
  game.endTurn();
  expect(game.lost).toBe(15);
  game.endTurn();
  expect(game.board.memory.snapshot.healingLastTurn).toBe(0);
});

describe('growth', () => {
  const damages = (card) =>
    allEffectsIn(cardDef(shipped, card).effects).flatMap(({ type, value }) =>
      type === 'DAMAGE' ? (value.base ?? value) : [],
    );

  it('adds to the damage of every attack that deals any', () => {
    const attacks = [...shipped.cards.values()]
      .filter(({ type }) => type === 'ATTACK')
      .flatMap(({ id }) => [false, true].map((upgraded) => ({ id, upgraded })))
      .filter((card) => damages(card).length > 0);
    const grows = (card) => damages({ ...card, growth: 4 }).some((value, index) => value === damages(card)[index] + 4);
    expect(attacks.filter((card) => !grows(card))).toEqual([]);
  });

  it('from Linseed Oil reaches Heads I Win', () => {
    const game = bout();
    game.deal('heads-i-win');
    drink(game, 'linseed-oil');
    game.answer();
    game.playsHand().answer();
    expect(game.dealt).toBe(14);
  });
});

it('Signed Pledge empties the belt', () => {
  const game = change(new Game({ character: 'wanderer' }, contentWith({})), {
    potions: ['nettle-tea', 'beef-tea'],
    encounter: { kind: 'reward', gains: [], cards: ['strike'], relics: ['signed-pledge'], potion: null },
  });
  expect(idsOf(ofType(game.act({ type: 'takeRelic', index: 0 }), 'potionLost'))).toEqual(['beef-tea', 'nettle-tea']);
  expect(game.state.potions).toEqual([]);
});

describe('a card made at random in battle', () => {
  it('never heals or deals in gold', () => {
    const barred = ['red-harvest', 'play-dead', 'autograph', 'fleece', 'snake-oil', 'hired-help'];
    const game = bout();
    const pools = { ...game.state.rules.pools, cards: [...barred, 'simmer'] };
    change(game, { rules: { ...game.state.rules, pools } }).plays('improvise');
    expect(game.board.choice.options).toMatchObject([[{ card: 'simmer' }]]);
  });

  it('nor brings a status or a card that does', () => {
    const card = (id, effect) => ({ id, name: id, type: 'SKILL', cost: 0, effects: [effect] });
    const cards = [
      card('sprout', { type: 'STATUS', status: 'regrowth', value: 1, target: 'self' }),
      card('brew', { type: 'ADD_CARD', card: 'stewed-tea' }),
      card('echo', { type: 'ADD_CARD', card: 'echo' }),
    ];
    const barred = cardsThatHealOrPay(contentWith({ cards }));
    expect(cards.map(({ id }) => barred.has(id))).toEqual([true, true, false]);
  });
});
