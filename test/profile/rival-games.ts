// A profile with rivals, and short cuts to their rooms.
import { BLANK_PROFILE, viewOf } from '../../engine/index.ts';
import { contentWith, shipped } from '../support/game.ts';
import { freeCard, Player } from './player.ts';

const hit = (value) => [{ type: 'DAMAGE', value }];

const flight = { at: 0.4, stoppedBy: 0.2, returnsWith: 0.6 };

/** Its numbers are its own, so that rebalancing changes no test. */
export const content = contentWith({
  tuning: [{ ...shipped.tuning, rivals: { ...shipped.tuning.rivals, flight } }],
  dungeons: [{ ...shipped.dungeons.get('undercroft'), rival: { hp: 110, damage: 10 } }],
  cards: [
    freeCard('rout', 'SKILL', [{ type: 'LOSE_HP', value: 9999, target: 'allFoes' }]),
    freeCard('test-slash', 'ATTACK', hit(35), { tags: ['blade'] }),
    freeCard('test-club', 'ATTACK', hit(35)),
    freeCard('test-feint', 'SKILL', hit(35)),
    freeCard('test-tap', 'ATTACK', hit(1)),
    freeCard('test-dose', 'SKILL', [{ type: 'STATUS', status: 'poison', value: 35, target: 'target' }]),
    freeCard('test-trip', 'SKILL', [{ type: 'STATUS', status: 'wrong-footed', value: 1, target: 'target' }]),
  ],
  enemies: [
    {
      id: 'test-post',
      name: 'Post',
      hp: 10,
      moves: ['Left', 'Right'].map((name) => ({ id: name, name, effects: hit(10) })),
      ai: { type: 'cycle', cycle: ['Left', 'Right'] },
    },
  ],
});

export const DEATH = { manner: 'plain', blow: 'Nip', floor: 2, turn: 4 };
export const rivalOf = (id, more) => ({
  id,
  enemy: 'stray-hand',
  name: `Odo ${id}`,
  epithet: 'the Test',
  dungeon: 'undercroft',
  rank: 1,
  habit: 'flurry',
  relic: 'spite-jar',
  death: DEATH,
  ...more,
});
export const bookOf = (...rivals) => ({ ...BLANK_PROFILE, grudges: { rivals, bosses: [], settled: [] } });

export function begin(profile, setup = {}, state = {}) {
  const { rivals, bosses } = profile.grudges;
  const player = new Player(content, { grudges: { rivals, bosses }, deck: ['rout'], ...setup }, profile);
  change(player, state);
  return player;
}

export function change(player, state) {
  player.profile = { ...player.profile, run: { ...player.profile.run, state: { ...player.run, ...state } } };
}

/** Steps straight into the first room that fits. */
export function enter(player, isWanted) {
  while (viewOf(content, player.run).chance?.question) player.act({ type: 'choose', index: 0 });
  const room = player.run.map.nodes.find(isWanted);
  change(player, {
    map: { nodes: player.run.map.nodes.map((node) => (node === room ? { ...node, state: 'AVAILABLE' } : node)) },
  });
  player.act({ type: 'enterNode', node: room.id });
  const speech = viewOf(content, player.run).chance;
  if (speech) player.act({ type: 'choose', index: 0 });
  return speech;
}

export function die(player) {
  while (!player.run.ending) player.endTurn();
  return player.profile.grudges;
}

export const firstFight = ({ roomType }) => roomType === 'COMBAT';
export const rivalRoom = ({ rival, state }) => rival && state !== 'COMPLETED';

/** In a fight with a rival that deals 10 a turn, has 110 HP, and has nothing that it is not given. */
export function facing(more, setup) {
  const rival = rivalOf('a', { enemy: 'test-post', habit: null, relic: null, ...more });
  const player = begin(bookOf(rival), { hp: 500, relics: [], ...setup });
  enter(player, rivalRoom);
  return player;
}
