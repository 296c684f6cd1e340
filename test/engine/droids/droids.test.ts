import { describe, expect, it } from 'vitest';
import { DROID_STATES, outlookOf } from '../../../engine/index.ts';
import {
  battle,
  battleContextOf,
  block,
  card,
  damage,
  droid,
  enemy,
  foe,
  give,
  held,
  ofType,
  on,
  playTurn,
  skill,
  status,
  times,
} from '../kit.ts';

const signals = (events) => ofType(events, 'droidActed').map(({ signal }) => signal);
const enemies = [
  enemy('archer', [], { standoff: 2 }),
  enemy('mole', [], { statuses: [{ id: 'hidden', stacks: 9 }] }),
  enemy('reaper', [damage(4, { sweep: true })]),
];

/** A battle with one droid deployed, and then put into the given condition. */
function deployed(condition, fight = ['dummy'], def = {}) {
  const game = battle(['deploy', ...times(4, 'wait')], fight, { enemies, droids: [droid('sentry', def)] });
  game.play('deploy');
  const { encounter } = game.state;
  game.state = { ...game.state, encounter: { ...encounter, droids: [{ ...encounter.droids[0], ...condition }] } };
  return game;
}

describe('the combat task', () => {
  it.each([
    ['WALK', 'dummy', ['walkStart'], 'IDLE', 0],
    ['WALK', 'archer', ['walkStart'], 'IDLE', 0],
    ['IDLE', 'dummy', ['attackUpStart', 'ShootUp'], 'DOWN', 3],
    ['IDLE', 'archer', ['idleStart'], 'IDLE', 0],
    ['DOWN', 'dummy', ['goDownStart'], 'SHOOT_DOWN', 0],
    ['DOWN', 'archer', ['idleStart'], 'IDLE', 0],
    ['SHOOT_DOWN', 'dummy', ['attackDownStart', 'ShootDown'], 'UP', 2],
    ['SHOOT_DOWN', 'archer', ['goUpStart'], 'UP', 0],
    ['UP', 'dummy', ['goUpStart'], 'SHOOT_UP', 0],
    ['UP', 'archer', ['goUpStart'], 'IDLE', 0],
    ['SHOOT_UP', 'dummy', ['attackUpStart', 'ShootUp'], 'DOWN', 3],
    ['SHOOT_UP', 'archer', ['idleStart'], 'IDLE', 0],
  ])('in %s, facing a %s, emits %j and goes to %s', (state, facing, expected, next, dealt) => {
    const game = deployed({ state }, [facing]);
    expect(game.battle.droids[0].next).toMatchObject({ step: expected.at(-1), value: dealt });
    expect(signals(game.play('wait'))).toEqual(expected);
    expect([game.battle.droids[0].state, 100 - foe(game).hp]).toEqual([next, dealt]);
  });

  it.each(DROID_STATES.filter((state) => state !== 'DIE'))(
    'at 0 HP in %s dies once, and goes on the next tick',
    (state) => {
      const game = deployed({ state, hp: 0 });
      expect(signals(game.play('wait'))).toEqual(['deathStart']);
      expect(game.battle.droids).toMatchObject([{ state: 'DIE' }]);
      expect(signals(game.play('wait'))).toEqual([]);
      expect([game.battle.droids, foe(game).hp]).toEqual([[], 100]);
    },
  );

  it('starts in WALK, and ticks after each later card and once as the turn ends', () => {
    const game = deployed({});
    expect([game.battle.droids[0].state, signals(game.events)]).toEqual(['WALK', []]);
    expect(signals(game.play('wait'))).toEqual(['walkStart']);
    expect(signals(game.endTurn())).toEqual(['attackUpStart', 'ShootUp']);
  });
});

describe('priorities', () => {
  const combat = { type: 'combat', priority: 1, high: [damage(3)], low: [damage(2)] };
  const repair = (priority) => ({ type: 'repair', priority, effects: [{ type: 'REPAIR', value: 3 }] });

  it('put repair before combat while the droid is hurt, and combat resumes where it was', () => {
    const game = deployed({ state: 'SHOOT_DOWN', hp: 5 }, ['dummy'], { tasks: [combat, repair(2)] });
    const ticks = times(3).map(() => game.play('wait') && [game.battle.droids[0].hp, foe(game).hp]);
    expect(ticks).toEqual([
      [8, 100],
      [10, 100],
      [10, 98],
    ]);
  });

  it('never reach a task that combat outranks', () => {
    const game = deployed({ state: 'IDLE', hp: 5 }, ['dummy'], { tasks: [repair(0), combat] });
    expect(signals(game.play('wait'))).toContain('ShootUp');
  });

  it('put death before repair', () => {
    const game = deployed({ hp: 0 }, ['dummy'], { tasks: [repair(99), combat] });
    expect(signals(game.play('wait'))).toEqual(['deathStart']);
  });

  it.each([
    ['brute', 2],
    ['dummy', 0],
  ])('run a support task only when its condition holds: facing a %s, %i Block', (facing, expected) => {
    const tasks = [{ type: 'support', priority: 1, if: { of: 'targetAttacking' }, effects: [block(2)] }];
    const game = deployed({}, [facing], { tasks });
    game.play('wait');
    expect(game.battle.block).toBe(expected);
  });
});

describe('line of sight', () => {
  it.each([
    ['the nearest', {}, ['dummy', 'dummy'], [97, 100]],
    ['past one that is hidden', {}, ['mole', 'dummy'], [100, 97]],
    ['past one that hangs back', {}, ['archer', 'dummy'], [100, 97]],
    ['nobody beyond its range', {}, ['mole', 'mole', 'dummy'], [100, 100, 100]],
    ['the farthest in range', { aim: 'farthest', maxRange: 3 }, times(4, 'dummy'), [100, 100, 97, 100]],
  ])('finds %s', (_, def, fight, expected) => {
    const game = deployed({ state: 'IDLE' }, fight, def);
    game.play('wait');
    expect(game.battle.enemies.map(({ hp }) => hp)).toEqual(expected);
  });
});

describe('the squad', () => {
  it('holds three, and a fourth replaces the oldest', () => {
    const game = battle(times(4, 'deploy'));
    playTurn(game, ...times(4, 'deploy'));
    const uids = ofType(game.events, 'droidDeployed').map((event) => event.droid);
    expect(game.battle.droids.map(({ uid }) => uid)).toEqual(uids.slice(1));
  });

  it('mourns a wreck that is replaced before its next tick', () => {
    const cards = [
      skill('recycle', give('salvage', 1, 'self'), { type: 'SCRAP' }, { type: 'DEPLOY', droid: 'sentry' }),
    ];
    const game = battle([...times(3, 'deploy'), 'recycle'], ['dummy'], {
      cards,
      statuses: [status('salvage', on('droidDied', [block(7)]))],
    });
    for (const id of [...times(3, 'deploy'), 'recycle']) game.play(id);
    expect([game.battle.block, game.battle.droids.length]).toEqual([7, 3]);
  });

  it('is hit by a sweep, whose intent says so, and by no other attack', () => {
    const game = deployed({}, ['reaper', 'brute']);
    expect(game.battle.enemies.map(({ intent }) => intent.sweep)).toEqual([true, false]);
    game.endTurn();
    expect([game.battle.droids[0].hp, game.view.player.hp]).toEqual([6, 56]);
  });

  it("ignores the player's Strength and Weak, but not the target's Vulnerable", () => {
    const effects = [
      give('strength', 9, 'self'),
      give('weak', 1, 'self'),
      give('vulnerable', 1),
      { type: 'TICK_DROIDS' },
    ];
    const game = battle(['deploy', 'mark'], ['dummy'], { cards: [card('mark', 'SKILL', effects)] });
    game.play('deploy');
    game.play('mark');
    expect(foe(game).hp).toBe(96);
  });
});

describe('ducking', () => {
  const fate = (game) => game.battle.droids[0].sweep;

  it.each([
    ['WALK', 4],
    ['IDLE', 4],
    ['DOWN', 0],
    ['SHOOT_DOWN', 0],
    ['UP', 4],
    ['SHOOT_UP', 4],
  ])('a droid that ends the turn in %s loses %i HP to a sweep, as the view foretells', (state, lost) => {
    const game = deployed({ state }, ['reaper']);
    expect(fate(game)).toMatchObject({ hit: lost ? 'yes' : 'no', hpLost: { min: lost, max: lost }, wrecked: 'no' });
    expect(ofType(game.endTurn(), 'droidMissed')).toHaveLength(lost ? 0 : 1);
    expect(game.battle.droids[0].hp).toBe(10 - lost);
  });

  it('foretells a wreck, and what one more card would change', () => {
    const game = deployed({ state: 'IDLE', hp: 4 }, ['reaper']);
    expect(fate(game).wrecked).toBe('yes');
    const { sweeps } = outlookOf(battleContextOf(game), { type: 'playCard', card: held(game, 'wait') });
    expect(sweeps).toMatchObject([{ hit: 'no', wrecked: 'no' }]);
  });

  it('foretells nothing if no sweep is coming, or the last shot will kill the sweeper', () => {
    expect(fate(deployed({}, ['brute']))).toBeNull();
    const tasks = [{ type: 'combat', priority: 1, high: [damage(100)], low: [damage(1)] }];
    expect(fate(deployed({ state: 'IDLE' }, ['reaper', 'brute'], { tasks }))).toBeNull();
  });
});
