import { describe, expect, it } from 'vitest';
import { createBot, runState } from '../../../engine/index.ts';
import { Game } from '../../support/game.ts';
import { choice, dungeon, enterNext, event, legal, ofType, refusal, testContent, throughJson } from '../kit.ts';

const FLOORS = ['COMBAT', 'FINAL'].map((roomType) => ({ roomType, encounter: 'boss-1' }));
const place = (id, more) => ({ ...dungeon(id, FLOORS), ...more });
const MODE = { id: 'standard', hp: 70, gold: 0, deck: ['smite'], dungeons: ['cellar', 'left', 'top'] };

const contentWith = (dungeons = [], mode = { fork: { event: 'stairs' } }) =>
  testContent({
    dungeons: [place('cellar'), place('left'), place('right', { besides: 'left' }), place('top'), ...dungeons],
    events: [event('stairs', [choice([])], { dungeons: [] })],
    modes: [{ ...MODE, ...mode }],
  });
const content = contentWith();
const SEEDS = Array.from({ length: 40 }, (_, index) => `seed ${index}`);

function clearDungeon(game) {
  for (const _ of FLOORS) {
    enterNext(game).play('smite');
    game.act({ type: 'leave' });
  }
  return game;
}

describe('a fork', () => {
  it("follows the boss's reward, as a chance screen with a choice for each way", () => {
    const game = clearDungeon(new Game({}, content));
    expect(game.view).toMatchObject({ screen: 'chance', dungeon: 'cellar', chance: { fork: ['left', 'right'] } });
    expect(game.view.chance.choices.map(({ label }) => label)).toEqual(['left', 'right']);
    expect(legal(game)).toEqual([0, 1].map((index) => ({ type: 'choose', index })));
    expect(refusal(game, { type: 'leave' })).toBeDefined();
    expect(refusal(game, { type: 'choose', index: 2 })).toBeDefined();
  });

  it.each(['left', 'right'])('leads %s when that is chosen, even after a save, and is not asked again', (way) => {
    const game = clearDungeon(new Game({}, content));
    game.state = runState.parse(throughJson(game.state));
    game.act({ type: 'choose', index: game.view.chance.fork.indexOf(way) });
    expect(game.view).toMatchObject({ screen: 'map', dungeon: way });
    expect(clearDungeon(game).view).toMatchObject({ screen: 'map', dungeon: 'top' });
    expect(ofType(game.events, 'dungeonEntered').map((it) => it.dungeon)).toEqual(['cellar', way, 'top']);
  });

  it('is passed over when the setup fixes the way, or the mode has none', () => {
    expect(clearDungeon(new Game({ via: ['right'] }, content)).view).toMatchObject({ screen: 'map', dungeon: 'right' });
    expect(clearDungeon(new Game({}, contentWith([], {}))).view).toMatchObject({ screen: 'map', dungeon: 'left' });
    expect(() => new Game({ via: ['attic'] }, content)).toThrow('No way leads through attic');
  });

  it('offers all that a pack adds, and leaves a stand-in to the seed', () => {
    const packed = contentWith([place('third', { besides: 'left' }), place('other-left', { insteadOf: 'left' })]);
    const offered = SEEDS.map((seed) => clearDungeon(new Game({ seed }, packed)).view.chance.fork.join());
    expect(new Set(offered)).toEqual(new Set(['left,right,third', 'other-left,right,third']));
  });

  it.each(['greedy', 'planner'])('is taken each way by %s, about as often', (name) => {
    const game = clearDungeon(new Game({}, content));
    const rights = SEEDS.filter((seed) => createBot(content, name, seed)(game.view, legal(game)).index === 1);
    expect(Math.abs(rights.length - SEEDS.length / 2)).toBeLessThanOrEqual(8);
  });
});
