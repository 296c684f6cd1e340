import { describe, expect, it } from 'vitest';
import { createBot, flawInCopy, legalActions } from '../../../engine/index.ts';
import { contentOffering } from '../../bots/support.ts';
import { Game, shipped } from '../../support/game.ts';

const card = (id, type, effect, more) => ({ id, name: id, type, cost: 1, effects: [effect], ...more });
const event = (id, ...changes) => ({
  id,
  name: id,
  text: '',
  choices: [{ label: 'Go', outcomes: [{ text: '', changes }] }],
});
const content = contentOffering({
  cards: [
    card('jab', 'ATTACK', { type: 'DAMAGE', value: 6 }, { upgrade: { cost: 0 } }),
    card('smash', 'ATTACK', { type: 'DAMAGE', value: 20 }),
    card('wall', 'SKILL', { type: 'BLOCK', value: 5 }),
  ],
  stamps: [
    { id: 'echo', name: 'Echo', fits: { does: ['DAMAGE'] }, effects: [{ type: 'REPLAY' }] },
    { id: 'levy', name: 'Levy', cost: 2 },
  ],
  events: [
    event('clerk', { type: 'STAMP', stamp: 'echo' }),
    event('copier', { type: 'UPGRADE', cardType: 'ATTACK' }, { type: 'DUPLICATE', cardType: 'ATTACK' }),
    event('lottery', { type: 'STAMP', cardType: 'SKILL' }),
  ],
});

function inRoom(encounter, { gold = 0, deck = ['jab', 'smash', 'wall'] } = {}) {
  const game = new Game({ deck }, content);
  game.state = { ...game.state, gold, encounter, activeNode: game.state.map.nodes[1].id };
  return game;
}
const shop = (...ids) => ({
  kind: 'shop',
  items: [],
  stamps: ids.map((id) => ({ id, listPrice: 50, sold: false })),
  removalUsed: true,
});
const reward = { kind: 'reward', gains: [], cards: ['jab'], relics: ['long-plume'], potion: null, stamp: 'echo' };
const chance = (id, run) => {
  const game = inRoom({ kind: 'chance', event: id, result: null }, run);
  game.act({ type: 'choose', index: 0 });
  return game;
};
const stamping = (index, uid) => ({ type: 'stampCard', index, card: uid });
const stampsOf = ({ state }) => state.deck.map(({ stamp }) => stamp);
const legal = ({ state }) => legalActions(content, state);

describe('a shop', () => {
  it('sells a stamp once, for a card that can take it, and then asks more for the next', () => {
    const game = inRoom(shop('echo', 'levy'), { gold: 200 });
    expect(() => game.act(stamping(0, 3))).toThrow('cannot take this stamp');
    game.act(stamping(0, 2));
    expect([game.state.gold, stampsOf(game)]).toEqual([150, [undefined, 'echo', undefined]]);
    expect(() => game.act(stamping(0, 1))).toThrow('already sold');
    expect(() => game.act(stamping(1, 2))).toThrow('cannot take this stamp');
    expect(game.view.shop.stamps[1].price).toBe(50 + shipped.tuning.stamps.priceStep);
  });

  it('refuses a purse that is short', () => {
    expect(() => inRoom(shop('echo'), { gold: 49 }).act(stamping(0, 1))).toThrow('That costs 50 gold');
  });
});

describe("a reward's stamp", () => {
  it('is taken in place of a card, and leaves the relic', () => {
    const game = inRoom(reward);
    game.act(stamping(0, 1));
    expect(legal(game).map(({ type }) => type)).toEqual(['takeRelic', 'leave']);
  });

  it('goes when a card is taken', () => {
    const game = inRoom(reward);
    game.act({ type: 'takeCard', index: 0 });
    expect(legal(game).map(({ type }) => type)).toEqual(['takeRelic', 'leave']);
  });
});

describe('a STAMP change', () => {
  it('asks for a card that can take it', () => {
    const game = chance('clerk');
    expect(game.view.pick).toMatchObject({ verb: 'stamp', stamp: 'echo', cards: [{ id: 'jab' }, { id: 'smash' }] });
    game.act({ type: 'pickCard', card: 1 });
    expect([game.view.screen, stampsOf(game)]).toEqual(['chance', ['echo', undefined, undefined]]);
  });

  it('can be declined, without leaving the room', () => {
    const game = chance('clerk');
    game.act({ type: 'leave' });
    expect([game.view.screen, stampsOf(game).some(Boolean)]).toEqual(['chance', false]);
  });

  it('left to chance, is one that the card can take', () => {
    expect(stampsOf(chance('lottery'))).toEqual([undefined, undefined, expect.any(String)]);
  });
});

it('a stamp stays on a card that is upgraded, and is on its copy', () => {
  const copy = { id: 'jab', upgraded: true, stamp: 'echo' };
  expect(chance('copier', { deck: ['jab@echo'] }).state.deck).toMatchObject([copy, copy]);
});

it.each([
  ['jab+@echo', undefined],
  ['jab@eco', 'There is no stamp "eco".'],
  ['jab@', 'There is no stamp "".'],
  ['wall@echo', 'The card "wall" cannot take the stamp "echo".'],
])('checks the entry %s of a deck', (entry, message) => {
  expect(flawInCopy(content, entry)?.message).toBe(message);
});

describe.each(['greedy', 'planner'])('%s', (name) => {
  const deck = ['jab', 'smash', 'wall', 'jab', 'jab', 'wall', 'jab', 'wall'];
  const ask = (game) => createBot(content, name, 'test', {})(game.view, legal(game));

  it('buys a good stamp for the card that gains most, and no bad one', () => {
    expect(ask(inRoom(shop('levy', 'echo'), { gold: 100, deck }))).toEqual(stamping(1, 2));
    expect(ask(inRoom(shop('levy'), { gold: 100, deck }))).toEqual({ type: 'leave' });
  });
});
