import { describe, expect, it } from 'vitest';
import { buildContent, entriesOf, outlookOf } from '../../../engine/index.ts';
import { metByPlayingNothing } from '../../../src/simulate/idle-openings.ts';
import { arrange, endTurnShowing, memoryShowing } from '../../content/enemies-support.ts';
import { contentWith, Game } from '../../support/game.ts';

const reactor = (id, tell, opening, { blow = 10, after = [] } = {}) => ({
  id,
  name: id,
  hp: 100,
  moves: [{ id: 'hit', name: 'Hit', effects: [{ type: 'DAMAGE', value: blow }, ...after] }],
  ai: { type: 'cycle', cycle: ['hit'] },
  reactions: [{ tell, note: 'minds', multiplier: 2, opening }],
});
const lock = (status) => ({ after: [{ type: 'STATUS', status, value: 1, target: 'target' }] });
const free = (id, type, ...effects) => ({ id, name: id, type, cost: 0, effects });
const content = contentWith({
  cards: [
    free('t-jab', 'ATTACK', { type: 'DAMAGE', value: 3 }),
    free('t-duck', 'SKILL', { type: 'BLOCK', value: 4 }),
    free('t-idle', 'SKILL'),
  ],
  enemies: [
    reactor('t-burst', 'burst', { type: 'change' }),
    reactor('t-wall', 'entrenched', { type: 'change' }),
    reactor('t-block', 'flurry', { type: 'block' }),
    reactor('t-damage', 'flurry', { type: 'damage', value: 5 }),
    reactor('t-feeble', 'flurry', { type: 'block' }, { blow: 0 }),
    reactor('t-gagger', 'flurry', { type: 'block' }, lock('gagged')),
    reactor('t-disarmer', 'flurry', { type: 'damage' }, lock('disarmed')),
    reactor('t-binder', 'entrenched', { type: 'change' }, lock('disarmed')),
  ],
});

function provoked(id, rules = content) {
  const game = new Game({ fight: [id], deck: ['t-jab', 't-jab', 't-duck', 't-idle', 't-idle'] }, rules);
  endTurnShowing(game, memoryShowing(rules.enemies.get(id).reactions[0].tell));
  return game;
}
const openingIn = (game) => game.battle.enemies[0].intent.opening;
const adviceIn = ({ state: run }) => outlookOf({ content, run, battle: run.encounter }).openings[0].text;
const isMetBy = (game, ...ids) =>
  [...ids.flatMap((id) => game.play(id)), ...game.endTurn()].some(({ type }) => type === 'wrongFooted');

describe('a Change opening', () => {
  it.each([
    ['t-burst', [], false],
    ['t-burst', ['t-idle', 't-jab'], false],
    ['t-burst', ['t-duck'], true],
    ['t-wall', ['t-jab', 't-idle'], false],
    ['t-wall', ['t-jab', 't-jab'], true],
  ])('of %s, after %j, is met: %s', (id, cards, isMet) => {
    expect(isMetBy(provoked(id), ...cards)).toBe(isMet);
  });

  it('says how much of its act is left', () => {
    const game = provoked('t-wall');
    expect(adviceIn(game)).toBe('Play 2 attacks and end the turn without Entrenched to wrong-foot it');
    game.play('t-jab');
    expect(adviceIn(game)).toBe('Play an attack and end the turn without Entrenched to wrong-foot it');
  });
});

describe.each([
  ['t-block', ({ player }) => Object.assign(player, { armour: 50 })],
  ['t-damage', ({ enemies }) => Object.assign(enemies[0], { statuses: [{ id: 'poison', stacks: 9 }] })],
])('an opening of %s that would meet itself', (id, setUp) => {
  it.each([
    [[], false],
    [['t-idle'], true],
  ])('after %j is met: %s', (cards, isMet) => {
    const game = provoked(id);
    arrange(game, setUp);
    expect(adviceIn(game)).toBe('Play a card to wrong-foot it');
    expect(isMetBy(game, ...cards)).toBe(isMet);
  });
});

it('asks for the whole of the Block or damage before any card is played', () => {
  expect(adviceIn(provoked('t-block'))).toBe('Block 20 more to wrong-foot it');
  expect(adviceIn(provoked('t-damage'))).toBe('Deal 5 more to wrong-foot and foil it');
});

it.each([
  ['t-feeble', 'block'],
  ['t-gagger', 'block'],
  ['t-disarmer', 'damage'],
])('leaves %s another opening than %s, which would be empty or forbidden', (id, named) => {
  expect(['block', 'damage', 'change'].filter((type) => type !== named)).toContain(openingIn(provoked(id)).type);
});

it('asks for any card in place of those that are locked', () => {
  expect(openingIn(provoked('t-binder')).toPlay).toEqual({ cards: 1 });
});

it('counts what is met by playing nothing, which only rules without acts allow', () => {
  const tuning = { ...content.tuning, openings: { ...content.tuning.openings, takesAnAct: undefined } };
  const old = buildContent({ ...entriesOf(content), tuning: [tuning] });
  const counts = [old, content].map((rules) => metByPlayingNothing(rules, provoked('t-burst', rules)));
  expect(counts).toEqual([1, 0]);
});
