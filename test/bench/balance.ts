// Measures the balance table in docs/balance.md, and exits with 1 if a target is missed.
import { execFileSync, spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { DECK_STYLES } from '../../engine/index.ts';
import { count, percent } from '../../src/simulate/table.ts';
import { shipped } from '../support/game.ts';
import { extraLoss, measureMemoryCost } from './memory-cost.ts';
import { measureRivals, summarise } from './rivals.ts';
import { encountersIn } from './staged-fights.ts';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: 'unseen' },
    runs: { type: 'string', default: '1000' },
    styles: { type: 'string', default: '300' },
    soak: { type: 'string', default: '10000' },
    decks: { type: 'string', default: '200' },
    rivals: { type: 'string', default: '50' },
  },
});
const { seed, runs, soak } = values;

function simulate(bot, howMany, ...flags) {
  const args = ['simulate', '--bot', bot, '--runs', howMany, '--seed', seed, ...flags];
  console.error(`grudgekeep ${args.join(' ')}`);
  const { stdout } = spawnSync(process.execPath, ['dist/cli.js', ...args, '--json'], {
    stdio: ['ignore', 'pipe', 'inherit'],
    maxBuffer: Infinity,
  });
  return JSON.parse(stdout.toString());
}

execFileSync('npm', ['run', '--silent', 'build'], { stdio: ['ignore', 'ignore', 'inherit'] });
const planner = simulate('planner', runs);
const heedless = simulate('planner', runs, '--ignore-tells');
const cautious = simulate('planner', runs, '--never-bait');
const styles = DECK_STYLES.map((style) => simulate('planner', values.styles, '--style', style));
const greedy = simulate('greedy', soak);
const random = simulate('random', soak);
const memory = measureMemoryCost(shipped, seed, Number(values.decks));
const rivals = measureRivals(shipped, seed, Number(values.rivals));

function printTable(head, rows) {
  for (const row of [head, head.map(() => '---'), ...rows]) console.log(`| ${row.join(' | ')} |`);
  console.log();
}

const highest = (items, key) => items.toSorted((a, b) => key(b) - key(a))[0];
const won = ({ winRate, winRateInterval: [low, high], runs }) =>
  `${percent(winRate, 1)} (${percent(low, 1)} to ${percent(high, 1)}) of ${count(runs)}`;
const within = (value, low, high) => value >= low && value <= high;
const tellRate = (report, id) => report.tells.find((tell) => tell.id === id).rate ?? 0;
const bestTellRate = (id) => Math.max(...[random, greedy, planner].map((report) => tellRate(report, id)));
const rarestTell = highest([...shipped.tells.keys()], (id) => -bestTellRate(id));
const soakErrors = random.errors + greedy.errors;
const plannersTotal = (key) =>
  [planner, heedless, cautious, ...styles].reduce((total, report) => total + report[key], 0);
const plannerErrors = plannersTotal('errors');
const dungeons = planner.dungeons.map(({ id }) => id);

function edgeOver(measure, report, points) {
  const edge = (100 * (planner.wins - report.wins)) / planner.runs;
  return [
    measure,
    `at least ${points} points fewer`,
    `${won(report)}: ${edge.toFixed(1)} points fewer`,
    edge >= points,
  ];
}

function shareRow(measure, part, whole, low, high = 1) {
  const target = high < 1 ? `${percent(low)} to ${percent(high)}` : `at least ${percent(low)}`;
  return [measure, target, `${percent(part / whole, 1)} of ${count(whole)}`, within(part / whole, low, high)];
}

/** An encounter that greedy never met has not been shown to react, so it misses the target. */
function quietestEncounter() {
  const all = dungeons
    .flatMap((dungeon) => encountersIn(shipped, dungeon))
    .map(({ id }) => greedy.encounters.find((it) => it.id === id) ?? { id, fights: 0, fightsWithReaction: 0 });
  const { id, fights, fightsWithReaction } = highest(all, (it) => -it.fightsWithReaction / Math.max(1, it.fights));
  return shareRow(
    `Greedy's fights with a reaction, in the quietest encounter (${id})`,
    fightsWithReaction,
    fights,
    0.3,
  );
}

const knownRate = (report, id) => (report.known[id] ?? 0) / report.runs;

function knownRows() {
  const habits = [...shipped.tells.keys()];
  const commonest = highest(habits, (id) => knownRate(planner, id));
  const share = knownRate(planner, commonest);
  const common = habits.filter((id) => knownRate(planner, id) >= 0.05).length;
  return [
    [
      "Planner's runs in which the commonest habit becomes Known",
      'at most 50%',
      `${percent(share, 1)} (${commonest})`,
      share <= 0.5,
    ],
    ['Habits that become Known in at least 5% of them', 'at least 8', `${common} of ${habits.length}`, common >= 8],
  ];
}

const rivalsOf = (dungeon) => rivals.filter((it) => it.dungeon === dungeon);
const overall = (kinds) => summarise(kinds.flatMap(({ fights }) => fights));

function rivalRow(dungeon) {
  const { winRate, fights } = overall(rivalsOf(dungeon));
  return shareRow(`Planner's wins against a rank 3 rival (${dungeon})`, Math.round(winRate * fights), fights, 0.7);
}

function deadliest(report) {
  const worst = highest(
    report.encounters.filter(({ pool }) => pool !== 'boss'),
    ({ deaths }) => deaths,
  );
  const measure = `Largest share of ${report.bot}'s deaths in one encounter, bosses aside`;
  return [measure, 'at most 15%', `${percent(worst.shareOfDeaths, 1)} (${worst.id})`, worst.shareOfDeaths <= 0.15];
}

const difference = ({ on, off, standardError }) => `${(on - off).toFixed(3)} ± ${standardError.toFixed(3)}`;

function memoryRows(what, rows) {
  const least = highest(rows, ({ on, off }) => off - on);
  return [
    [
      `Greedy's extra HP lost with memory on, over all ${rows.length} ${what}`,
      'at least 20%',
      percent(extraLoss(rows), 1),
      extraLoss(rows) >= 0.2,
    ],
    [
      'The least of those',
      'none easier by over two standard errors',
      `${difference(least)} HP (${least.id})`,
      rows.every(({ on, off, standardError }) => on >= off - 2 * standardError),
    ],
  ];
}

const targets = [
  ['Random wins', 'under 1%', won(random), random.winRate < 0.01],
  ['Greedy wins', '5% to 25%', won(greedy), within(greedy.winRate, 0.05, 0.25)],
  ['Planner wins', '50% to 70%', won(planner), within(planner.winRate, 0.5, 0.7)],
  edgeOver('Planner ignoring tells wins', heedless, 20),
  edgeOver('Planner that never baits wins', cautious, 5),
  shareRow("Planner's fights with a reaction", planner.fightsWithReaction, planner.fights, 0.7),
  shareRow("Planner's turns with a reaction", planner.turnsWithReaction, planner.turns, 0.25),
  shareRow('Reactions that the planner wrong-foots', planner.wrongFooted, planner.reactions, 0.3, 0.6),
  quietestEncounter(),
  ...knownRows(),
  ...dungeons.map(rivalRow),
  ...styles.map((report) => [
    `Planner held to ${report.style} wins`,
    'at least 25%',
    won(report),
    report.winRate >= 0.25,
  ]),
  ...memoryRows('encounters that watch tells', memory.encounters),
  ...memoryRows('watching enemies, each alone', memory.enemies),
  ...[planner, greedy, random].map(deadliest),
  [
    'The rarest tell, under the bot that shows it most',
    'fires in at least 5% of fights that watch it',
    `${percent(bestTellRate(rarestTell), 1)} (${rarestTell})`,
    bestTellRate(rarestTell) >= 0.05,
  ],
  [
    `Errors and stalls in ${count(random.runs + greedy.runs)} random and greedy runs`,
    'none',
    count(soakErrors),
    soakErrors === 0,
  ],
  [
    `Errors and stalls in ${count(plannersTotal('runs'))} planner runs`,
    'none',
    count(plannerErrors),
    plannerErrors === 0,
  ],
];
printTable(
  ['Measure', 'Target', 'Measured', 'Met'],
  targets.map((row) => [...row.slice(0, 3), row[3] ? 'yes' : 'NO']),
);

printTable(
  ['Tell', 'Random', 'Greedy', 'Planner', 'Planner ignoring tells', 'Planner: Known'],
  [...shipped.tells.keys()].map((id) => [
    id,
    ...[random, greedy, planner, heedless].map((report) => percent(tellRate(report, id), 1)),
    percent(knownRate(planner, id), 1),
  ]),
);

printTable(
  ['Rank 3 rival', 'Planner wins', 'Turns', 'HP lost', 'Worst kind'],
  dungeons.map((dungeon) => {
    const { winRate, turns, hpLost } = overall(rivalsOf(dungeon));
    const kinds = rivalsOf(dungeon).map(({ enemy, fights }) => ({ enemy, ...summarise(fights) }));
    const [worst] = kinds.sort((a, b) => a.winRate - b.winRate || b.hpLost - a.hpLost);
    const itsFigures = `${percent(worst.winRate)} of ${worst.fights} won, ${worst.hpLost.toFixed(1)} HP lost`;
    return [dungeon, percent(winRate, 1), turns.toFixed(1), hpLost.toFixed(1), `${worst.enemy}: ${itsFigures}`];
  }),
);

function pace(report, pools) {
  const fought = report.encounters.filter(({ pool }) => pools.includes(pool));
  const total = (key) => fought.reduce((sum, it) => sum + it.fights * key(it), 0);
  return [total((it) => it.meanTurns), total((it) => it.meanHpLost)].map((sum) => (sum / total(() => 1)).toFixed(1));
}
printTable(
  ['Fight', 'Planner: turns', 'Planner: HP lost', 'Greedy: turns', 'Greedy: HP lost'],
  Object.entries({ Ordinary: ['easy', 'normal'], Elite: ['elite'], Boss: ['boss'] }).map(([name, pools]) => [
    name,
    ...pace(planner, pools),
    ...pace(greedy, pools),
  ]),
);

printTable(
  ['Enemy, alone', 'HP lost, memory off', 'HP lost, memory on', 'Extra, ± one standard error'],
  memory.enemies.map((row) => [row.id, row.off.toFixed(1), row.on.toFixed(1), difference(row)]),
);

const byPicks = planner.cards
  .toSorted((a, b) => a.pickRate - b.pickRate)
  .map(({ id, pickRate }) => `${id} ${percent(pickRate)}`);
console.log(`The planner's least picked cards: ${byPicks.slice(0, 5).join(', ')}.`);
console.log(`Its most picked: ${byPicks.slice(-5).reverse().join(', ')}.`);
if (targets.some((row) => !row[3])) process.exitCode = 1;
