import { describe, expect, it } from 'vitest';
import { needsTarget } from '../../engine/battle/fighters.ts';
import { cardDef, legalActions, reduce } from '../../engine/index.ts';
import { contentWith, Game, shipped } from '../support/game.ts';
import { block, card, damage, enemy, foe, give, ofType, skill } from './kit.ts';

const statuses = [...shipped.statuses.values()];
const content = contentWith({
  cards: [
    skill('kit-spar', damage(20), block(20)),
    ...statuses.map(({ id }) => card(`kit-${id}`, 'POWER', [give(id, 2, 'self')])),
    ...statuses.map(({ id }) => card(`kit-foe-${id}`, 'POWER', [give(id, 2, 'allFoes')])),
  ],
  enemies: [enemy('kit-partner', [damage(20), block(20)], { hp: 500 })],
});
const spar = (deck) => new Game({ fight: ['kit-partner'], deck, hp: 500, relics: [] }, content);

describe('every card, with no Block and no other card,', () => {
  const ids = [...shipped.cards.values()].flatMap(({ id, upgrade }) => (upgrade ? [id, `${id}+`] : [id]));

  it.each([0, 9])('is played or cleanly refused with %i energy', (energy) => {
    for (const id of ids) {
      const game = spar([id]);
      game.state = { ...game.state, encounter: { ...game.state.encounter, energy } };
      const { cost, unplayable, price, playIf, discount } = cardDef(content, game.state.deck[0]);
      while (game.battle.choice) game.act(legalActions(content, game.state)[0]);
      const play = legalActions(content, game.state).find(({ type }) => type === 'playCard');
      const isAffordable = cost === 'X' || cost <= energy;
      if (!price && !playIf && !discount) expect(play !== undefined, id).toBe(!unplayable && isAffordable);
      if (!play) {
        const target = needsTarget(cardDef(content, game.state.deck[0]).effects) ? foe(game).uid : undefined;
        const { rejection } = reduce(content, game.state, { type: 'playCard', card: 1, target });
        expect(['unplayable', 'not-enough-energy'], id).toContain(rejection.code);
        continue;
      }
      game.act(play);
      while (game.battle.choice) game.act(legalActions(content, game.state)[0]);
      expect([game.battle.phase, game.battle.thisTurn.cards], id).toEqual(['PLAYER_TURN', 1]);
    }
  });
});

describe('every status', () => {
  /** The size of the first blow and the first Block that each side makes, once one of them has the status. */
  function firstExchange(setter) {
    const game = spar([setter, 'kit-spar']);
    game.play(setter);
    game.play('kit-spar');
    game.endTurn();
    const own = ({ origin }) => origin.kind === 'card' || origin.kind === 'move';
    const blows = ofType(game.events, 'damaged').filter(own);
    return [blows.find(({ source }) => source === 0)?.amount, blows.find(({ source }) => source !== 0)?.amount];
  }

  const changesDamage = ({ modifiers, triggers }) =>
    triggers.length === 0 && ['damageBonus', 'damageDealt'].some((key) => key in modifiers);

  it.each(statuses.filter(changesDamage))('$name changes the blows of either side alike', ({ id }) => {
    const [dealt] = firstExchange(`kit-${id}`);
    expect(dealt).not.toBe(20);
    expect(firstExchange(`kit-foe-${id}`)[1]).toBe(dealt);
  });

  const SPARRING_EVENTS = ['turnStart', 'turnEnd', 'attacked', 'cardPlayed', 'blockGained'];
  const isSetOffBySparring = ({ on, effects, once, ...limits }) =>
    SPARRING_EVENTS.includes(on) && Object.keys(limits).length === 0;

  it.each(statuses.filter(({ triggers }) => triggers.some(isSetOffBySparring)))(
    '$name fires for either side',
    ({ id }) => {
      const holders = ['kit', 'kit-foe'].map((side) => {
        const game = spar([`${side}-${id}`, 'kit-spar']);
        game.play(`${side}-${id}`);
        game.play('kit-spar');
        game.endTurn();
        return ofType(game.events, 'triggered').find(({ origin }) => origin.id === id)?.holder;
      });
      expect(holders).toEqual([0, 3]);
    },
  );
});
