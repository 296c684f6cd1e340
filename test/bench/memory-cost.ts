import { createBot, createRun, everWatchedBy, PLAYER } from '../../engine/index.ts';
import { openBattle } from '../../engine/rooms/battle-room.ts';
import { applyRoomResult } from '../../engine/rooms/flow.ts';
import { playRun } from '../../src/simulate/play-run.ts';

const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;

/** The runs as greedy stood in them on entering each battle, by dungeon. */
function collectKits(content, seed, count) {
  const kits = new Map(createRun(content, { seed }).state.rules.dungeons.map((id) => [id, []]));
  const isShort = () => [...kits.values()].some((list) => list.length < count);
  for (let run = 1; isShort() && run <= 20 * count; run++) {
    const { state } = createRun(content, { seed: `${seed}-${run}` });
    playRun(content, state, createBot(content, 'greedy', state.seed), ({ view, events, state: after }) => {
      const list = kits.get(view.dungeon);
      if (list.length < count && events.some(({ type }) => type === 'battleStarted')) list.push(after);
    });
  }
  return kits;
}

/** One battle with that deck and those relics, from full HP and with no potions. */
function hpLostIn(content, kit, lineup, enemiesRemember) {
  const run = {
    ...kit,
    rules: { ...kit.rules, enemiesRemember },
    hp: kit.maxHp,
    potions: [],
    encounter: null,
    map: { nodes: [] },
  };
  const draft = { content, run, events: [] };
  applyRoomResult(draft, openBattle(draft, lineup));
  let lost = 0;
  playRun(content, run, createBot(content, 'greedy', kit.seed), ({ events }) => {
    for (const event of events) if (event.target === PLAYER) lost += event.hpLost ?? 0;
  });
  return lost;
}

/**
 * The mean HP that greedy loses with enemy memory on and off, on the same decks and the same shuffles: to each
 * encounter that holds an enemy that watches tells, and to each such enemy alone.
 */
export function measureMemoryCost(content, seed, decks) {
  const kits = collectKits(content, seed, decks);
  const compare = (id, dungeon, tier, enemies) => {
    const losses = (memory) =>
      kits.get(dungeon).map((kit) => hpLostIn(content, kit, { encounter: id, tier, enemies }, memory));
    const [on, off] = [losses(true), losses(false)];
    const extra = on.map((lost, index) => lost - off[index]);
    const variance = mean(extra.map((it) => it ** 2)) - mean(extra) ** 2;
    return { id, on: mean(on), off: mean(off), standardError: Math.sqrt(variance / extra.length) };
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
export function extraLoss(rows) {
  const total = (key) => rows.reduce((sum, row) => sum + row[key], 0);
  return total('on') / total('off') - 1;
}
