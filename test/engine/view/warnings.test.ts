import { expect, it } from 'vitest';
import { outlookOf, responsesOf } from '../../../engine/index.ts';
import {
  attack,
  battle,
  battleContextOf,
  damage,
  droid,
  enemy,
  give,
  held,
  move,
  ofType,
  playTurn,
  skill,
  times,
} from '../kit.ts';

function warning(game, tell, play) {
  const board = battleContextOf(game);
  const found = outlookOf(board, play).warnings.find((it) => it.tell === tell);
  return found && { ...found, responses: responsesOf(board, found, play) };
}
const DOUBLES = { tell: 'flurry', note: 'doubles', multiplier: 2 };
const against = (watcher, deck, extra = {}) => battle(deck, [watcher.id], { enemies: [watcher], ...extra });
const doubler = enemy('doubler', [damage(6)], { reactions: [DOUBLES] });
const play = (game, ...ids) => ids.map((id) => game.play(id));

it('says how far off a tell is, who would do what, and what one more card would change', () => {
  const game = against(doubler, times(5, 'wait'));
  play(game, 'wait', 'wait');
  const responses = [{ name: 'doubler', reacts: 'yes', text: 'hits for 12 instead of 6' }];
  expect(warning(game, 'flurry')).toMatchObject({
    distance: '2 more cards',
    willProvoke: 'no',
    couldProvoke: true,
    responses,
  });
  play(game, 'wait');
  expect(warning(game, 'flurry').distance).toBe('1 more card');
  expect(warning(game, 'flurry', { type: 'playCard', card: held(game, 'wait') })).toMatchObject({
    willProvoke: 'yes',
    responses,
  });
});

it('gives no alarm when the only watcher is Blind', () => {
  const game = against(doubler, ['sand', ...times(3, 'wait')], { cards: [skill('sand', give('blind', 1))] });
  play(game, 'sand', ...times(3, 'wait'));
  expect(warning(game, 'flurry')).toMatchObject({
    willShow: 'yes',
    willProvoke: 'no',
    couldProvoke: false,
    responses: [{ reacts: 'no', text: 'is Blind' }],
  });
});

it.each([
  ['jab', 'gains 4 Strength'],
  ['wait', 'gives you 2 Weak'],
])('names the reaction that fits a run of %s', (id, text) => {
  const reactions = [
    { tell: 'predictable', note: 'parries', cardType: 'ATTACK', extra: [give('strength', 4, 'self')] },
    { tell: 'predictable', note: 'breaks', cardType: 'SKILL', extra: [give('weak', 2)] },
  ];
  const game = against(enemy('guard', [damage(1)], { reactions }), times(3, id));
  const said = times(3).map(() => game.play(id) && warning(game, 'predictable').responses.map((it) => it.text));
  expect(said).toEqual(times(3, [text]));
});

it('warns during a recess of the next stage, and of those that it will summon', () => {
  const stages = [
    { id: 'recess', name: 'Recess', cycle: ['usual'], until: { turns: 1 } },
    {
      id: 'next',
      name: 'Next',
      cycle: ['usual'],
      onEnter: [{ type: 'SUMMON', enemy: 'doubler' }],
      reactions: [DOUBLES],
    },
  ];
  const judge = enemy('judge', [damage(3)], { ai: { type: 'staged', stages } });
  const game = battle(times(4, 'wait'), ['judge'], { enemies: [judge, doubler] });
  expect(warning(game, 'flurry').responses.map(({ name, text }) => `${name} ${text}`)).toEqual([
    'doubler hits for 12 instead of 6',
    'judge hits for 6 instead of 3',
  ]);
  expect(ofType(playTurn(game, ...times(4, 'wait')), 'tellNoticed')).toHaveLength(2);
});

it('says "maybe" of an enemy that may not attack', () => {
  const moves = [move('small', damage(2)), move('big', damage(5)), move('idle')];
  const ai = { type: 'weighted', maxRepeats: 9, weights: moves.map(({ id }) => ({ move: id, weight: 1 })) };
  const game = against({ ...doubler, moves, ai }, times(4, 'wait'));
  play(game, ...times(4, 'wait'));
  expect(warning(game, 'flurry')).toMatchObject({
    willProvoke: 'maybe',
    responses: [{ reacts: 'maybe', text: 'hits for 4-10 instead of 2-5' }],
  });
});

it("lists a tell that only the player's own card reads, and counts a droid's last shot", () => {
  const cards = [attack('gloat', damage(1, { if: { of: 'tell', tell: 'hexer' } }))];
  const tasks = [{ type: 'combat', priority: 1, high: [give('weak', 1)], low: [damage(1)] }];
  const game = battle(['deploy', 'wait', 'gloat'], ['dummy'], { cards, droids: [droid('sentry', { tasks })] });
  play(game, 'deploy', 'wait');
  expect(warning(game, 'hexer')).toMatchObject({ readBy: ['gloat'], responses: [], distance: '2 more debuffs' });
});
