import { createBot, createRun, legalActions, reduce, viewOf } from '../../engine/index.ts';
import { createMemorySession } from '../../src/session/index.ts';
import { shipped } from '../support/game.ts';
import { play } from './play.tsx';

/** Every moment of a bot's run at which it was in a battle and free to play. */
function momentsOf(setup) {
  const bot = createBot(shipped, 'greedy', setup.seed);
  const moments = [];
  let { state } = createRun(shipped, setup);
  while (!state.ending) {
    const view = viewOf(shipped, state);
    if (view.screen === 'battle' && !view.battle.choice) moments.push({ run: state, battle: view.battle });
    state = reduce(shipped, state, bot(view, legalActions(shipped, state))).state;
  }
  return moments;
}

const count = (items, size) => items.reduce((sum, item) => sum + size(item), 0);
const ENEMY_MEASURES = {
  statuses: ({ statuses }) => statuses.length,
  reactions: ({ intent }) => (intent.reason ? 2 + intent.effects.length : 0),
  watchers: ({ watching }) => watching.length,
};
const MEASURES = {
  ...Object.fromEntries(Object.entries(ENEMY_MEASURES).map(([name, size]) => [name, (it) => count(it.enemies, size)])),
  enemies: ({ enemies, droids }) => 2 * enemies.length + droids.length,
  hand: ({ hand }) => hand.length,
  own: ({ statuses }) => statuses.length,
};
const crowding = (battle) => count(Object.values(MEASURES), (measure) => measure(battle));
const most = (moments, measure) =>
  moments.reduce((best, it) => (measure(it.battle) > measure(best.battle) ? it : best));

/** From each whole run: the most crowded moment, the worst of each kind, and the worst against each boss. */
export function crowdedBattles(seeds) {
  const found = seeds.flatMap((seed) => {
    const moments = momentsOf({ seed, hp: 999 });
    const bosses = new Set(moments.flatMap(({ battle }) => (battle.tier === 'boss' ? [battle.encounter] : [])));
    return [
      ['all', most(moments, crowding)],
      ...Object.entries(MEASURES).map(([name, measure]) => [
        name,
        most(moments, (it) => 100 * measure(it) + crowding(it)),
      ]),
      ...[...bosses].map((id) => [id, most(moments, (it) => (it.encounter === id ? crowding(it) : -1))]),
    ].map(([name, { run }]) => [run, `${seed}/${name}`]);
  });
  return [...new Map(found)].map(([run, name]) => ({ name, run }));
}

/** The same battle, led by a rival with a long name. */
export function withRival({ name, run }) {
  const [leader, ...others] = run.encounter.enemies;
  const title = { name: 'Bartholomew Quillfeather', epithet: 'the Thoroughly Unimpressed' };
  return {
    name: `${name}/rival`,
    run: { ...run, encounter: { ...run.encounter, enemies: [{ ...leader, title }, ...others] } },
  };
}

/** How an encounter begins, and its most crowded moment against the starting deck. */
export function encounterBattles({ id, enemies }) {
  const moments = momentsOf({ seed: id, fight: enemies, hp: 150 });
  return [
    { name: `${id}/start`, run: moments[0].run },
    { name: `${id}/worst`, run: most(moments, crowding).run },
  ];
}

/** The real app, on a session that holds whichever run it is shown. */
export async function showcase(content = shipped) {
  const real = createMemorySession(content);
  real.startRun({ seed: 'showcase' });
  let state = real.snapshot();
  const listeners = new Set();
  const session = {
    ...real,
    snapshot: () => state,
    subscribe: (listener) => {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    startRun: () => {},
    throwaway: () => session,
  };
  const game = await play({ screen: 'practice', setup: {} }, { session });
  const hold = async (run) => {
    state = { ...state, run };
    for (const listener of [...listeners]) listener([{ type: 'battleStarted' }]);
    await game.wait(0);
  };
  return { ...game, show: hold };
}
