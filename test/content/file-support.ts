import { startBattle } from '../../engine/battle/setup.ts';
import { contentWith, Game } from '../support/game.ts';
import { arrange } from './enemies-support.ts';

const tool = (id, type, effect) => ({ id, name: id, type, cost: 0, effects: [effect] });
const content = contentWith({
  cards: [
    tool('jab', 'ATTACK', { type: 'DAMAGE', value: 1 }),
    tool('smash', 'ATTACK', { type: 'DAMAGE', value: 15 }),
    tool('wall', 'SKILL', { type: 'BLOCK', value: 30 }),
    tool('jinx', 'SKILL', { type: 'STATUS', status: 'brittle', value: 1, target: 'target' }),
    tool('dig', 'SKILL', { type: 'DRAW', value: 2 }),
    tool('trip', 'SKILL', { type: 'STATUS', status: 'wrong-footed', value: 1, target: 'target' }),
    tool('slay', 'SKILL', { type: 'LOSE_HP', value: 999, target: 'allFoes' }),
    tool('hire', 'SKILL', { type: 'DEPLOY', droid: 'mite' }),
    { ...tool('dear', 'ATTACK', { type: 'DAMAGE', value: 10 }), cost: 2 },
    tool('mend', 'SKILL', { type: 'HEAL', value: 4 }),
  ],
  enemies: [
    {
      id: 'dummy',
      name: 'Dummy',
      tier: 'elite',
      hp: 200,
      moves: [{ id: 'poke', name: 'Poke', effects: [{ type: 'DAMAGE', value: 4, hits: 2 }] }],
      ai: { type: 'cycle', cycle: ['poke'] },
    },
  ],
});

/** A fight against the dummy, for a player with this File and these cards. */
export function fightWith(file, deck, tier = 'normal') {
  const game = new Game({ fight: ['dummy'], hp: 100, deck, relics: [] }, content);
  const run = { ...structuredClone(game.state), file };
  const { battle } = startBattle({ content, run, events: [] }, { encounter: 'test', tier, enemies: ['dummy'] });
  game.state = { ...run, encounter: battle };
  return game;
}

/** With ten copies of one card, for a player who is Known for one tell. */
export const knownFor = (tell, card = 'jab', tier = 'normal', perk = undefined) =>
  fightWith({ marks: { [tell]: 3 }, known: [tell], perks: perk && { [tell]: perk } }, Array(10).fill(card), tier);

export const foe = (game) => game.battle.enemies[0];
export const play = (game, id, times) => Array.from({ length: times }, () => game.play(id));
export const woundTo = (game, hp) => arrange(game, ({ player }) => Object.assign(player, { hp }));
