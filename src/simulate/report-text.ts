import { type Content, DEFAULT_CHARACTER, lookUp } from '../../engine/index.ts';
import { printable } from '../system/printable.ts';
import { packTable } from './pack-report.ts';
import type { Report } from './report.ts';
import { count, percent, table } from './table.ts';

const BAR_WIDTH = 50;

function summary(report: Report): string[] {
  const { bot, character, notoriety, fight, seed, memory, ignoreTells, neverBait, neverSteer, style } = report;
  const { runs, wins, actions, errors, peeked, winRate, winRateInterval } = report;
  const conditions = [
    printable(bot),
    character !== DEFAULT_CHARACTER && `as ${character}`,
    notoriety > 0 && `at Notoriety ${notoriety}`,
    fight && `against ${fight.join(' and ')}`,
    style && `held to ${style}`,
    ignoreTells && 'ignoring tells',
    neverBait && 'never baiting',
    neverSteer && 'never steering its File',
    !memory && 'enemy memory off',
  ];
  const [low, high] = winRateInterval;
  return [
    `${conditions.filter(Boolean).join(', ')}, on seed ${JSON.stringify(seed)}`,
    `Won ${count(wins)} of ${count(runs)}: ${percent(winRate, 1)} (95% interval ${percent(low, 1)} to ${percent(high, 1)})`,
    `Actions: ${count(actions)}. Errors: ${count(errors)}.`,
    ...(peeked > 0 ? [`The bot took moves back in ${count(peeked)} of them, and so saw what was to come.`] : []),
  ];
}

function deathChart(content: Content, { dungeons }: Report, bar: string): string[] {
  const most = Math.max(1, ...dungeons.flatMap(({ deathsByFloor }) => deathsByFloor));
  const charts = dungeons
    .filter(({ reached }) => reached > 0)
    .flatMap(({ id, reached, deathsByFloor }) => [
      `${lookUp(content.dungeons, id).name}, reached by ${count(reached)}`,
      ...deathsByFloor.map((deaths, index) => {
        const floor = index === deathsByFloor.length - 1 ? 'boss' : String(index + 1);
        return `${floor.padStart(6)} ${count(deaths).padStart(7)} ${bar.repeat(Math.ceil((BAR_WIDTH * deaths) / most))}`.trimEnd();
      }),
    ]);
  return ['Deaths by floor', ...charts];
}

function encounterTable({ encounters }: Report): string[] {
  return table([
    ['Encounter', 'Pool', 'Fights', 'HP lost', 'Turns', 'Reacts in', 'Deaths', 'Of all'],
    ...encounters.map(({ id, pool, fights, fightsWithReaction, meanHpLost, meanTurns, deaths, shareOfDeaths }) => [
      ...[id, pool, count(fights), meanHpLost.toFixed(1), meanTurns.toFixed(1)],
      ...[percent(fightsWithReaction / fights), count(deaths), percent(shareOfDeaths, 1)],
    ]),
  ]);
}

function cardTable({ cards, dungeons }: Report): string[] {
  const wonOf = (rate: number | null, runs: number): string =>
    runs === 0 ? '-' : `${percent(rate)} of ${count(runs)}`;
  return [
    'Card rewards, and the win rate of the runs that picked each card in each dungeon',
    ...table([
      ['Card', 'Offered', 'Picked', ...dungeons.map(({ id }) => id)],
      ['(all who got there)', '', '', ...dungeons.map(({ winRate, reached }) => wonOf(winRate, reached))],
      ...cards
        .toSorted((a, b) => (b.pickRate ?? 0) - (a.pickRate ?? 0))
        .map((card) => [
          ...[card.id, count(card.offered), percent(card.pickRate)],
          ...card.dungeons.map(({ winRateWhenPicked, runsPicked }) => wonOf(winRateWhenPicked, runsPicked)),
        ]),
    ]),
  ];
}

function tellTable(report: Report): string[] {
  const { tells, known, runs, fights, turns, reactions } = report;
  const share = (part: number, whole: number): string => percent(whole === 0 ? null : part / whole, 1);
  const reacting = [
    `An enemy reacted in ${share(report.fightsWithReaction, fights)} of fights and on ${share(report.turnsWithReaction, turns)} of turns.`,
    `Reactions: ${count(reactions)}. Wrong-footed: ${share(report.wrongFooted, reactions)}. Open to playing nothing: ${share(report.metIdly, reactions)}.`,
  ];
  return [
    ...(reactions > 0 ? reacting : ['No enemy reacted to a tell.']),
    ...table([
      ['Tell', 'Looked for in', 'Reacted in', 'Rate', 'Runs Known'],
      ...tells.map(({ id, watched, fired, rate }) => [
        id,
        count(watched),
        count(fired),
        percent(rate, 1),
        share(known[id] ?? 0, runs),
      ]),
    ]),
  ];
}

export function reportText(content: Content, report: Report, bar: string): string {
  const sections = [
    summary(report),
    ...report.packs.map((pack) => packTable(pack, report)),
    report.fight ? [] : deathChart(content, report, bar),
    encounterTable(report),
    report.fight ? [] : cardTable(report),
    tellTable(report),
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join('\n')}\n`)
    .join('\n');
}
