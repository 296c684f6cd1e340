import { describe, expect, it } from 'vitest';
import { checkRefits, checkRefitTriggers } from '../../../engine/checks/targets.ts';
import { cardText } from '../../../engine/index.ts';
import { battle, block, damage, droid, foe, give, ofType, on, relic, skill, status, testContent } from '../kit.ts';

const refit = (id, more = {}) => ({ type: 'REFIT', status: id, ...more });
const statuses = [
  status('bored', { kind: 'refit', modifiers: { droidBonus: 1 } }),
  status('long', { kind: 'refit', modifiers: { droidRange: 1 } }),
  status('twin', { kind: 'refit', modifiers: { damageDealt: 2 } }),
  status('echo', { kind: 'refit', ...on('droidFired', [damage(1)]) }),
  status('eager', { kind: 'refit', ...on('droidFired', [{ type: 'TICK_DROIDS', droids: 'this' }]) }),
  status('rigged', { kind: 'refit', ...on('droidDied', [block({ per: 'stacks' })]) }),
];
const droids = [
  droid('bomb', { onDeath: [damage(7, { target: 'allFoes' })] }),
  droid('giant', { hp: 30, tasks: [{ type: 'combat', priority: 1, high: [damage(12)], low: [damage(6)] }] }),
];

/** Droids in the given states, as in 'IDLE' or 'bomb UP', and two copies of a card with these effects in the hand. */
function squad(members, effects, relics = []) {
  const extra = { statuses, droids, relics, cards: [skill('it', ...effects)] };
  const game = battle(['it', 'it', 'wait', 'deploy'], ['dummy', 'brute'], extra, {
    relics: relics.map(({ id }) => id),
  });
  const deployed = members.map((member, place) => {
    const [state, id = 'sentry'] = member.split(' ').reverse();
    return { uid: 100 + place, id, hp: 10, maxHp: 10, state };
  });
  game.state = { ...game.state, encounter: { ...game.state.encounter, droids: deployed, nextUid: 200 } };
  return game;
}
const shots = (events) => ofType(events, 'damaged').map(({ amount }) => amount);
const each = (game, field) => game.battle.droids.map((it) => it[field]);

describe('picking droids', () => {
  it.each([
    ['oldest', [0, 10, 10]],
    ['newest', [10, 10, 0]],
    ['all', [0, 0, 0]],
    [2, [10, 0, 10]],
    ['this', [10, 10, 10]],
  ])('%s', (which, hp) => {
    const game = squad(['WALK', 'WALK', 'WALK'], [{ type: 'SCRAP', droids: which }]);
    game.play('it');
    expect(each(game, 'hp')).toEqual(hp);
  });

  it('asks which, naming each, and goes on with the card afterwards', () => {
    const game = squad(['IDLE', 'IDLE'], [refit('bored', { value: 2 }), block(4)]);
    game.play('it');
    expect(game.battle.choice).toMatchObject({
      prompt: 'Refit a droid: +2 damage',
      options: [{ droid: 100 }, { droid: 101, text: 'Refit your 2nd droid: +2 damage.' }],
    });
    expect(shots(game.act({ type: 'choose', index: 1 }))).toEqual([3, 5]);
    expect(game.battle.block).toBe(4);
  });

  it('does not ask when only one is alive', () => {
    const game = squad(['IDLE', 'IDLE'], [{ type: 'SCRAP' }, refit('bored')]);
    expect(shots(game.play('it'))).toEqual([4]);
  });
});

describe('a refit', () => {
  it.each([
    ['adds damage', [refit('bored', { value: 2 })], [5]],
    ['multiplies after adding', [refit('twin'), refit('bored')], [8]],
    ['multiplies again with each copy', [refit('twin'), refit('twin')], [12]],
    ["deals damage as the droid, with the droid's other refits", [refit('echo'), refit('bored')], [4, 2]],
    ['answers once for each copy', [refit('echo'), refit('echo')], [3, 1, 1]],
    ['that feeds itself comes to an end', [refit('eager'), refit('eager')], [3, 2, 3, 2, 3]],
  ])('%s', (_, effects, expected) => {
    expect(shots(squad(['IDLE'], effects).play('it'))).toEqual(expected);
  });

  it('belongs to one droid, and shows in its range and its next shot', () => {
    const game = squad(
      ['WALK', 'WALK'],
      ['long', 'bored'].map((id) => refit(id, { droids: 'newest' })),
    );
    game.play('it');
    expect(game.battle.droids.map(({ range, next }) => [range, next.value])).toEqual([
      [2, 3],
      [3, 4],
    ]);
  });

  it('survives a rebuild, as does the step', () => {
    const game = squad(['SHOOT_DOWN'], [refit('bored'), { type: 'REBUILD', droid: 'giant' }]);
    expect(shots(game.play('it'))).toEqual([7]);
    expect(game.battle.droids).toMatchObject([{ id: 'giant', hp: 30, maxHp: 30, state: 'UP' }]);
  });

  it('is refused where it could do nothing', () => {
    const content = testContent({ statuses });
    const messages = (flaws) => [...flaws].map(({ message }) => message);
    expect(messages(checkRefits(content, skill('it', give('bored', 1), refit('weak'), refit('bored'))))).toEqual([
      'STATUS cannot give a refit.',
      'REFIT cannot give a debuff.',
    ]);
    expect(messages(checkRefitTriggers(on('turnEnd', [block(1, { target: 'self' })])))).toEqual([
      'A refit does not hear "turnEnd".',
    ]);
  });
});

describe("a droid's death", () => {
  it('has its own effects and those of its refits, once, and counts as a loss', () => {
    const game = squad(
      ['bomb IDLE'],
      [block({ per: 'droidsLost', times: 10 }), refit('rigged', { value: 3 }), { type: 'SCRAP' }],
    );
    expect([shots(game.play('it')), game.battle.block]).toEqual([[7, 7], 3]);
    expect([shots(game.play('it')), game.battle.block]).toEqual([[], 13]);
  });

  it.each([
    ['does not come of making way', [], []],
    ['comes of making way under scrapsReplaced', [relic('chute', { modifiers: { scrapsReplaced: true } })], [7, 7]],
  ])('%s', (_, relics, expected) => {
    expect(shots(squad(['bomb WALK', 'WALK', 'WALK'], [], relics).play('deploy'))).toEqual(expected);
  });
});

describe('timing', () => {
  const EVERY_STEP = ['WALK', 'DOWN', 'SHOOT_DOWN'];

  it.each([
    ['fire', [3, 3, 3], 'DOWN'],
    ['duck', [], 'SHOOT_DOWN'],
  ])('a cue to %s brings the squad into step', (step, dealt, state) => {
    const game = squad(EVERY_STEP, [{ type: 'CUE', step }]);
    expect(shots(game.play('it'))).toEqual(dealt);
    expect(each(game, 'state')).toEqual([state, state, state]);
  });

  it.each([
    ['droidsDucked', ['SHOOT_DOWN', 'UP', 'DOWN'], 2],
    ['droidsDucked', ['WALK', 'IDLE', 'SHOOT_UP'], 0],
    ['droidsLoaded', ['IDLE', 'SHOOT_UP', 'SHOOT_DOWN'], 3],
    ['droidsLoaded', ['WALK', 'DOWN', 'UP'], 0],
  ])('%s of %j is %i', (per, states, count) => {
    const game = squad(states, [block({ per })]);
    game.play('it');
    expect(game.battle.block).toBe(count);
  });

  it('gives one droid as many steps as an amount comes to', () => {
    const game = squad(['WALK', 'WALK'], [{ type: 'TICK_DROIDS', droids: 'oldest', value: { per: 'energy' } }]);
    expect(shots(game.play('it'))).toEqual([3, 2]);
    expect(each(game, 'state')).toEqual(['UP', 'IDLE']);
  });

  it('shoots whoever is in front after a push', () => {
    const game = squad(['IDLE'], [{ type: 'PUSH' }]);
    game.play('it');
    expect([foe(game).id, foe(game).hp]).toEqual(['brute', 97]);
  });
});

it.each([
  [[refit('echo', { droids: 'all' })], 'Refit all droids: when it fires, deal 1 damage to its target.'],
  [[{ type: 'REBUILD', droid: 'giant', droids: 'oldest' }], 'Rebuild your oldest droid as a giant.'],
  [[{ type: 'SCRAP', hp: 2, droids: 'all' }], 'Droids lose 2 HP.'],
  [
    [{ type: 'SCRAP' }, block(5)].map((it) => ({ ...it, if: { of: 'droids' } })),
    'Scrap your oldest droid to gain 5 Block.',
  ],
])('words %j', (effects, text) => {
  const content = testContent({ statuses, droids, cards: [skill('it', ...effects)] });
  expect(cardText(content, content.cards.get('it'))).toBe(text);
});
