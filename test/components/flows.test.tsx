import { describe, expect, test } from 'vitest';
import { createMemorySession } from '../../src/session/index.ts';
import { replayOf } from '../support/replay.ts';
import { KEYS, play } from './play.tsx';
import { fight, props, room } from './props.ts';

const { enter, escape: esc, down, up } = KEYS;
const runOf = (game) => game.session.snapshot().run;
const statesOf = (game) => runOf(game).map.nodes.map(({ state }) => state);

describe('rooms lead back to the map', () => {
  test('Map → Chance → Map', async () => {
    const game = await play(room('EVENT'));
    await game.press(enter);
    expect(game.screen()).toContain('The Well');
    await game.press('2');
    expect(game.screen().split('\n')[22]).toContain('Needs 500 gold.');
    await game.press(up, ' ');
    expect(game.screen()).toContain('HP 65/70');
    await game.press(enter);
    expect(game.screen()).toMatch(/Boss {2}/);
    expect(statesOf(game)).toEqual(['COMPLETED', 'COMPLETED', 'LOCKED', 'LOCKED', 'AVAILABLE']);
  });

  test('Map → Shop → Map', async () => {
    const game = await play(room('SHOP'));
    await game.press('2', '9', '1');
    expect(game.screen()).toContain('Removed: Guard.');
    expect(game.screen()).toContain('Gold 60');
    await game.press('6');
    expect(game.screen()).toContain('That costs 130 gold, and you have 60.');
    await game.press('8');
    expect(game.screen()).toContain('Potions ●●○');
    await game.press(esc);
    expect(game.screen()).toMatch(/Boss {2}/);
    expect(runOf(game)).toMatchObject({ gold: 25, potions: ['acid', 'acid'], deck: { length: 4 } });
  });

  test('Map → a whole battle → Reward → Map', async () => {
    const game = await play(room('COMBAT'));
    await game.press(enter);
    await game.playCard('Strike');
    await game.press('E');
    expect(game.screen()).toMatch(/Turn 2.* 65\/70 /s);
    await game.playCard('Strike');
    expect(game.screen()).toContain('The fight is won.');
    await game.press('l', enter);
    expect(game.screen()).toMatch(/Boss {2}[\s\S]*New card: /);
    expect(runOf(game).deck).toHaveLength(6);
  });

  test('backing out of an upgrade leaves the rest to be used', async () => {
    const game = await play(room('REST'));
    await game.press(enter, '2', esc);
    expect(game.screen()).toContain('A place to rest');
    await game.press('2', 'J', enter);
    expect(game.screen()).toContain('Upgraded: Strike+.');
  });

  test('a card that must be picked cannot be skipped', async () => {
    const game = await play(room('EVENT'));
    await game.press(enter, '3', esc);
    expect(game.screen()).toContain('Choose a card to remove');
    await game.press(enter);
    expect(game.screen()).toContain('It listens.');
  });
});

describe('the title screen', () => {
  test('offers a newcomer the demo, which leaves their profile without a run', async () => {
    const game = await play(undefined, { session: createMemorySession(props) });
    await game.press(enter, enter);
    expect(game.screen()).toContain('Mind the imp.');
    await game.press(esc, '4');
    expect(game.screen()).toContain('▸ 1 New run');
    expect(runOf(game)).toBeNull();
  });

  test('continues a run where it stopped', async () => {
    const game = await play(room('COMBAT'));
    await game.press(enter, 'e');
    const battle = game.screen().split('\n').slice(0, 21);
    await game.press(esc, '4', enter);
    expect(game.screen().split('\n').slice(0, 21)).toEqual(battle);
  });

  test('--seed asks before it replaces a run', async () => {
    const session = createMemorySession(props);
    session.startRun({ seed: 'old' });
    const game = await play({ screen: 'run', setup: { seed: 'new' } }, { session });
    await game.press(enter);
    expect(runOf(game).seed).toBe('old');
    await game.press('4', '2');
    expect(runOf(game).seed).toBe(session.dailySeed());
  });

  test('a setting takes effect at once', async () => {
    const game = await play();
    await game.press(game.screen().match(/(\d) Settings/)[1], '4');
    expect(game.session.snapshot().settings.glyphs).toBe('ascii');
    expect(game.screen()).toMatch(/^\p{ASCII}+$/u);
  });
});

test('the run timer stops for the pause menu and the title screen', async () => {
  const game = await play(room('REST'));
  await game.wait(3000);
  await game.press(esc);
  await game.wait(20_000);
  await game.press('4');
  await game.wait(20_000);
  await game.press(enter, enter);
  expect(Math.round(runOf(game).totalMs / 1000)).toBe(3);
});

describe('toasts', () => {
  const practice = fight(['imp', 'imp', 'ogre'], ['sweep', 'sweep', 'sweep']);
  const twoImps = { ...practice, screen: 'run' };

  test('are not shown or logged by a game that keeps nothing', async () => {
    const game = await play(practice);
    await game.press('1', '1', '1');
    const battle = game.screen();
    await game.press('g');
    expect(game.screen()).toMatch(/Imp.* (dies|falls|is defeated)/);
    expect(battle + game.screen()).not.toMatch(/unlocked|Two Down/i);
    expect(game.ringBell).not.toHaveBeenCalled();
  });

  test('queue for two seconds each, with the bell, over a screen that does not move', async () => {
    const game = await play(twoImps);
    await game.press('1', '1', '1');
    const under = game.screen().split('\n').slice(4);
    expect(game.screen()).toMatch(/^.*Achievement Unlocked[\s\S]*Two Down: Defeat two enemies/);
    await game.wait(1999);
    expect(game.screen()).toContain('Two Down: ');
    await game.wait(1);
    expect(game.screen()).toContain('Imp Trouble: ');
    await game.wait(2000);
    expect(game.screen()).not.toContain('Achievement Unlocked');
    expect(game.screen().split('\n').slice(4)).toEqual(under);
    expect(game.ringBell).toHaveBeenCalledTimes(2);
  });

  test('take no key, and keep quiet when the bell is off', async () => {
    const session = createMemorySession(props);
    session.changeSettings({ bell: false });
    const game = await play(twoImps, { session });
    await game.press('1', '1', '1', 'd');
    expect(game.screen()).toMatch(/Your deck.*Achievement Unlocked/);
    expect(game.ringBell).not.toHaveBeenCalled();
  });
});

describe('watching', () => {
  const actions = [{ type: 'enterNode', node: 1 }, { type: 'rest' }, { type: 'enterNode', node: 4 }];
  const replay = { screen: 'replay', replay: replayOf(props, { seed: 'stage', mode: 'REST' }, actions) };

  test('a replay plays by itself, pauses, steps and speeds up', async () => {
    const game = await play(replay);
    await game.wait(1500);
    expect(game.screen()).toContain('A place to rest');
    await game.press(' ', '1');
    await game.wait(60_000);
    expect(game.screen()).toContain('Replay 1/3');
    await game.press(KEYS.right);
    expect(game.screen()).toContain('Replay 2/3');
    await game.press(up, ' ');
    await game.wait(750);
    expect(game.screen()).toMatch(/Imp[\s\S]*Replay 3\/3/);
  });

  test('a replay steps back, and jumps by room', async () => {
    const game = await play(replay);
    const screenAfter = async (...keys) => {
      await game.press(...keys);
      return game.screen();
    };
    expect(await screenAfter(']')).toMatch(/A place to rest[\s\S]*Replay 1\/3/);
    expect(await screenAfter(']', ']')).toMatch(/Imp[\s\S]*Replay 3\/3/);
    expect(await screenAfter(KEYS.left)).toContain('Replay 2/3');
    expect(await screenAfter('[')).toMatch(/A place to rest[\s\S]*Replay 1\/3/);
    await game.wait(60_000);
    expect(await screenAfter(KEYS.left, KEYS.left, KEYS.right)).toMatch(/A place to rest[\s\S]*Replay 1\/3/);
  });

  test('a replay whose event names what is not there says so, and the game goes on', async () => {
    const { moments } = replay.replay;
    const forged = { ...moments[1], events: [{ type: 'relicGained', id: 'nothing' }] };
    const game = await play({ screen: 'replay', replay: { ...replay.replay, moments: [moments[0], forged] } });
    await game.press(KEYS.right);
    expect(game.screen()).toContain('recording is damaged');
  });

  test('the bot plays from the view, and Esc leaves it', async () => {
    const seen = [];
    const planner = async (view, legal) => {
      seen.push(view.screen);
      return legal[0];
    };
    const game = await play(undefined, { planner });
    await game.press('4');
    await game.wait(1500);
    await game.wait(500);
    expect(seen).toEqual(['map', 'battle']);
    await game.press(esc, down);
    await game.wait(5000);
    expect(seen).toHaveLength(2);
    expect(game.screen()).toContain('New run');
  });
});
