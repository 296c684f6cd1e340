import { describe, expect, test } from 'vitest';
import { PLAYER } from '../../engine/state/events.ts';
import { shipped } from '../support/game.ts';
import {
  arena,
  arrange,
  endTurnShowing,
  given,
  memoryShowing,
  ofType,
  stacks,
  tap,
  waitFor,
} from './enemies-support.ts';

const front = (game) => game.battle.enemies[0];
const lineOf = (game) => game.battle.enemies.map(({ id }) => id);
const blowsIn = (events) =>
  ofType(events, 'damaged').flatMap(({ target, amount }) => (target === PLAYER ? amount : []));

/** Deals a card and plays it. */
function play(game, id, place = 0) {
  arrange(game, (battle) => {
    battle.hand = [...battle.hand.slice(0, 9), { uid: battle.nextUid++, id, upgraded: false }];
  });
  return game.play(id, place);
}

function talkingOf(gossip, fight) {
  const game = arena(fight);
  game.state = { ...game.state, gossip };
  return game;
}

describe('the gossips', () => {
  test('the Washerwoman gains Strength only when you prove her right', () => {
    const game = talkingOf('digging', ['washerwoman']);
    endTurnShowing(game);
    expect(stacks(front(game), 'strength')).toBe(0);
    endTurnShowing(game, memoryShowing('digging'));
    expect(stacks(front(game), 'strength')).toBe(given('washerwoman', 'told-you-so'));
  });

  test('the Embroiderer adds a stitch to a true story, and is hurt by a false one', () => {
    const game = talkingOf('digging', ['embroiderer']);
    const { hits } = front(game).intent;
    endTurnShowing(game, memoryShowing('digging'));
    expect(front(game).hp).toBe(front(game).maxHp);
    endTurnShowing(game);
    expect(front(game).maxHp - front(game).hp).toBe(given('embroiderer', 'embroidering'));
    expect(front(game).intent.hits).toBe(hits + 1);
  });

  test('the gossip dies with the Keyhole', () => {
    const game = talkingOf('digging', ['keyhole', 'bedsheet']);
    arrange(game, ({ enemies }) => Object.assign(enemies[1], { statuses: [] }));
    game.play('test-slay');
    expect(game.view.gossip).toBeUndefined();
  });

  test('Mrs Hearsay grows on a true story, and wilts on a false one, but not past nothing', () => {
    const game = talkingOf('digging', ['mrs-hearsay']);
    const strengths = [memoryShowing('digging'), undefined, undefined].map((memory) => {
      endTurnShowing(game, memory);
      return stacks(front(game), 'strength');
    });
    expect(strengths).toEqual([given('mrs-hearsay', 'scandalised'), 0, 0]);
  });

  test('the Dyer makes skills pass as attacks', () => {
    const game = arena(['dyer']);
    endTurnShowing(game);
    game.play('test-hex');
    expect(game.battle.memory).toMatchObject({ attackCardsPlayed: 1, skillCardsPlayed: 0 });
  });
});

test.each([
  [2, 0],
  [3, given('odd-sock', 'unmatched')],
])('%i Odd Socks gain %i Strength each', (count, strength) => {
  const game = arena(Array(count).fill('odd-sock'));
  endTurnShowing(game);
  expect(stacks(front(game), 'strength')).toBe(strength);
});

test('the Bedsheet screens the line until it has been hit enough', () => {
  const game = arena(['bedsheet', 'dyer']);
  for (let hits = given('bedsheet', 'hung-out'); hits > 0; hits--) {
    expect(() => game.play('test-tap', 1)).toThrow();
    tap(game);
  }
  expect(tap(game, 1)).toBe(10);
});

test('the Soft Soap slips away after a hit, until it is worn down', () => {
  const game = arena(['soft-soap']);
  const slips = [1, 2, 3].map(() => {
    game.play('test-jab');
    const { hidden } = front(game);
    endTurnShowing(game);
    return hidden;
  });
  expect(slips).toEqual([true, true, false]);
});

test('the Washboard grazes only a small hit', () => {
  const game = arena(['washboard']);
  expect(blowsIn(game.play('test-jab'))).toEqual([given('washboard', 'ribbed')]);
  expect(blowsIn(game.play('test-tap'))).toEqual([]);
});

test('the Wet Blanket weakens you with the third card', () => {
  const game = arena(['wet-blanket']);
  const weakness = [1, 2, 3, 4].map(() => play(game, 'test-jab') && stacks(game.battle, 'weak'));
  expect(weakness).toEqual([0, 0, 1, 1]);
});

test('the Flat Iron takes more while it is hot, and burns', () => {
  const game = arena(['flat-iron']);
  endTurnShowing(game);
  const events = game.play('test-tap');
  expect([ofType(events, 'damaged')[0].amount, blowsIn(events).length]).toEqual([15, 1]);
});

test('the Stain heals less for each card played', () => {
  const healed = (cards) => {
    const game = arena(['stain']);
    endTurnShowing(game);
    arrange(game, ({ enemies }) => Object.assign(enemies[0], { hp: 50 }));
    for (let card = 0; card < cards; card++) play(game, 'test-jab');
    return ofType(endTurnShowing(game), 'healed')[0]?.amount ?? 0;
  };
  expect([0, 2, 4].map(healed)).toEqual([12, 6, 0]);
});

test('the Dress Shirt hits harder for the Starch that you keep', () => {
  const blow = (shed) => {
    const game = arena(['dress-shirt']);
    endTurnShowing(game);
    if (shed) game.play('starch');
    waitFor(game, 'Dress Down');
    return front(game).intent.value;
  };
  expect(blow(false)).toBeGreaterThan(blow(true));
});

test('Old Copper blows its lid on every fourth hit', () => {
  const game = arena(['old-copper']);
  const scalds = Array.from({ length: 8 }, () => blowsIn(play(game, 'test-jab')).length);
  expect(scalds).toEqual([0, 0, 0, 1, 0, 0, 0, 1]);
});

test('a large hit knocks Long Johns off the Clotheshorse, and lightens it', () => {
  const game = arena(['clotheshorse']);
  tap(game);
  expect(lineOf(game)).toEqual(['clotheshorse']);
  arrange(game, ({ player }) => player.statuses.push({ id: 'strength', stacks: 2 }));
  tap(game);
  expect(lineOf(game)).toEqual(['long-johns', 'clotheshorse']);
  expect(stacks(game.battle.enemies[1], 'laden')).toBe(given('clotheshorse', 'laden') - 1);
});

test('the blow that fells the Clotheshorse leaves no minion to fight on alone', () => {
  const game = arena(['clotheshorse']);
  arrange(game, ({ player, enemies }) => {
    player.statuses.push({ id: 'strength', stacks: 2 });
    enemies[0].hp = 1;
  });
  expect(ofType(game.play('test-tap', 0), 'enemySummoned')).toEqual([]);
  expect(game.state.ending.outcome).toBe('victory');
});

test('the Fuller shrinks you until you end a turn with energy to spare', () => {
  const game = arena(['fuller']);
  endTurnShowing(game);
  endTurnShowing(game);
  expect(stacks(game.battle, 'shrunk')).toBe(1);
  game.endTurn();
  expect(stacks(game.battle, 'shrunk')).toBe(0);
});

test('the Mangle draws in attacks, then skills, and at last any card', () => {
  const game = arena(['mangle']);
  const nips = shipped.enemies.get('mangle').ai.stages.map(({ until }) => {
    const changes = ['test-jab', 'test-hex'].map((id) => {
      arrange(game, ({ enemies: [boss] }) => {
        boss.statuses = [...boss.statuses.filter((it) => it.id !== 'nip'), { id: 'nip', stacks: 2 }];
      });
      play(game, id);
      return stacks(front(game), 'nip') - 2;
    });
    arrange(game, ({ enemies: [boss] }) =>
      Object.assign(boss, { hp: Math.floor(boss.maxHp * (until?.hpAtMost ?? 1)) }),
    );
    endTurnShowing(game);
    return changes;
  });
  expect(nips).toEqual([
    [1, -1],
    [-1, 1],
    [1, 1],
  ]);
});

test('the New Clothes take half damage, but for the turn in which they are laughed at', () => {
  const game = arena(['new-clothes']);
  expect(tap(game)).toBe(5);
  game.play('point-and-laugh');
  expect(tap(game)).toBe(15);
  endTurnShowing(game);
  expect(tap(game)).toBe(5);
});
