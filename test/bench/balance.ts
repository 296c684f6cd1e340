// Measures the balance table in docs/balance.md, and exits with 1 if a target is missed.
import { execFileSync, spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { DECK_STYLES } from '../../engine/index.ts';
import { count, percent } from '../../src/simulate/table.ts';
import { shipped } from '../support/game.ts';
import { extraLoss, measureMemoryCost } from './memory-cost.ts';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: 'held-out' },
    runs: { type: 'string', default: '1000' },
    soak: { type: 'string', default: '50000' },
  },
});
const { seed, runs, soak } = values;

function simulate(bot, howMany, ...flags) {
  const args = ['simulate', '--bot', bot, '--runs', howMany, '--seed', seed, ...flags];
  console.error(`grudgekeep ${args.join(' ')}`);
  const { stdout } = spawnSync(process.execPath, ['dist/cli.js', ...args, '--json'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  return JSON.parse(stdout.toString());
}

execFileSync('npm', ['run', '--silent', 'build'], { stdio: ['ignore', 'ignore', 'inherit'] });
const planner = simulate('planner', runs);
const heedless = simulate('planner', runs, '--ignore-tells');
const styles = DECK_STYLES.map((style) => simulate('planner', runs, '--style', style));
const greedy = simulate('greedy', soak);
const random = simulate('random', soak);
const memory = measureMemoryCost(shipped, seed, Number(runs));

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
const edge = planner.winRate - heedless.winRate;
const soakErrors = random.errors + greedy.errors;
const plannerErrors = [planner, heedless, ...styles].reduce((total, { errors }) => total + errors, 0);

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
  ['Planner wins', '45% to 70%', won(planner), within(planner.winRate, 0.45, 0.7)],
  [
    'Planner ignoring tells wins',
    'at least 10 points fewer',
    `${won(heedless)}: ${(100 * edge).toFixed(1)} points fewer`,
    edge >= 0.1,
  ],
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
  [`Errors and stalls in ${count(6 * planner.runs)} planner runs`, 'none', count(plannerErrors), plannerErrors === 0],
];
printTable(
  ['Measure', 'Target', 'Measured', 'Met'],
  targets.map((row) => [...row.slice(0, 3), row[3] ? 'yes' : 'NO']),
);

printTable(
  ['Tell', 'Random', 'Greedy', 'Planner', 'Planner ignoring tells'],
  [...shipped.tells.keys()].map((id) => [
    id,
    ...[random, greedy, planner, heedless].map((report) => percent(tellRate(report, id), 1)),
  ]),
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
