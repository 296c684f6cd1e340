import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { legalActions, runState, viewOf } from '../../engine/index.ts';
import { sourceOf } from '../../src/scenes/read.ts';
import { sceneSchema } from '../../src/scenes/schema.ts';
import { SCREENS } from '../../src/scenes/screens.ts';
import { stageScene } from '../../src/scenes/stage.ts';
import { smallGame } from '../scenes/small-game.ts';
import { checkSetup, shipped } from '../support/game.ts';

function stage(scene, content = smallGame) {
  const { session } = stageScene(content, sourceOf(scene));
  const { run } = session.snapshot();
  return { session, run, view: run && viewOf(content, run), battle: run?.encounter };
}

describe('a staged run', () => {
  test.each(['map', 'battle', 'pick', 'reward', 'chance', 'shop', 'rest', 'treasure', 'victory'])(
    'is on %s with the figures that were asked for, is a valid state, and can go on',
    (screen) => {
      const { run, view, session } = stage({ screen, hp: 23, maxHp: 90, gold: 12 }, shipped);
      expect(view).toMatchObject({ screen, player: { hp: 23, maxHp: 90, gold: 12 } });
      expect(runState.safeParse(run).error).toBeUndefined();
      if (screen !== 'victory') expect(session.act(legalActions(shipped, run).at(-1))).toBeNull();
    },
  );

  test('stands in its room, at the end of a path from the entrance', () => {
    const { run, view, session } = stage({ screen: 'shop', dungeon: 'attic', floor: 7 });
    const path = run.map.nodes.filter(({ state }) => state === 'COMPLETED' || state === 'CURRENT');
    expect(view).toMatchObject({ dungeon: 'attic', floor: 7 });
    expect(path.map(({ height }) => height)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
    expect(path.slice(1).every((node, index) => node.connections.includes(path[index].id))).toBe(true);
    expect(path.at(-1).roomType).toBe('SHOP');
    session.act({ type: 'leave' });
    const open = session.snapshot().run.map.nodes.filter(({ state }) => state === 'AVAILABLE');
    expect(new Set(open.map(({ height }) => height))).toEqual(new Set([8]));
  });

  test('meets each boss of the real game in its own dungeon, late in its last stage', () => {
    for (const { id, dungeon, enemies } of [...shipped.encounters.values()].filter((it) => it.pool === 'boss')) {
      const stages = enemies
        .map((enemy) => shipped.enemies.get(enemy).ai)
        .map((ai) => (ai.stages ?? ai.phases)?.length ?? 1);
      const fight = shipped.enemies.has(id) ? enemies : [id];
      const { view, battle } = stage(
        { screen: 'battle', fight, turn: 4, enemies: stages.map((stage) => ({ stage })) },
        shipped,
      );
      expect(view.dungeon, id).toBe(dungeon ?? view.dungeon);
      expect(battle, id).toMatchObject({ tier: 'boss', turn: 4 });
      expect(Math.max(...battle.enemies.map(({ ai }) => ai.phase + 1)), id).toBe(Math.max(...stages));
    }
  });

  test('has the battle that was asked for', () => {
    const { battle } = stage({
      screen: 'battle',
      fight: ['imp', 'void-knight'],
      turn: 3,
      energy: 1,
      block: 4,
      statuses: { strength: 2 },
      hand: ['strike', 'crack', 'guard+'],
      discard: ['guard'],
      droids: ['sentry'],
      tells: ['flurry'],
      enemies: [{ hp: 3 }, { statuses: { vulnerable: 2 }, armour: 0 }],
    });
    const names = (cards) => cards.map(({ id, upgraded }) => id + (upgraded ? '+' : ''));
    expect(battle).toMatchObject({
      turn: 3,
      energy: 1,
      player: { hp: 70, maxHp: 70, block: 4, statuses: [{ id: 'strength', stacks: 2 }] },
      droids: [{ id: 'sentry' }],
      enemies: [
        { hp: 3, maxHp: 12, intent: { reason: { tell: 'flurry' } } },
        { armour: 0, statuses: [{ id: 'vulnerable', stacks: 2 }] },
      ],
    });
    expect(names(battle.hand)).toEqual(['strike', 'crack', 'guard+']);
    expect(names(battle.discard)).toEqual(['guard']);
    expect(names(battle.draw).sort()).toEqual(['guard', 'strike', 'strike']);
  });

  test('holds nothing against the player for the turns that were skipped', () => {
    const { run, battle } = stage({ screen: 'battle', fight: ['void-knight'], turn: 9 });
    expect(run.tellsCaught).toEqual({});
    expect(new Set(Object.values(battle.memory.snapshot))).toEqual(new Set([0]));
  });

  test('takes a File as its marks alone, or with what is Known', () => {
    expect(stage({ screen: 'map', file: { flurry: 3, burst: 1 } }).run.file).toEqual({
      marks: { flurry: 3, burst: 1 },
      known: ['flurry'],
      perks: { flurry: 'nimble' },
      questions: [],
    });
    expect(stage({ screen: 'map', file: { known: ['burst'], perks: ['hardy'], cover: 'hexer' } }).run.file).toEqual({
      marks: { burst: 3 },
      known: ['burst'],
      perks: { burst: 'hardy' },
      questions: [],
      cover: 'hexer',
    });
  });

  test("fights a rival under the rival's name", () => {
    const { battle } = stage({ screen: 'battle', tier: 'rival', rivals: [{ enemy: 'ogre', name: 'Odo' }] });
    expect(battle.enemies).toMatchObject([{ id: 'ogre', title: { name: 'Odo' } }]);
  });

  test('plays a defeat, even through a relic that asks a question, and so makes a rival', async () => {
    const { session, view } = stage({ screen: 'defeat', fight: ['dark-acolyte'], relics: ['paperweight'] }, shipped);
    expect(view.screen).toBe('defeat');
    expect(session.snapshot().grudges.rivals).toMatchObject([{ enemy: 'dark-acolyte' }]);
    expect(await session.history()).toMatchObject([{ result: 'defeat', endedAt: '2030-01-01T12:00:00.000Z' }]);
  });
});

test.each([
  [{}, 'screen: This field is missing.'],
  [[], 'A scene is one object.'],
  [{ screen: 'shopp' }, 'Did you mean "shop"?'],
  [{ screen: 'shop', glod: 1 }, 'There is no field "glod" here. Did you mean "gold"?'],
  [{ screen: 'shop', hand: [] }, 'hand: This field does not suit the screen "shop".'],
  [{ screen: 'title', gold: 1 }, 'gold: This field does not suit the screen "title".'],
  [{ screen: 'shop', event: 'well' }, 'It is for "chance".'],
  [{ screen: 'shop', gold: -1 }, 'gold: -1 is out of range.'],
  [{ screen: 'shop', hp: 9, maxHp: 5 }, 'hp: 9 is more than "maxHp".'],
  [{ screen: 'shop', floor: 40 }, 'floor: Use 1 to 12.'],
  [{ screen: 'shop', potions: Array(4).fill('acid') }, 'potions: There is room for 3.'],
  [{ screen: 'shop', toast: 'nope' }, 'toast: There is no achievement "nope".'],
  [{ screen: 'shop', keys: ['entre'] }, 'keys[0]: There is no key "entre".'],
  [{ screen: 'shop', file: { nope: 1 } }, 'There is no tell "nope".'],
  [{ screen: 'shop', mode: 'practice' }, 'mode: A practice battle needs a "fight".'],
  [{ screen: 'battle', hand: ['strik'] }, 'hand[0]: There is no card "strik". Did you mean "strike"?'],
  [{ screen: 'battle', hand: ['tap+'] }, 'hand[0]: The card "tap" has no upgrade.'],
  [{ screen: 'battle', fight: ['imp', 'attic-boss'] }, '"attic-boss" is a whole encounter'],
  [{ screen: 'battle', fight: ['imp'], enemies: [{}, {}] }, 'enemies: This fight has only 1.'],
  [
    { screen: 'battle', fight: ['warden'], enemies: [{ stage: 3 }] },
    'enemies[0].stage: The last stage of The Warden is 2.',
  ],
  [{ screen: 'battle', fight: ['warden'], floor: 2 }, 'floor: This fight is on floor 13.'],
  [{ screen: 'battle', tier: 'rival' }, 'rivals: '],
  [{ screen: 'battle', statuses: { blind: -1 } }, 'The status "blind" cannot be below 0.'],
  [{ screen: 'reward', fight: ['warden'], dungeon: 'attic' }, 'This fight ends the run'],
  [{ screen: 'parley', fight: ['imp'] }, 'Nobody speaks before this fight.'],
  [{ screen: 'pick', deck: ['tap'] }, 'deck: There is no card to upgrade.'],
])('%j is refused in one line', (scene, words) => {
  expect(() => stage(scene)).toThrow(words);
  expect(() => stage(scene)).toThrow(/^The scene: .+$/);
});

test("the tests' helpers refuse a setup with a field that it does not have", () => {
  expect(() => checkSetup({ seed: 'a', gold: 12 })).toThrow('no field "gold"');
});

test('the manual names every field and screen, and its scenes are sound', () => {
  const manual = readFileSync('docs/scenes.md', 'utf8');
  expect([...Object.keys(sceneSchema.shape), ...SCREENS].filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
  const examples = [...manual.matchAll(/```json\n([^`]+)```/g)].map(([, json]) => JSON.parse(json));
  expect(examples.map((scene) => stage(scene, shipped).view.screen)).toEqual(['battle', 'battle']);
});
