import { everWatchedBy } from '../../engine/index.ts';
import { collectKits, stageFight, sum } from './staged-fights.ts';

/** One battle with that deck and those relics, from full HP and with no potions. */
function hpLostIn(content, kit, lineup, enemiesRemember) {
  const rested = { ...kit, rules: { ...kit.rules, enemiesRemember }, hp: kit.maxHp, potions: [] };
  return stageFight(content, 'greedy', rested, lineup).hpLost;
}

/**
 * The HP that greedy loses with enemy memory on and off, on the same decks and the same shuffles: to each encounter
 * that holds an enemy that watches tells, and to each such enemy alone.
 */
export function measureMemoryCost(content, setup, decks) {
  const kits = collectKits(content, 'greedy', setup, decks);
  const compare = (id, dungeon, tier, enemies) => {
    const losses = (memory) =>
      kits.get(dungeon).map((kit) => hpLostIn(content, kit, { encounter: id, tier, enemies }, memory));
    return { id, on: losses(true), off: losses(false) };
  };
  const watches = (id) => everWatchedBy(content.enemies.get(id)).length > 0;
  const met = [...content.encounters.values()].filter(({ dungeon }) => kits.has(dungeon));
  const tierOf = ({ pool }) => (pool === 'easy' ? 'normal' : pool);
  const encounters = met
    .filter(({ enemies }) => enemies.some(watches))
    .map((it) => compare(it.id, it.dungeon, tierOf(it), it.enemies));
  const enemies = [...content.enemies.keys()].filter(watches).map((id) => {
    // One that is only summoned, or met through an event, faces decks from the middle of the run.
    const home = met.find((it) => it.enemies.includes(id));
    return compare(id, home?.dungeon ?? [...kits.keys()][1], home ? tierOf(home) : 'normal', [id]);
  });
  return { encounters, enemies };
}

/** How much more HP is lost in all with memory on, as a share. */
export const extraLoss = (rows) => sum(rows.flatMap(({ on }) => on)) / sum(rows.flatMap(({ off }) => off)) - 1;
