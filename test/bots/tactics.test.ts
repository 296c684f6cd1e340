import { describe, expect, test } from 'vitest';
import { createBot, legalActions } from '../../engine/index.ts';
import { endTurnShowing, memoryShowing } from '../content/enemies-support.ts';
import { Game } from '../support/game.ts';
import { contentOffering } from './support.ts';

const own = (status, value = 1) => ({ type: 'STATUS', status, value, target: 'self' });
const tactician = (id, blow, reaction) => ({
  id,
  name: id,
  hp: 200,
  moves: [{ id: 'hit', name: 'Hit', effects: [{ type: 'DAMAGE', value: blow }] }],
  ai: { type: 'cycle', cycle: ['hit'] },
  reactions: [{ tell: 'flurry', note: 'schemes', cooldown: 9, opening: { type: 'damage', value: 99 }, ...reaction }],
});
const deal = { atOnce: [own('haggling'), { type: 'ADD_CARD', card: 'pound-of-flesh' }] };
const content = contentOffering({
  cards: [
    { id: 't-jab', name: 'Jab', type: 'ATTACK', cost: 0, effects: [{ type: 'DAMAGE', value: 4 }] },
    { id: 't-wall', name: 'Wall', type: 'SKILL', cost: 0, effects: [{ type: 'BLOCK', value: 10 }] },
  ],
  enemies: [
    tactician('t-bear-trap', 1, { atOnce: [own('attack-trap', 40)] }),
    tactician('t-mouse-trap', 0, { atOnce: [own('attack-trap', 8)] }),
    tactician('t-gambler', 1, { atOnce: [own('wager', 30)] }),
    tactician('t-extortioner', 40, deal),
    tactician('t-beggar', 2, deal),
    tactician('t-blob', 20, { extra: [{ type: 'SPLIT' }], opening: { type: 'damage', value: 8 } }),
  ],
});

/** The planner's turn against the reaction, with a hand of four Jabs and a Wall. */
function turnAgainst(id) {
  const game = new Game({ fight: [id], deck: ['t-jab', 't-jab', 't-jab', 't-jab', 't-wall'], hp: 200 }, content);
  endTurnShowing(game, memoryShowing('flurry'));
  const { hp } = game.view.player;
  const bot = createBot(content, 'planner', 'tactics');
  const played = [];
  while (game.battle.turn === 2) {
    for (const { type, card } of game.act(bot(game.view, legalActions(content, game.state)))) {
      if (type === 'cardPlayed') played.push(card.id);
    }
  }
  return { played, hpLost: hp - game.view.player.hp, enemies: game.battle.enemies.length };
}

describe('the planner', () => {
  test('leaves a dear trap alone, and springs a cheap one behind Block', () => {
    expect(turnAgainst('t-bear-trap').played).not.toContain('t-jab');
    const { played, hpLost } = turnAgainst('t-mouse-trap');
    expect([played[0], played[1], hpLost]).toEqual(['t-wall', 't-jab', 0]);
  });

  test('does not do what an enemy has bet on', () => {
    expect(turnAgainst('t-gambler').played).toHaveLength(3);
  });

  test('takes a deal only when it is worth the price', () => {
    expect(turnAgainst('t-extortioner').played).toContain('pound-of-flesh');
    expect(turnAgainst('t-beggar').played).not.toContain('pound-of-flesh');
  });

  test('foils a split, and does not take it for a blow of its own', () => {
    expect(turnAgainst('t-blob').enemies).toBe(1);
  });
});
