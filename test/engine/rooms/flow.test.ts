import { describe, expect, it } from 'vitest';
import { nodesAbove } from '../../../engine/index.ts';
import { finishEncounter } from '../../../engine/rooms/flow.ts';
import { Game } from '../../support/game.ts';
import { enterNext, legal, ofType, refusal, runThrough, TUNING, testContent, times } from '../kit.ts';

const nodesIn = (run, state) => run.map.nodes.filter((node) => node.state === state).map(({ id }) => id);
const WAYS_OUT = {
  COMBAT: ['battle', 'smite', { type: 'leave' }],
  ELITE: ['battle', 'smite', { type: 'leave' }],
  EVENT: ['chance', { type: 'choose', index: 0 }, { type: 'leave' }],
  SHOP: ['shop', { type: 'leave' }],
  REST: ['rest', { type: 'rest' }],
  TREASURE: ['treasure', { type: 'openChest' }, { type: 'leave' }],
};

function winFight(game) {
  enterNext(game).play('smite');
  if (!game.state.ending) game.act({ type: 'leave' });
}

function report(game, ...results) {
  const draft = { content: game.content, run: { ...game.state }, events: [] };
  for (const [node, success] of results) finishEncounter(draft, node, success);
  return draft;
}

describe('the life of a room', () => {
  it.each(Object.entries(WAYS_OUT))(
    '%s is entered, left once, and opens the rooms beyond',
    (roomType, [screen, ...steps]) => {
      const game = runThrough([roomType, 'REST']);
      const before = game.state.map;
      const { node } = legal(game)[0];
      enterNext(game);
      expect([game.view.screen, nodesIn(game.state, 'CURRENT')]).toEqual([screen, [node]]);
      expect(refusal(game, { type: 'enterNode', node: node + 1 }).code).toBe('not-now');
      for (const step of steps) typeof step === 'string' ? game.play(step) : game.act(step);

      expect(game.view.screen).toBe('map');
      expect(ofType(game.events, 'roomLeft')).toEqual([{ type: 'roomLeft', node, success: true }]);
      expect(nodesIn(game.state, 'COMPLETED')).toEqual([0, node]);
      expect(nodesIn(game.state, 'AVAILABLE')).toEqual(nodesAbove(before, before.nodes[node]).map(({ id }) => id));
      expect(game.state.map.nodes.map(({ state, ...spot }) => spot)).toEqual(
        before.nodes.map(({ state, ...spot }) => spot),
      );
    },
  );

  it('only an available room can be entered', () => {
    const game = runThrough(['SHOP']);
    const codes = [0, nodesIn(game.state, 'LOCKED')[0], 999].map(
      (node) => refusal(game, { type: 'enterNode', node }).code,
    );
    expect(codes).toEqual(['node-unavailable', 'node-unavailable', 'unknown-node']);
  });

  it('failure makes no progress', () => {
    const game = runThrough(['SHOP']);
    const before = game.state;
    expect(report(enterNext(game), [game.state.activeNode, false]).run).toEqual(before);
  });

  it('a stale, unknown or duplicate report changes nothing', () => {
    const game = enterNext(runThrough(['SHOP']));
    const node = game.state.activeNode;
    expect(report(game, [0, true], [999, true], [null, true])).toMatchObject({ run: game.state, events: [] });
    expect(report(game, [node, true], [node, true], [node, false])).toEqual(report(game, [node, true]));
  });
});

describe('fights', () => {
  it('come from the easy pool three times, and never repeat either of the last two', () => {
    for (let seed = 0; seed < 10; seed++) {
      const game = runThrough(times(9, 'COMBAT'), {}, {}, String(seed));
      for (const _ of times(9)) winFight(game);
      const fought = ofType(game.events, 'battleStarted').map(({ encounter }) => encounter);
      expect(fought.map((id) => id.split('-')[0])).toEqual([...times(3, 'easy'), ...times(6, 'normal')]);
      expect(fought.filter((id, index) => fought.slice(Math.max(0, index - 2), index).includes(id))).toEqual([]);
    }
  });

  const encounters = ['x', 'y', 'z'].map((id) => ({ id: `normal-${id}`, dungeon: 'cellar', enemies: ['dummy'] }));
  const poolsOf = (fought) => fought.map((id) => id.split('-')[0]);
  function fightsThrough(floors, changes, seed) {
    const game = runThrough(floors, { tuning: [{ ...TUNING, ...changes }], encounters }, {}, seed);
    for (const floor of floors) {
      if (floor === 'COMBAT') winFight(game);
      else enterNext(game).act({ type: 'rest' });
    }
    return ofType(game.events, 'battleStarted').map(({ encounter }) => encounter);
  }

  it('are easy only up to `easyFloors`, however few have been fought', () => {
    const floors = ['COMBAT', 'REST', 'COMBAT', 'COMBAT'];
    expect(poolsOf(fightsThrough(floors, {}))).toEqual(['easy', 'easy', 'easy']);
    expect(poolsOf(fightsThrough(floors, { easyFloors: 3 }))).toEqual(['easy', 'easy', 'normal']);
  });

  it('go through a whole pool before any comes again, with enough `rememberedFights`', () => {
    for (let seed = 0; seed < 10; seed++) {
      const fought = fightsThrough(times(11, 'COMBAT'), { easyFights: 0, rememberedFights: 10 }, String(seed));
      const { size } = new Set(fought);
      expect(size).toBeGreaterThan(encounters.length);
      expect(fought.slice(size)).toEqual(fought.slice(0, -size));
    }
  });

  it('hand their wounds back to the run', () => {
    const game = enterNext(runThrough(['COMBAT']));
    game.endTurn();
    game.play('smite');
    expect(game.state.hp).toBe(60);
  });
});

describe('a run', () => {
  it('goes on to the next dungeon after a boss, and is won at the last', () => {
    const game = runThrough(['COMBAT']);
    for (const _ of times(2)) winFight(game);
    expect([game.state.dungeonIndex, game.view.screen, game.view.floor]).toEqual([1, 'map', 0]);
    for (const _ of times(2)) winFight(game);
    expect([game.view.screen, legal(game)]).toEqual(['victory', []]);
    expect(refusal(game, { type: 'leave' }).code).toBe('game-over');
  });

  it('is lost on the floor where the player fell', () => {
    const game = enterNext(runThrough(['COMBAT'], {}, { hp: 1 }));
    game.endTurn();
    expect([game.view.screen, game.view.floor, game.state.ending.cause]).toEqual(['defeat', 1, 'brute']);
  });

  it('times each dungeon afresh', () => {
    const game = runThrough(['REST']);
    game.state = { ...game.state, dungeonMs: 500, totalMs: 500 };
    enterNext(game).act({ type: 'rest' });
    winFight(game);
    expect(ofType(game.events, 'dungeonCleared')).toMatchObject([{ elapsedMs: 500 }]);
    expect(game.state).toMatchObject({ dungeonMs: 0, totalMs: 500 });
  });

  it('may be one practice battle, with upgraded cards', () => {
    const game = new Game({ fight: ['imp'], deck: ['strike+'], hp: 9 }, testContent());
    expect(game.view.player).toMatchObject({ hp: 9, maxHp: 9, relics: [], potions: [] });
    expect(ofType(game.play('strike'), 'damaged')).toMatchObject([{ amount: 9 }]);
    expect(game.view.screen).toBe('victory');
  });
});
