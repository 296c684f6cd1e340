// The targets that must hold whichever way is taken at the fork. The bots toss a coin there, so the runs that have been
// played split into one fair sample for each way.
import { actsOf } from '../../engine/index.ts';
import { count, percent } from '../../src/simulate/table.ts';
import { deathsIn, encountersOf, fightsIn, ORDINARY, total } from './balance-figures.ts';
import { sum } from './staged-fights.ts';

const reportsOn = (reports, dungeon) => reports.map(({ dungeons }) => dungeons.find(({ id }) => id === dungeon));
const reached = (reports, dungeon) => total(reportsOn(reports, dungeon), 'reached');

/** The runs that went this way, with its share of those that ended before the fork, as if they had tossed the coin too. */
function runsVia(reports, ways, way) {
  const [here, all] = [reached(reports, way), sum(ways.map((it) => reached(reports, it)))];
  const wins = sum(reportsOn(reports, way).map((it) => Math.round(it.reached * it.winRate)));
  const runs = (total(reports, 'runs') * here) / all;
  const lost = deathsIn(reports, way);
  return { runs, winRate: wins / runs, deaths: [runs - here, lost, here - lost - wins] };
}

export function routeRows({ content, ladder, planner, greedy }) {
  const [, ways] = actsOf(content, content.modes.get('standard'));
  const rowsOf = (way) => {
    const wins = (who, reports, low, high) => {
      const { runs, winRate } = runsVia(reports, ways, way);
      const measured = `${percent(winRate, 1)} of ${count(Math.round(runs))}`;
      return [who, `${percent(low)} to ${percent(high)}`, measured, winRate >= low && winRate <= high];
    };
    const { deaths } = runsVia(ladder[1], ways, way);
    const shares = deaths.map((it) => it / sum(deaths));
    const local = encountersOf(planner).filter(({ id }) => content.encounters.get(id)?.dungeon === way);
    const { turns } = fightsIn(local.filter(({ pool }) => ORDINARY.includes(pool)));
    const { fights, withReaction } = fightsIn(local);
    const rows = [
      planner.length > 0 && wins('Planner wins at Notoriety 0', planner, 0.5, 0.7),
      ladder[2].length > 0 && wins('Planner wins at Notoriety 10', ladder[2], 0.1, 0.25),
      greedy.length > 0 && wins('Greedy wins at Notoriety 0', greedy, 0.05, 0.25),
      ladder[1].length > 0 && [
        "Share of the planner's deaths in each dungeon, at Notoriety 5",
        'at least 15%',
        `${shares.map((it) => percent(it, 1)).join(', ')} of ${count(Math.round(sum(deaths)))}`,
        shares.every((it) => it >= 0.15),
      ],
      fights > 0 && ["Turns in the planner's ordinary fights", '4 to 5', turns.toFixed(2), turns >= 4 && turns <= 5],
      fights > 0 && [
        "Planner's fights with a reaction",
        'at least 70%',
        `${percent(withReaction / fights, 1)} of ${count(fights)}`,
        withReaction / fights >= 0.7,
      ],
    ];
    return rows.filter(Boolean).map(([measure, ...rest]) => [`${measure} (${way})`, ...rest]);
  };
  return ways.flatMap(rowsOf);
}
