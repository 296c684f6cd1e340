// Prints the balance benchmark's results as they stand in docs/balance.md.

import { actsOf } from '../../engine/index.ts';
import { confidenceInterval } from '../../src/simulate/report.ts';
import { count, percent } from '../../src/simulate/table.ts';
import {
  bossCosts,
  byEncounter,
  deathsIn,
  encountersOf,
  fightsOfPools,
  highest,
  knownRate,
  memoryCosts,
  ORDINARY,
  pickRates,
  tellRate,
  total,
  winRate,
} from './balance-figures.ts';
import { routeRows } from './balance-routes.ts';
import { extraLoss } from './memory-cost.ts';
import { encountersIn, mean } from './staged-fights.ts';

const LEAST_RUNS = 200;
const SOAK_RUNS = 100_000;
const PICK_RANGE = [0.08, 0.75];
const STEPS = [0, 5, 10];

const within = (value, low, high) => value >= low && value <= high;
const tenths = (value) => value.toFixed(1);

function printTable(title, head, rows) {
  if (rows.length === 0) return;
  console.log(`## ${title}\n`);
  for (const row of [head, head.map(() => '---'), ...rows]) console.log(`| ${row.join(' | ')} |`);
  console.log();
}

function wins(reports) {
  const [low, high] = confidenceInterval(total(reports, 'wins'), total(reports, 'runs'));
  return `${percent(winRate(reports), 1)} (${percent(low)} to ${percent(high)}) of ${count(total(reports, 'runs'))}`;
}

/** The results that are to hand, by part, and what the tables share. */
function gather(content, resultsOf) {
  const all = (part) => resultsOf(part).map(({ result }) => result);
  const ladder = STEPS.map((step) => all(`planner-${step}`));
  const soak = all('soak').flat();
  const ownOf = (reports, character) => reports.filter((report) => report.character === character);
  const picks = [...content.characters.keys()]
    .filter((character) => ownOf(ladder.flat(), character).length > 0)
    .map((character) => {
      const rates = pickRates(content, character, ownOf(ladder.flat(), character));
      return { character, rates, outside: rates.filter(({ rate }) => !within(rate, ...PICK_RANGE)) };
    });
  return {
    ...{ content, ladder, soak, picks, ownOf },
    dungeons: actsOf(content, content.modes.get('standard')).flat(),
    planner: ladder[0],
    greedy: all('greedy'),
    random: soak.filter(({ bot, notoriety }) => bot === 'random' && notoriety === 0),
    heedless: all('ignore-tells'),
    cautious: all('never-bait'),
    adrift: all('never-steer'),
    rivals: all('rivals').flat(),
    haunted: all('with-rivals').map(({ haunted }) => haunted),
    free: all('with-rivals').map(({ free }) => free),
    memory: all('memory'),
    combos: resultsOf('combos'),
  };
}

/** A row is its measure, its target, what was measured, and whether that meets it. It is left out if it lacks results. */
const given = (needs, rowsOf) => (needs.every((results) => results.length > 0) ? rowsOf() : []);

function eachCharacter(measure, reports, low, high) {
  const rates = reports.map((report) => report.winRate);
  const misses = reports.filter((report) => !within(report.winRate, low, high) || report.runs < LEAST_RUNS);
  const range = `${percent(Math.min(...rates), 1)} to ${percent(Math.max(...rates), 1)}`;
  const outside = misses.length > 0 ? `; not ${misses.map(({ character }) => character).join(', ')}` : '';
  return [measure, `${percent(low)} to ${percent(high)}`, range + outside, misses.length === 0];
}

function shareRow(measure, part, whole, low, high = 1) {
  const range = low > 0 ? `${percent(low)} to ${percent(high)}` : `at most ${percent(high)}`;
  const target = high < 1 ? range : `at least ${percent(low)}`;
  return [measure, target, `${percent(part / whole, 1)} of ${count(whole)}`, within(part / whole, low, high)];
}

function winRows({ ladder, planner, greedy, random, ownOf }) {
  const falls = ({ character }) => {
    const [easy, middle, hard] = ladder.map((reports) => winRate(ownOf(reports, character)));
    return easy > middle && middle > hard;
  };
  return [
    ...given([planner], () => [eachCharacter('Planner wins at Notoriety 0, each character', planner, 0.5, 0.7)]),
    ...given(ladder, () => [
      [
        'Planner wins at Notoriety 0, 5 and 10',
        'lower each time, for each character',
        `${ladder.map((reports) => percent(winRate(reports), 1)).join(', ')}; lower for ${planner.filter(falls).length} of ${planner.length}`,
        planner.every(falls),
      ],
    ]),
    ...given([ladder[2]], () => [eachCharacter('Planner wins at Notoriety 10, each character', ladder[2], 0.1, 0.25)]),
    ...given([greedy], () => [eachCharacter('Greedy wins at Notoriety 0, each character', greedy, 0.05, 0.25)]),
    ...given([random], () => [['Random wins at Notoriety 0', 'under 1%', wins(random), winRate(random) < 0.01]]),
  ];
}

function deadliest(bot, reports) {
  const encounters = byEncounter(reports);
  const worst = highest(
    encounters.filter(({ pool }) => pool !== 'boss'),
    ({ deaths }) => deaths,
  );
  const share = worst.deaths / Math.max(1, total(reports, 'runs') - total(reports, 'wins'));
  const measure = `Largest share of ${bot}'s deaths in one encounter, bosses aside`;
  return [measure, 'at most 15%', `${percent(share, 1)} (${worst.id})`, share <= 0.15];
}

function fightRows({ content, planner, greedy, random }) {
  return [
    ...given([planner], () => {
      const { turns } = fightsOfPools(planner, ORDINARY);
      const bosses = bossCosts(content, planner);
      const dearer = bosses.filter(({ boss, corridor }) => boss.hpLost > corridor.hpLost).length;
      const measure = 'Bosses that cost the planner more HP than any corridor fight of their dungeon';
      const trials = encountersOf(planner).filter(({ id }) => content.encounters.get(id)?.enemies.includes('keeper'));
      const won = total(trials, 'fights') - total(trials, 'deaths');
      const whole = won - total(trials, 'earlyWins');
      return [
        [
          "Planner's wins that saw every stage of the Keeper",
          'all',
          `${count(whole)} of ${count(won)}`,
          won > 0 && whole === won,
        ],
        ["Turns in the planner's ordinary fights", '4 to 5', turns.toFixed(2), within(turns, 4, 5)],
        [measure, 'all', `${dearer} of ${bosses.length}`, dearer === bosses.length],
      ];
    }),
    ...Object.entries({ planner, greedy, random }).flatMap(([bot, reports]) =>
      given([reports], () => [deadliest(bot, reports)]),
    ),
  ];
}

function cardRows({ picks, combos }) {
  return [
    ...given([picks], () => {
      const [outside, all] = ['outside', 'rates'].map((key) => picks.flatMap((it) => it[key]).length);
      const target = PICK_RANGE.map((it) => percent(it)).join(' to ');
      return [['Pick rates within a character', target, `${all - outside} of ${all} are`, outside === 0]];
    }),
    ...given([combos], () => {
      const found = combos.flatMap(({ result }) => result);
      const cheap = found.filter(({ isCheap }) => isCheap).length;
      return [['Endless combos that need only two commons', 'none', `${cheap} of ${found.length} found`, cheap === 0]];
    }),
  ];
}

function edgeRow(measure, planner, handicapped, points) {
  const edge = 100 * (winRate(planner) - winRate(handicapped));
  return [measure, `at least ${points} points fewer`, `${wins(handicapped)}: ${tenths(edge)} fewer`, edge >= points];
}

/** An encounter that greedy never met has not been shown to react, so it misses the target. */
function quietestRow({ content, dungeons, greedy }) {
  const met = byEncounter(greedy);
  const all = dungeons
    .flatMap((dungeon) => encountersIn(content, dungeon))
    .map(({ id }) => met.find((it) => it.id === id) ?? { id, fights: 0, withReaction: 0 });
  const { id, fights, withReaction } = highest(all, (it) => -it.withReaction / Math.max(1, it.fights));
  return shareRow(`Greedy's fights with a reaction, in the quietest encounter (${id})`, withReaction, fights, 0.3);
}

function openingRows(results) {
  const { content, planner, greedy, random, heedless, cautious } = results;
  const share = (measure, part, whole, ...range) =>
    shareRow(measure, total(planner, part), total(planner, whole), ...range);
  return [
    ...given([planner, heedless], () => [edgeRow('Planner ignoring tells wins', planner, heedless, 20)]),
    ...given([planner, cautious], () => [edgeRow('Planner that never baits wins', planner, cautious, 5)]),
    ...given([planner], () => [
      share("Planner's fights with a reaction", 'fightsWithReaction', 'fights', 0.7),
      share("Planner's turns with a reaction", 'turnsWithReaction', 'turns', 0.25),
      share('Reactions that the planner wrong-foots', 'wrongFooted', 'reactions', 0.3, 0.6),
      share("Planner's reactions that playing nothing would wrong-foot", 'metIdly', 'reactions', 0, 0.1),
    ]),
    ...given([greedy], () => [quietestRow(results)]),
    ...given([planner, greedy, random], () => {
      const bestRate = (tell) => Math.max(...[random, greedy, planner].map((reports) => tellRate(reports, tell)));
      const rarest = highest([...content.tells.keys()], (tell) => -bestRate(tell));
      const measure = 'Fights in which the rarest tell is noticed when looked for, under the bot that has it most';
      return [[measure, 'at least 5%', `${percent(bestRate(rarest), 1)} (${rarest})`, bestRate(rarest) >= 0.05]];
    }),
  ];
}

function fileRows({ content, planner, adrift }) {
  const tellIds = [...content.tells.keys()];
  const commonestRow = (report) => {
    const commonest = highest(tellIds, (tell) => knownRate([report], tell));
    const share = knownRate([report], commonest);
    const measure = `Planner's runs in which the commonest tell becomes Known (${report.character})`;
    return [measure, 'at most 50%', `${percent(share, 1)} (${commonest})`, share <= 0.5 && report.runs >= LEAST_RUNS];
  };
  const common = tellIds.filter((tell) => knownRate(planner, tell) >= 0.05).length;
  return [
    ...given([planner, adrift], () => [edgeRow('Planner that never steers its File wins', planner, adrift, 5)]),
    ...planner.map(commonestRow),
    ...given([planner], () => [
      [
        'Tells that become Known in at least 5% of all runs',
        'at least 8',
        `${common} of ${tellIds.length}`,
        common >= 8,
      ],
    ]),
  ];
}

function dyingRow({ haunted, free }) {
  const measure = "Planner's wins at Notoriety 10 with three rank 3 rivals waiting";
  const measured = `${wins(haunted)}, against ${wins(free)}`;
  return [measure, 'no more than on the same seeds without', measured, winRate(haunted) <= winRate(free)];
}

function rivalRow(dungeon, rivals) {
  const fights = rivals.filter((fight) => fight.dungeon === dungeon);
  const measure = `Planner's wins against a rank 3 rival (${dungeon})`;
  return shareRow(measure, total(fights, 'won'), fights.length, 0.7);
}

function memoryRows(what, rows) {
  const costs = memoryCosts(rows);
  const least = highest(costs, ({ extra }) => -extra);
  const easier = costs.filter(({ extra, standardError }) => extra < -2 * standardError).map(({ id }) => id);
  const measure = `Greedy's extra HP lost with memory on, over ${costs.length} ${what}`;
  const itsCost = `${least.extra.toFixed(2)} ± ${least.standardError.toFixed(2)} HP (${least.id})`;
  return [
    [measure, 'at least 20%', percent(extraLoss(rows), 1), extraLoss(rows) >= 0.2],
    [
      'The least of those',
      'none easier by over two standard errors',
      easier.length > 0 ? `${itsCost}; easier: ${easier.join(', ')}` : itsCost,
      easier.length === 0,
    ],
  ];
}

function errorRow(reports) {
  const [runs, errors] = [total(reports, 'runs'), total(reports, 'errors')];
  for (const { bot, character, notoriety, failures } of reports) {
    for (const { seed, message } of failures) console.error(`${bot} ${character} ${notoriety} ${seed}: ${message}`);
  }
  const runsOf = (name) =>
    `${count(
      total(
        reports.filter(({ bot }) => bot === name),
        'runs',
      ),
    )} ${name}`;
  const measured = `${count(errors)} in ${count(runs)}: ${['random', 'greedy', 'planner'].map(runsOf).join(', ')}`;
  const measure = 'Errors and stalls, over all characters and steps';
  return [measure, `none in ${count(SOAK_RUNS)} runs`, measured, errors === 0 && runs >= SOAK_RUNS];
}

function targetsOf(results) {
  const { dungeons, rivals, memory, ladder, soak, greedy, heedless, cautious, adrift } = results;
  const played = [
    ...ladder.flat(),
    ...soak,
    ...greedy,
    ...heedless,
    ...cautious,
    ...adrift,
    ...results.haunted,
    ...results.free,
  ];
  const rowsOf = (key) => memory.flatMap((result) => result[key]);
  return [
    ...[winRows, fightRows, routeRows, cardRows, openingRows, fileRows].flatMap((rows) => rows(results)),
    ...given([rivals], () => dungeons.map((dungeon) => rivalRow(dungeon, rivals))),
    ...given([results.haunted], () => [dyingRow(results)]),
    ...given([memory], () => [
      ...memoryRows('encounters that look for tells', rowsOf('encounters')),
      ...memoryRows('enemies that look for tells, each alone', rowsOf('enemies')),
    ]),
    ...given([played], () => [errorRow(played)]),
  ];
}

function printCharacters({ content, dungeons, ladder, planner, greedy, ownOf }) {
  const cell = (reports, textOf) => (reports.length > 0 ? textOf(reports) : '-');
  const table = (title, head, cellsOf) =>
    printTable(
      title,
      ['Character', ...head],
      [...content.characters.keys()].map((id) => [id, ...cellsOf((reports) => ownOf(reports, id))]),
    );
  table('Wins', [...STEPS.map((step) => `Planner at ${step}`), 'Greedy at 0'], (own) =>
    [...ladder, greedy].map((reports) => cell(own(reports), wins)),
  );
  const kinds = { Ordinary: ORDINARY, Elite: ['elite'], Boss: ['boss'] };
  const pace = (pools) => (reports) => {
    const { turns, hpLost } = fightsOfPools(reports, pools);
    return `${tenths(turns)} turns, ${tenths(hpLost)} HP`;
  };
  const deaths = (reports) => dungeons.map((dungeon) => deathsIn(reports, dungeon)).join(', ');
  table("The planner's fights", [...Object.keys(kinds), 'Deaths by dungeon, at 5'], (own) => [
    ...Object.values(kinds).map((pools) => cell(own(planner), pace(pools))),
    cell(own(ladder[1]), deaths),
  ]);
}

function printDetails({ content, dungeons, planner, greedy, picks, combos, rivals }) {
  const cost = (fight) => (fight ? `${fight.id}: ${tenths(fight.hpLost)}` : '-');
  printTable(
    'Bosses',
    ['Boss', 'Fights', 'Lost', 'Turns', 'HP lost', 'Dearest corridor fight', 'Dearest elite'],
    bossCosts(content, planner).map(({ boss, corridor, elite }) => [
      ...[boss.id, count(boss.fights), percent(boss.deaths / boss.fights), tenths(boss.turns), tenths(boss.hpLost)],
      ...[cost(corridor), cost(elite)],
    ]),
  );
  const pick = ({ id, rate }) => `${id} ${percent(rate, 1)}`;
  printTable(
    'Pick rates',
    ['Character', 'Cards', 'Least picked', 'Most picked', 'Outside the target'],
    picks.map(({ character, rates, outside }) => [
      ...[character, rates.length, pick(rates[0]), pick(rates.at(-1))],
      outside.map(pick).join(', ') || 'none',
    ]),
  );
  const piecesOf = ({ cards, relics }) => [...cards, ...relics];
  const smallest = (found) => found.toSorted((a, b) => piecesOf(a).length - piecesOf(b).length).slice(0, 3);
  printTable(
    'Endless combos',
    ['Character', 'Found', 'With no relic', 'The smallest'],
    combos.map(({ character, result }) => [
      ...[character, result.length, result.filter(({ relics }) => relics.length === 0).length],
      smallest(result)
        .map((combo) => piecesOf(combo).join(', '))
        .join('; ') || '-',
    ]),
  );
  printTable(
    'Tells',
    ['Tell', 'Fires for greedy', 'Fires for the planner', 'Planner becomes Known for it'],
    given([planner, greedy], () =>
      [...content.tells.keys()].map((tell) => [
        tell,
        ...[tellRate(greedy, tell), tellRate(planner, tell), knownRate(planner, tell)].map((rate) => percent(rate, 1)),
      ]),
    ),
  );
  const meanOf = (fights, key) => mean(fights.map((fight) => fight[key]));
  const rivalCells = (dungeon) => {
    const fights = rivals.filter((fight) => fight.dungeon === dungeon);
    const kinds = fights.map(({ enemy }) => fights.filter((fight) => fight.enemy === enemy));
    const worst = highest(kinds, (kind) => meanOf(kind, 'hpLost') - 1000 * meanOf(kind, 'won')) ?? [];
    const means = [
      percent(meanOf(fights, 'won'), 1),
      percent(meanOf(fights, 'fled')),
      tenths(meanOf(fights, 'turns')),
      tenths(meanOf(fights, 'hpLost')),
    ];
    return [dungeon, ...means, `${worst[0]?.enemy}: ${total(worst, 'won')} of ${worst.length} won`];
  };
  printTable(
    'Rivals',
    ['Rank 3 rival', 'Planner wins', 'It fled', 'Turns', 'HP lost', 'Worst kind'],
    given([rivals], () => dungeons.map(rivalCells)),
  );
}

/** `resultsOf` gives a part's result for each character that has one. Returns whether every target shown is met. */
export function printTables(content, resultsOf) {
  const results = gather(content, resultsOf);
  const targets = targetsOf(results);
  printTable(
    'Targets',
    ['Measure', 'Target', 'Measured', 'Met'],
    targets.map(([measure, target, measured, isMet]) => [measure, target, measured, isMet ? 'yes' : 'NO']),
  );
  printCharacters(results);
  printDetails(results);
  return targets.every(([, , , isMet]) => isMet);
}
