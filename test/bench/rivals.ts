import { recordsIn } from '../../engine/content/walk.ts';
import { createBot, createRun } from '../../engine/index.ts';
import { followGrudges } from '../../engine/profile/rivals.ts';
import { rivalLineup } from '../../engine/rooms/rivals.ts';
import { actsOf } from '../../engine/run/route.ts';
import { modeOf } from '../../engine/run/rules.ts';
import { playRun } from '../../src/simulate/play-run.ts';
import { collectKits, encountersIn, stageFight } from './staged-fights.ts';

const NO_GRUDGES = { rivals: [], bosses: [] };
const FIGHTS_OF_A_KIND = 3;
const DEATHS_PER_KIT = 5;

/** The rivals that greedy's deaths make, each on an empty profile. */
function rivalsMade(content, { seed, character }, runs) {
  return Array.from({ length: runs }, (_, index) => {
    const { state } = createRun(content, { seed: `${seed}-${index + 1}`, character });
    let lastEvents = [];
    const end = playRun(content, state, createBot(content, 'greedy', state.seed), ({ events }) => {
      lastEvents = events;
    });
    const run = { ...end, rules: { ...end.rules, grudges: NO_GRUDGES } };
    const book = { ...NO_GRUDGES, settled: [] };
    return followGrudges({ content, run }, book, lastEvents, state.seed, new Date(0).toISOString()).rivals;
  }).flat();
}

/** Whatever can land the last blow outside a boss's room, summons included. */
function kindsIn(content, dungeon) {
  const kinds = new Set(
    encountersIn(content, dungeon).flatMap(({ pool, enemies }) => (pool === 'boss' ? [] : enemies)),
  );
  for (const id of kinds) {
    const enemy = content.enemies.get(id);
    const traits = enemy.statuses.map((status) => content.statuses.get(status.id));
    for (const [{ type, enemy: summoned }] of recordsIn([enemy, traits])) if (type === 'SUMMON') kinds.add(summoned);
  }
  return [...kinds];
}

/**
 * The planner's fights with a rival of the top rank, for each kind that one can be in each dungeon. It brings the HP,
 * deck and potions with which it entered that dungeon's elites, and the rivals have the tells, relics, cards and
 * traits of real deaths there. Driving one to flee counts as a win.
 */
export function measureRivals(content, setup, decks) {
  const made = rivalsMade(content, setup, DEATHS_PER_KIT * decks);
  const rank = content.tuning.rivals.ranks.length;
  return [...collectKits(content, 'planner', setup, decks, 'elite')].flatMap(([dungeon, kits]) => {
    const local = made.filter((rival) => rival.dungeon === dungeon);
    const models = local.length > 0 ? local : made;
    const enemies = kindsIn(content, dungeon).flatMap((enemy) =>
      Array(Math.min(FIGHTS_OF_A_KIND, kits.length)).fill(enemy),
    );
    return enemies.map((enemy, index) => {
      const run = kits[index % kits.length];
      const rival = { ...models[index % models.length], dungeon, enemy, rank };
      return { dungeon, enemy, ...stageFight(content, 'planner', run, rivalLineup({ content, run }, rival)) };
    });
  });
}

/**
 * For each run, a route, and the grudges of a player who has died on purpose: a rival of the top rank in each act, made by a real
 * death, each with a relic of its own.
 */
export function grudgesFor(content, setup, deaths) {
  const made = rivalsMade(content, { ...setup, seed: `${setup.seed}-deaths` }, deaths);
  const rich = made.filter(({ relic }, index) => relic && made.findIndex((it) => it.relic === relic) === index);
  const rank = content.tuning.rivals.ranks.length;
  const acts = actsOf(content, modeOf(content, setup));
  return (run) => {
    const via = acts.map((dungeons) => dungeons[run % dungeons.length]);
    const rivals = via.map((dungeon, act) => {
      const kinds = kindsIn(content, dungeon);
      const model = rich[(run * acts.length + act) % rich.length];
      return { ...model, id: `rival-${act}`, dungeon, enemy: kinds[run % kinds.length], rank };
    });
    return { via, grudges: { ...NO_GRUDGES, rivals } };
  };
}
