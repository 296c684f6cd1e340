// Figures that are worked out over several of the simulator's reports.
import { createRun } from '../../engine/index.ts';
import { mean, sum } from './staged-fights.ts';

export const total = (items, key) => sum(items.map((item) => item[key]));
export const highest = (items, scoreOf) => items.toSorted((a, b) => scoreOf(b) - scoreOf(a))[0];
export const winRate = (reports) => total(reports, 'wins') / total(reports, 'runs');

function groupById(items) {
  const ids = [...new Set(items.map(({ id }) => id))];
  return ids.map((id) => [id, items.filter((item) => item.id === id)]);
}

/** Some encounters' fights, taken together. */
export function fightsIn(encounters) {
  const fights = total(encounters, 'fights');
  const hpLost = sum(encounters.map((it) => it.fights * it.meanHpLost)) / fights;
  const [deaths, withReaction] = [total(encounters, 'deaths'), total(encounters, 'fightsWithReaction')];
  return { fights, deaths, withReaction, hpLost, turns: total(encounters, 'turns') / fights };
}

export const ORDINARY = ['easy', 'normal'];
export const encountersOf = (reports) => reports.flatMap(({ encounters }) => encounters);
export const fightsOfPools = (reports, pools) =>
  fightsIn(encountersOf(reports).filter((it) => pools.includes(it.pool)));
export const byEncounter = (reports) =>
  groupById(encountersOf(reports)).map(([id, all]) => ({ id, pool: all[0].pool, ...fightsIn(all) }));

export const deathsIn = (reports, dungeon) =>
  sum(reports.flatMap(({ dungeons }) => dungeons.find(({ id }) => id === dungeon).deathsByFloor));

export function tellRate(reports, tell) {
  const all = reports.map(({ tells }) => tells.find(({ id }) => id === tell));
  return total(all, 'fired') / Math.max(1, total(all, 'watched'));
}

export const knownRate = (reports, tell) => sum(reports.map(({ known }) => known[tell])) / total(reports, 'runs');

/** Every card of the character's pool, least picked first. One that was never offered counts as never picked. */
export function pickRates(content, character, reports) {
  const offers = reports.flatMap(({ cards }) => cards);
  return createRun(content, { seed: 'pool', character })
    .state.rules.pools.cards.map((id) => {
      const own = offers.filter((card) => card.id === id);
      return { id, rate: sum(own.map((it) => it.offered * it.pickRate)) / Math.max(1, total(own, 'offered')) };
    })
    .sort((a, b) => a.rate - b.rate);
}

/** For each boss, what it costs and what the dearest corridor fight and elite of its dungeon cost. */
export function bossCosts(content, reports) {
  const fought = byEncounter(reports).map((it) => ({ ...it, dungeon: content.encounters.get(it.id)?.dungeon }));
  const dearest = (dungeon, pools) =>
    highest(
      fought.filter((it) => it.dungeon === dungeon && pools.includes(it.pool)),
      ({ hpLost }) => hpLost,
    );
  return fought
    .filter(({ pool }) => pool === 'boss')
    .map((boss) => ({ boss, corridor: dearest(boss.dungeon, ORDINARY), elite: dearest(boss.dungeon, ['elite']) }));
}

/** For each encounter or enemy, the extra HP that memory costs over all the characters' decks. */
export function memoryCosts(rows) {
  return groupById(rows).map(([id, all]) => {
    const extra = all.flatMap(({ on, off }) => on.map((lost, deck) => lost - off[deck]));
    const variance = mean(extra.map((it) => it ** 2)) - mean(extra) ** 2;
    return { id, extra: mean(extra), standardError: Math.sqrt(variance / extra.length) };
  });
}
