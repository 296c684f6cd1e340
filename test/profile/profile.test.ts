import { describe, expect, test } from 'vitest';
import { BLANK_PROFILE, passTime, standingsOf, takeAction } from '../../engine/index.ts';
import { contentWith } from '../support/game.ts';
import { freeCard, Player } from './player.ts';

const achieve = (name, fields) => ({ name, description: '', category: 'Combat', ...fields });
const dummy = (id, rest = {}) => ({
  id,
  name: id,
  hp: 50,
  moves: [{ id: 'tap', name: 'Tap', effects: [{ type: 'DAMAGE', value: 1 }] }],
  ai: { type: 'cycle', cycle: ['tap'] },
  ...rest,
});

const content = contentWith({
  cards: [
    freeCard('test-jab', 'ATTACK', [{ type: 'DAMAGE', value: 1 }]),
    freeCard('test-slay', 'ATTACK', [{ type: 'DAMAGE', value: 99 }]),
    freeCard('test-wall', 'SKILL', [{ type: 'BLOCK', value: 99 }]),
    freeCard('test-echo', 'SKILL', [{ type: 'ADD_CARD', card: 'test-echo', pile: 'hand' }]),
    freeCard('test-peek', 'SKILL', [{ type: 'DRAW', value: 1 }]),
    freeCard('test-wild', 'ATTACK', [{ type: 'DAMAGE', value: 1, target: 'randomFoe' }]),
    freeCard('test-dust', 'SKILL', [{ type: 'STATUS', status: 'blind', value: 1, target: 'target' }]),
  ],
  enemies: [dummy('post'), dummy('watcher', { reactions: [{ tell: 'aggressive', note: 'minds', multiplier: 2 }] })],
  achievements: [
    achieve('Kills', { type: 'enemyKillCount', target: 99 }),
    achieve('Streak', { type: 'killStreak', target: 99 }),
    achieve('Attacks', { type: 'cardsPlayed', cardType: 'ATTACK', target: 99 }),
    achieve('Blinded', { type: 'tellBlinded', target: 99 }),
    achieve('Unread', { type: 'unreadWin', target: 99 }),
    achieve('Read', { type: 'readWin', tellsNoticed: 99 }),
  ],
});

const fight = (enemies, cards, profile, hp = 50) =>
  new Player(content, { fight: enemies, deck: cards.map((id) => `test-${id}`), hp }, profile);
const count = ({ profile }, name) =>
  Number.parseInt(standingsOf(content, profile.achievements).find((it) => it.name === name).tally, 10);

/** A profile on which the next kill unlocks nothing. */
function veteran() {
  const player = fight(['post'], ['slay']);
  player.play('test-slay');
  player.start({ fight: ['post'], deck: ['test-jab'] });
  player.endTurn();
  return player.profile;
}

describe('reporters', () => {
  test('cards count when the battle ends, lost or won, and not before', () => {
    const player = fight(['post'], ['jab', 'jab'], BLANK_PROFILE, 1);
    player.play('test-jab');
    player.play('test-jab');
    expect(count(player, 'Attacks')).toBe(0);
    player.endTurn();
    expect([player.run.ending.outcome, count(player, 'Attacks'), count(player, 'Unread')]).toEqual(['defeat', 2, 0]);
  });

  test('a streak survives a blocked hit, but not lost HP', () => {
    const player = fight(['post', 'post'], ['slay', 'wall']);
    player.play('test-slay');
    player.play('test-wall');
    player.endTurn();
    expect(count(player, 'Streak')).toBe(1);
    player.endTurn();
    expect(count(player, 'Streak')).toBe(0);
  });

  test('a win is unread only if no tell changed an intent', () => {
    const winAfter = (jabs) => {
      const player = fight(['watcher'], ['jab', 'jab', 'jab', 'jab', 'slay']);
      for (let jab = 0; jab < jabs; jab++) player.play('test-jab');
      player.endTurn();
      player.reload();
      player.play('test-slay');
      return [count(player, 'Unread'), count(player, 'Read')];
    };
    expect([winAfter(3), winAfter(4)]).toEqual([
      [1, 0],
      [0, 1],
    ]);
  });

  test.each([
    [4, 'watcher', 1],
    [3, 'watcher', 0],
    [4, 'post', 0],
  ])('after %i attacks, Blind on the %s counts %i', (jabs, enemy, expected) => {
    const player = fight(['post', 'watcher'], ['jab', 'jab', 'jab', 'jab', 'dust']);
    for (let jab = 0; jab < jabs; jab++) player.play('test-jab');
    player.play('test-dust', enemy);
    expect(count(player, 'Blinded')).toBe(expected);
  });

  test('an unlock follows the events that earned it', () => {
    const types = fight(['post'], ['slay'])
      .play('test-slay')
      .map(({ type }) => type);
    expect(types.indexOf('achievementUnlocked')).toBeGreaterThan(types.indexOf('runEnded'));
  });
});

describe('undo', () => {
  test('takes back plays one by one, with the memory, the progress and the log', () => {
    const player = fight(['post', 'post'], ['jab', 'slay'], veteran());
    const start = player.profile;
    player.play('test-jab');
    const afterJab = player.profile;
    player.play('test-slay');
    expect(count(player, 'Kills')).toBe(2);
    player.undo();
    expect(player.profile).toEqual(afterJab);
    player.undo();
    expect(player.profile).toEqual(start);
    player.undo();
    expect(player.profile).toEqual(start);
  });

  test('reaches back 50 plays in an endless turn, and no further', () => {
    const player = fight(['post'], ['echo'], { ...BLANK_PROFILE, isThrowaway: true });
    const states = Array.from({ length: 60 }, () => {
      const before = player.run;
      player.play('test-echo');
      return before;
    });
    for (const state of states.slice(-50).toReversed()) {
      player.undo();
      expect(player.run).toEqual(state);
    }
    expect(player.profile.beforePlay).toBeNull();
  });

  test('does not give back the time', () => {
    const player = fight(['post'], ['jab']);
    player.play('test-jab');
    player.profile = passTime(player.profile, 5000);
    player.undo();
    expect(player.run).toMatchObject({ dungeonMs: 5000, totalMs: 5000 });
  });

  test.each([
    ['an unlock', (player) => player.play('test-slay')],
    ['a draw', (player) => player.play('test-peek')],
    ['a random roll', (player) => player.play('test-wild')],
    ['the end of the turn', (player) => player.endTurn()],
  ])('cannot reach back past %s', (_, act) => {
    const player = fight(['post', 'post'], ['jab', 'slay', 'peek', 'wild']);
    player.play('test-jab');
    expect(player.profile.beforePlay).not.toBeNull();
    act(player);
    expect(player.profile.beforePlay).toBeNull();
  });
});

describe('past runs', () => {
  test('a defeat is recorded with its cause, once', () => {
    const player = fight(['post'], ['jab'], BLANK_PROFILE, 1);
    player.endTurn();
    player.start({});
    expect(player.profile.unfiled.map(({ record }) => record)).toMatchObject([
      { result: 'defeat', cause: 'post', seed: 'test', deck: ['test-jab'] },
    ]);
  });

  test('a replaced run is recorded as abandoned', () => {
    const player = new Player(content, { seed: 'First' });
    player.start({ seed: 'second' });
    expect(player.profile.unfiled).toMatchObject([{ record: { result: 'abandoned', seed: 'first' } }]);
  });
});

test('the compendium holds what has been met, and nothing else', () => {
  const { compendium } = fight(['post', 'post'], ['jab', 'jab']).profile;
  expect(compendium).toEqual({ cards: ['test-jab'], relics: ['soft-boots'], enemies: ['post'] });
});

test('a card that is only offered enters the compendium', () => {
  const player = new Player(content, { deck: Array(5).fill('test-slay') });
  while (player.run.encounter?.kind !== 'reward') player.act(player.actions[0]);
  expect(player.profile.compendium.cards).toEqual(['test-slay', ...player.run.encounter.cards]);
});

test('with no run, an action is refused', () => {
  expect(takeAction(content, BLANK_PROFILE, { type: 'endTurn' }, '')).toMatchObject({ rejection: { code: 'not-now' } });
});
