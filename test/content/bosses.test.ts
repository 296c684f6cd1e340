import { describe, expect, test } from 'vitest';
import { legalActions } from '../../engine/index.ts';
import { PLAYER } from '../../engine/state/events.ts';
import { viewFightsAhead } from '../../engine/view/map-view.ts';
import { contentWith, Game, shipped } from '../support/game.ts';
import {
  arena,
  arrange,
  ENEMIES,
  endTurnShowing,
  given,
  memoryShowing,
  moveOf,
  ofType,
  stacks,
  tap,
  tellsInStage,
  waitFor,
  wrongFoot,
} from './enemies-support.ts';

const isBoss = ({ id }) => shipped.enemies.get(id).tier === 'boss';
const bossOf = (game) => game.battle.enemies.find(isBoss);
const minionsOf = (game) => game.battle.enemies.filter((enemy) => !isBoss(enemy));
const stageNow = (game) => ofType(game.events, 'stageEntered').at(-1)?.stage;
const inHand = (game, id) => game.battle.hand.filter((card) => card.id === id).length;
const cardValue = (id) => shipped.cards.get(id).effects[0].value;

/** What a card deals to the boss. */
const strike = (game, card = 'test-tap') =>
  ofType(game.play(card, game.battle.enemies.findIndex(isBoss)), 'damaged')[0].amount;

/** Leaves the boss at a share of its HP, or just above it, and lets it choose again. */
function woundTo(game, share, spare = 0) {
  arrange(game, ({ enemies }) => {
    const boss = enemies.find(isBoss);
    boss.hp = Math.floor(boss.maxHp * share) + spare;
  });
  endTurnShowing(game);
}

function intentsOver(game, turns, memory) {
  return Array.from({ length: turns }, () => {
    endTurnShowing(game, memory);
    return bossOf(game).intent;
  });
}

test.each(ENEMIES.filter(isBoss))('$name has stage names that fit the screen, and remembers you', ({ id, ai }) => {
  for (const { name } of ai.stages ?? ai.phases) expect(name.length, name).toBeLessThanOrEqual(18);
  expect(shipped.lines.has(`remembers-${id}`)).toBe(true);
});

test.each(['organist', 'dowager', 'serpent', 'old-pike', 'hoarder', 'mangle', 'mrs-hearsay', 'new-clothes'])(
  'the %s plays out each stage in turn',
  (id) => {
    const boss = shipped.enemies.get(id);
    const game = arena([id]);
    for (const { id: stage, cycle, until } of boss.ai.stages) {
      expect(stageNow(game)).toBe(stage);
      const used = [bossOf(game).intent, ...intentsOver(game, cycle.length - 1)].map(({ name }) => name);
      expect(used).toEqual(cycle.map((move) => moveOf(boss, move).name));
      if (!until?.hpAtMost) endTurnShowing(game);
      else {
        woundTo(game, until.hpAtMost, 1);
        expect(stageNow(game)).toBe(stage);
        woundTo(game, until.hpAtMost);
      }
    }
  },
);

test('the map names, from each entrance, the boss that is then fought', () => {
  const effects = [{ type: 'LOSE_HP', value: 9999, target: 'allFoes' }];
  const content = contentWith({ cards: [{ id: 'rout', name: 'Rout', type: 'SKILL', cost: 0, effects }] });
  for (const seed of ['one', 'two', 'three']) {
    const game = new Game({ seed, deck: Array(30).fill('rout'), hp: 9000 }, content);
    const named = [];
    while (!game.state.ending) {
      named[game.state.dungeonIndex] ??= viewFightsAhead({ content, run: game.state }).find(({ boss }) => boss).boss;
      const actions = legalActions(content, game.state);
      const isFighting = actions.some(({ type }) => type === 'endTurn');
      if (isFighting && inHand(game, 'rout') > 0) game.play('rout');
      else game.act(actions.find(({ type }) => type === (isFighting ? 'endTurn' : 'leave')) ?? actions[0]);
    }
    expect(
      ofType(game.events, 'enemyDied')
        .filter(isBoss)
        .map(({ id }) => id),
    ).toEqual(named);
    expect(named).toHaveLength(3);
  }
});

describe('the Warden', () => {
  const warden = shipped.enemies.get('warden');
  const { phases, tellWeights } = warden.ai;

  test('changes phase at 65% and 30%, and never goes back', () => {
    const game = arena(['warden']);
    const steps = [[0.65, 1], [0.65], [0.3, 1], [0.3], [1]].map(([share, spare]) => {
      woundTo(game, share, spare);
      return bossOf(game).stage.index;
    });
    expect(steps).toEqual([0, 1, 1, 2, 2]);
  });

  test.each(phases)('uses the moves of $name, and no others', ({ hpAtMost, weights }) => {
    const game = arena(['warden']);
    woundTo(game, hpAtMost);
    const used = intentsOver(game, 80).map(({ name }) => name);
    expect(new Set(used)).toEqual(new Set(weights.map(({ move }) => moveOf(warden, move).name)));
  });

  test.each(tellWeights)('$note with a blow harder than any usual one', ({ tell, note, move }) => {
    const reactions = intentsOver(arena(['warden']), 12, memoryShowing(tell)).filter(({ reason }) => reason);
    expect(reactions[0]).toMatchObject({ reason: tell, note, name: moveOf(warden, move).name });
    const damage = (id) => {
      const [{ type, value, hits }] = moveOf(warden, id).effects;
      return type === 'DAMAGE' ? value * hits : 0;
    };
    const usual = phases.flatMap(({ weights }) => weights.map((option) => damage(option.move)));
    expect(damage(move)).toBeGreaterThan(Math.max(...usual));
  });
});

describe('the Organist', () => {
  test('takes in Wind from each card, even with Full Organ showing, and spends it on that', () => {
    const game = arena(['organist']);
    waitFor(game, 'Full Organ');
    const { value } = bossOf(game).intent;
    for (const _ of [1, 2, 3]) tap(game);
    const blow = value + 3 * given('organist', 'bellows');
    expect(bossOf(game).intent.value).toBe(blow);
    expect(ofType(endTurnShowing(game), 'damaged')).toMatchObject([{ target: PLAYER, amount: blow }]);
    expect(stacks(bossOf(game), 'wind')).toBe(0);
  });

  test('loses its Wind when it is wrong-footed', () => {
    const game = arena(['organist']);
    tap(game);
    expect(stacks(bossOf(game), 'wind')).toBeGreaterThan(0);
    wrongFoot(game, 'organist');
    expect(stacks(bossOf(game), 'wind')).toBe(0);
  });
});

describe('the Dowager', () => {
  test('hits harder for each husband that she loses', () => {
    const game = arena(['dowager']);
    const { value } = bossOf(game).intent;
    game.play('test-slay');
    expect(bossOf(game).intent.value).toBe(value + given('dowager', 'inheriting'));
  });

  test('is not guarded while she mourns', () => {
    const game = arena(['dowager']);
    arrange(game, ({ enemies: [husband] }) => {
      husband.intent = { ...husband.intent, effects: moveOf(shipped.enemies.get(husband.id), 'step-in').effects };
    });
    woundTo(game, 0.5);
    expect(stageNow(game)).toBe('mourning');
    expect(strike(game)).toBeGreaterThan(10);
  });

  test('left alone, she mourns for one turn, Exposed, and then marries again', () => {
    const game = arena(['dowager']);
    while (minionsOf(game).length > 0) {
      game.play('test-slay');
      endTurnShowing(game);
    }
    expect([stageNow(game), stacks(bossOf(game), 'exposed')]).toEqual(['mourning', 1]);
    endTurnShowing(game);
    expect([stageNow(game), stacks(bossOf(game), 'exposed')]).toEqual(['remarried', 0]);
    expect(minionsOf(game)).toMatchObject([{ id: 'late-husband' }]);
  });
});

describe('the Old Pike', () => {
  const flooded = (events) => ofType(events, 'damaged').filter(({ origin }) => origin.id === 'flood');

  test('raises a Flood each turn, which hurts as yours ends unless Block stops it', () => {
    const game = arena(['old-pike']);
    const rise = given('old-pike', 'rising');
    const blows = [1, 2, 3].flatMap(() => flooded(endTurnShowing(game)));
    expect(blows).toMatchObject([rise, 2 * rise].map((hpLost) => ({ target: PLAYER, hpLost })));
    arrange(game, ({ player }) => Object.assign(player, { block: 99 }));
    expect(flooded(game.endTurn())).toMatchObject([{ amount: 3 * rise, hpLost: 0 }]);
    expect(game.battle.memory.statusDamageLastTurn).toBe(0);
  });

  test('hands over a bucket, which keeps until it is needed and lowers the Flood', () => {
    const game = arena(['old-pike']);
    intentsOver(game, 5);
    const flood = stacks(game.battle, 'flood');
    game.play('leaky-bucket');
    expect(stacks(game.battle, 'flood')).toBe(flood + cardValue('leaky-bucket'));
  });
});

test('the Hoarder acquires your favourite card, and drops it and its Armour when it is wrong-footed', () => {
  const game = arena(['hoarder']);
  game.play('test-tap');
  waitFor(game, 'Acquire');
  endTurnShowing(game);
  expect(inHand(game, 'test-tap')).toBe(0);
  waitFor(game, 'Landslip');
  const { value } = bossOf(game).intent;
  expect(ofType(wrongFoot(game, 'hoarder'), 'damaged')[0].amount).toBeLessThan(value);
  expect([inHand(game, 'test-tap'), bossOf(game).armour]).toEqual([1, 0]);
});

describe('the Serpent', () => {
  function serpentIn(stage) {
    const game = arena(['serpent']);
    if (stage === 'stage-2') woundTo(game, 0.5);
    expect(stageNow(game)).toBe(stage);
    return game;
  }

  test.each(['stage-1', 'stage-2'])('in %s it burrows, erupts and lies Exposed for one turn', (stage) => {
    const game = serpentIn(stage);
    waitFor(game, 'Burrow');
    const usual = strike(game);
    endTurnShowing(game);
    expect(bossOf(game)).toMatchObject({ hidden: true, intent: { name: 'Erupt', type: 'ATTACK' } });
    expect(() => strike(game)).toThrow('playCard');
    endTurnShowing(game);
    expect(stacks(bossOf(game), 'exposed')).toBe(1);
    expect(strike(game)).toBeGreaterThan(usual);
    endTurnShowing(game);
    expect(strike(game)).toBe(usual);
  });

  test('above half HP it drops no gems and spits no poison', () => {
    const game = serpentIn('stage-1');
    woundTo(game, 0.5, 1);
    intentsOver(game, 8);
    expect(stageNow(game)).toBe('stage-1');
    expect(game.events.filter(({ type, status }) => type === 'cardAdded' || status === 'poison')).toEqual([]);
  });

  test('in stage 2 a volley poisons and drops a Shield Gem, which gives Block', () => {
    const game = serpentIn('stage-2');
    waitFor(game, 'Poison Volley');
    endTurnShowing(game);
    expect(stacks(game.battle, 'poison')).toBeGreaterThan(0);
    expect(inHand(game, 'shield-gem')).toBe(1);
    game.play('shield-gem');
    expect(game.battle.block).toBe(cardValue('shield-gem'));
  });

  test('it surfaces if stage 2 begins as it burrows', () => {
    const game = serpentIn('stage-1');
    waitFor(game, 'Burrow');
    woundTo(game, 0.5);
    expect(stageNow(game)).toBe('stage-2');
    expect(bossOf(game).hidden).toBe(false);
  });
});

describe('the Keeper', () => {
  const keeper = shipped.enemies.get('keeper');
  const { stages } = keeper.ai;

  function passStage(game) {
    const { until } = stages[bossOf(game).stage.index];
    if (until.alone) {
      while (minionsOf(game).length > 0) {
        game.play(
          'test-slay',
          game.battle.enemies.findIndex((enemy) => !isBoss(enemy)),
        );
        endTurnShowing(game);
      }
    } else if (until.hpAtMost) woundTo(game, until.hpAtMost);
    else endTurnShowing(game);
  }

  function keeperIn(stage) {
    const game = arena(['keeper']);
    for (let passed = stages.findIndex(({ id }) => id === stage); passed > 0; passed--) passStage(game);
    expect(stageNow(game)).toBe(stage);
    return game;
  }

  test('goes through its stages in order', () => {
    const entered = ofType(keeperIn('statues').events, 'stageEntered').map(({ stage }) => stage);
    expect(entered).toEqual(['wave-1', 'break', 'wave-2', 'fire', 'ice', 'statues']);
  });

  test('watches different tells in each of the three', () => {
    const watched = [['wave-1', 'break', 'wave-2'], ['fire'], ['ice', 'statues']].map((ids) => [
      ...new Set(stages.flatMap(({ id }, phase) => (ids.includes(id) ? tellsInStage(keeper, phase) : []))),
    ]);
    for (const tells of watched) expect(tells).not.toEqual([]);
    expect(new Set(watched.flat()).size).toBe(watched.flat().length);
  });

  test.each(['wave-1', 'wave-2'])('is shielded for as long as %s stands', (stage) => {
    const game = keeperIn(stage);
    expect(minionsOf(game).length).toBeGreaterThan(1);
    expect(strike(game)).toBe(0);
    game.play('test-slay');
    intentsOver(game, 3);
    expect(stageNow(game)).toBe(stage);
    expect(stacks(bossOf(game), 'shielded')).toBe(1);
  });

  test.each(['wave-1', 'wave-2'])('in %s it loses its shield for as long as it is wrong-footed itself', (stage) => {
    const game = keeperIn(stage);
    wrongFoot(game, minionsOf(game)[0].id);
    expect(strike(game)).toBe(0);
    wrongFoot(game, 'keeper');
    expect(strike(game)).toBeGreaterThan(10);
    endTurnShowing(game);
    expect(strike(game)).toBe(0);
  });

  test('takes a break of one player turn, alone, idle and unshielded', () => {
    const game = keeperIn('break');
    expect(game.battle.enemies).toMatchObject([{ intent: { type: 'WAIT' } }]);
    expect(strike(game)).toBeGreaterThan(0);
    endTurnShowing(game);
    expect(stageNow(game)).toBe('wave-2');
  });

  test('throws fireballs, and each leaves an Ice Shard to throw back', () => {
    const game = keeperIn('fire');
    expect(strike(game, 'ice-shard')).toBe(cardValue('ice-shard'));
    waitFor(game, 'Fireball');
    const events = endTurnShowing(game);
    expect(ofType(events, 'damaged')).toMatchObject([{ target: PLAYER, origin: { id: 'fireball' } }]);
    expect(inHand(game, 'ice-shard')).toBe(1);
  });

  test('lands three ice bolts in a row, one hit each', () => {
    const game = keeperIn('ice');
    const blows = [1, 2, 3].flatMap(() => ofType(endTurnShowing(game), 'damaged'));
    expect(blows).toMatchObject(Array(3).fill({ target: PLAYER, origin: { id: 'ice-bolt' } }));
  });

  test('raises statues that swap places in the line, and flee when it falls', () => {
    const game = keeperIn('statues');
    const statues = minionsOf(game);
    expect(new Set(statues.map(({ id }) => id))).toEqual(new Set(['statue']));
    const before = game.battle.enemies.map(({ uid }) => uid);
    const moves = ofType(endTurnShowing(game), 'enemyMoved');
    expect(moves).toMatchObject(statues.map(() => ({ teleported: true })));
    expect(moves[0].line).not.toEqual(before);
    // It has pocketed the card that was played most, which is the one needed here.
    arrange(game, (battle) => battle.hand.push(...battle.enemies.find(isBoss).loot.cards));
    const events = game.play('test-slay', game.battle.enemies.findIndex(isBoss));
    expect(ofType(events, 'enemyFled')).toHaveLength(statues.length);
    expect(ofType(events, 'battleEnded')).toMatchObject([{ won: true }]);
  });
});
