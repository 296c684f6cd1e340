import { describe, expect, it } from 'vitest';
import { damageBreakdown, liveCardText, outlookOf } from '../../../engine/index.ts';
import {
  attack,
  battle,
  battleContextOf,
  block,
  card,
  damage,
  enemy,
  foe,
  give,
  held,
  legal,
  on,
  relic,
  skill,
  times,
} from '../kit.ts';

const exactly = (value) => ({ min: value, max: value });
const outlook = (game) => outlookOf(battleContextOf(game));
const preview = (game, id) =>
  outlookOf(
    battleContextOf(game),
    legal(game).find((action) => action.card === held(game, id)),
  ).preview;
const soft = enemy('soft', [], { statuses: [{ id: 'vulnerable', stacks: 1 }] });

describe('secrets', () => {
  const cards = [
    card('gamble', 'ATTACK', [{ type: 'DRAW', value: 1 }, damage(1, { target: 'randomFoe', hits: 9 })], {
      opener: true,
    }),
  ];
  const start = () =>
    battle(['gamble', ...times(5, 'jab'), ...times(5, 'wait')], ['dummy', 'brute'], { cards }, { seed: 'hush' });
  const shown = (game) => [game.view, preview(game, 'gamble'), outlook(game)];

  it('nothing shown depends on the seed, a stream or the order of the draw', () => {
    const other = start();
    const { encounter } = other.state;
    const stream = [1, 2, 3, 4];
    const enemies = encounter.enemies.map((it) => ({ ...it, stream }));
    other.state = {
      ...other.state,
      seed: 'other',
      encounter: { ...encounter, stream, enemies, draw: encounter.draw.toReversed() },
    };
    expect(shown(other)).toEqual(shown(start()));
  });

  it('a preview gives the HP of a random target as a range, even if the card shuffles too', () => {
    const game = battle(['gamble', 'jab', 'wait'], ['dummy', 'brute'], { cards });
    game.play('wait');
    expect(['gamble', 'jab'].map((id) => preview(game, id).blows[0].hpAfter)).toEqual([
      { min: 91, max: 100 },
      exactly(99),
    ]);
  });
});

describe('a preview', () => {
  it('gives each target its own hits, with droid fire apart', () => {
    const cards = [attack('storm', damage(5, { target: 'allFoes', hits: 2 }), block(3))];
    const game = battle(['deploy', 'wait', 'storm'], ['soft', 'dummy', 'soft'], { cards, enemies: [soft] });
    game.play('deploy');
    game.play('wait');
    expect(preview(game, 'storm')).toMatchObject({
      block: exactly(3),
      blows: [
        { hits: [7, 7], other: 4, hpBefore: 100, hpAfter: exactly(82) },
        { hits: [5, 5], other: 0, hpAfter: exactly(90) },
        { hits: [7, 7], other: 0, hpAfter: exactly(86) },
      ],
    });
  });

  it('counts healing that follows a wound', () => {
    const game = battle(['leech'], ['dummy'], {
      cards: [skill('leech', { type: 'LOSE_HP', value: 5 }, { type: 'HEAL', value: 2 })],
    });
    expect(preview(game, 'leech').blows).toMatchObject([{ target: 0, hpAfter: exactly(67) }]);
  });
});

it('a preview says which droid a fourth would replace', () => {
  const game = battle(times(4, 'deploy'));
  const replaced = times(4).map(() => [
    preview(game, 'deploy').replacedDroids,
    game.battle.droids[0]?.uid,
    game.play('deploy'),
  ]);
  expect(replaced.map(([uids]) => uids)).toEqual([[], [], [], [replaced[3][1]]]);
});

describe('a forecast', () => {
  it('tells what is coming from what will be lost, and whether that is the end', () => {
    const game = battle(['guard'], ['brute', 'brute'], {}, { hp: 20 });
    expect(outlook(game).forecast).toMatchObject({ incoming: exactly(20), hpLost: exactly(20), fatal: 'yes' });
    game.play('guard');
    expect(outlook(game).forecast).toMatchObject({ incoming: exactly(20), hpLost: exactly(15), fatal: 'no' });
  });

  it('includes the rest of a card that is waiting on a choice', () => {
    const game = battle(['ask', 'wait'], ['brute'], {
      cards: [skill('ask', { type: 'CHOOSE', verb: 'discard' }, block(4))],
    });
    game.play('ask');
    expect(outlook(game).forecast).toMatchObject({
      hpLost: exactly(6),
    });
  });

  it('gives a range, and owns up to a death that a roll would decide', () => {
    const relics = [relic('jar', on('turnEnd', [damage(4, { target: 'randomFoe' })]))];
    const game = battle(
      [],
      ['brute', 'frail'],
      { relics, enemies: [enemy('frail', [damage(7)], { hp: 4 })] },
      { hp: 15 },
    );
    game.state = { ...game.state, relics: ['jar'] };
    expect(outlook(game).forecast).toMatchObject({
      incoming: { min: 10, max: 17 },
      fatal: 'maybe',
      reasons: ['frail may fall first'],
    });
  });

  it('names whatever is not in the intents', () => {
    const game = battle(['sicken'], ['brute'], { cards: [skill('sicken', give('poison', 3, 'self'))] });
    game.play('sicken');
    expect(outlook(game).forecast).toMatchObject({ hpLost: exactly(13), reasons: ['poison 3'] });
  });

  it('of a finished battle is quiet', () => {
    const game = battle(['smite'], ['brute']);
    game.play('smite');
    expect(outlook(game).forecast).toMatchObject({ incoming: exactly(0), hpLost: exactly(0), fatal: 'no' });
  });
});

describe('the numbers on a card', () => {
  it('are final, and their workings are shown only when something changes them', () => {
    const cards = [skill('rage', give('strength', 2, 'self'), give('weak', 1, 'self'))];
    const game = battle(['rage', 'strike'], ['soft', 'dummy'], { cards, enemies: [soft] });
    const strike = game.battle.hand.find(({ id }) => id === 'strike');
    expect(damageBreakdown(battleContextOf(game), strike, foe(game, 1).uid)).toBe('');
    game.play('rage');
    expect(damageBreakdown(battleContextOf(game), strike, foe(game).uid)).toBe(
      '6 +2 Strength x0.75 Weak x1.5 Vulnerable',
    );
    expect(liveCardText(battleContextOf(game), strike, foe(game).uid)).toContain('9');
    expect(liveCardText(battleContextOf(game), strike, undefined)).toContain('6');
  });

  it('start from what an X cost would take', () => {
    const cards = [{ ...attack('all-in', damage({ per: 'spent', times: 7 })), cost: 'X' }];
    const game = battle(['all-in'], ['soft'], { cards, enemies: [soft] });
    expect(damageBreakdown(battleContextOf(game), game.battle.hand[0], foe(game).uid)).toBe('21 x1.5 Vulnerable');
  });
});
