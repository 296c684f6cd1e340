import { describe, expect, it } from 'vitest';
import { battle, block, card, damage, enemy, held, legal, refusal, skill, throughJson } from '../kit.ts';

const choose = (verb, value = 1) => ({ type: 'CHOOSE', verb, value });
const ids = (cards) =>
  cards
    .map(({ id, upgraded }) => id + (upgraded ? '+' : ''))
    .sort()
    .join(' ');

function ask(...effects) {
  const game = battle(['ask', 'strike', 'guard', 'wait'], ['dummy'], { cards: [card('ask', 'POWER', effects)] });
  game.play('wait');
  game.play('ask');
  return game;
}

describe('a pending choice', () => {
  it.each([
    ['discard', 'strike', { hand: 'guard', discard: 'strike wait' }],
    ['exhaust', 'strike', { hand: 'guard', exhausted: 'strike' }],
    ['recall', 'wait', { hand: 'guard strike wait', discard: '' }],
    ['stack', 'strike', { hand: 'guard', draw: 'strike' }],
    ['upgrade', 'strike', { hand: 'guard strike+' }],
    ['copy', 'strike', { hand: 'guard strike strike' }],
  ])('to %s survives a save, and leaves the deck alone', (verb, id, piles) => {
    const game = ask(choose(verb), block(4));
    expect(game.battle).toMatchObject({ phase: 'CARD_RESOLVING', block: 0, choice: { verb } });
    game.state = throughJson(game.state);
    game.act({ type: 'pickCard', card: game.battle.choice.cards.find((it) => it.id === id).uid });
    for (const [pile, expected] of Object.entries(piles)) expect(ids(game.battle[pile])).toBe(expected);
    expect(game.battle).toMatchObject({ phase: 'PLAYER_TURN', block: 4, choice: null });
    expect(ids(game.state.deck)).toBe('ask guard strike wait');
  });

  it('refuses everything but one of its cards', () => {
    const game = ask(choose('upgrade'));
    expect(legal(game)).toEqual([{ type: 'pickCard', card: held(game, 'strike') }]);
    expect(refusal(game, { type: 'endTurn' }).message).toBe('First choose a card to upgrade.');
    expect(refusal(game, { type: 'pickCard', card: held(game, 'guard') }).code).toBe('bad-choice');
  });

  it('keeps its card out of the memory until it is answered', () => {
    const game = ask(choose('discard'));
    expect(game.battle.thisTurn.cards).toBe(1);
    game.act(legal(game)[0]);
    expect(game.battle.thisTurn.cards).toBe(2);
  });

  it('stops asking when the cards run out', () => {
    const game = ask(choose('discard', 5));
    game.act(legal(game)[0]);
    game.act(legal(game)[0]);
    expect(game.battle).toMatchObject({ phase: 'PLAYER_TURN', choice: null });
  });

  it('is not asked once the battle is won', () => {
    expect(ask(damage(100), choose('discard')).view.screen).toBe('victory');
  });

  it("can pause the enemies' turn", () => {
    const enemies = [enemy('riddler', [choose('recall')])];
    const game = battle(['idle'], ['riddler', 'brute'], { enemies, cards: [skill('idle')] });
    game.endTurn();
    expect([game.battle.phase, game.view.player.hp]).toEqual(['ENEMY_TURN', 70]);
    game.state = throughJson(game.state);
    game.act(legal(game)[0]);
    expect([game.battle.turn, game.view.player.hp]).toEqual([2, 60]);
  });
});
