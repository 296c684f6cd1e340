import { sumBy } from '../common/helpers.ts';
import type { Content } from '../content/content.ts';
import { progressOf } from '../run/progress.ts';
import type { Score } from '../state/profile.ts';
import type { RunState } from '../state/run.ts';

/** The score as the run stands, item by item. Null for a practice battle, and under a tuning with no score. */
export function runScore(content: Content, run: RunState): Score | null {
  const { tuning, notoriety = 0 } = run.rules;
  const { score: rates } = tuning;
  if (!rates || run.map.nodes.length === 0) return null;
  const { normal = 0, elite = 0, boss = 0, unhurt = 0, baited = 0 } = run.wins ?? {};
  const isWon = run.ending?.outcome === 'victory';
  const items: readonly (readonly [label: string, count: number, rate: number])[] = [
    ['Floors cleared', progressOf(content, run).cleared, rates.floor],
    ['Fights won', normal, rates.normal],
    ['Elites beaten', elite, rates.elite],
    ['Bosses beaten', boss, rates.boss],
    ['Won unhurt', unhurt, rates.unhurt],
    ['Wrong-footing wins', baited, rates.baited],
    ['Victory', Number(isWon), rates.victory],
    ['HP left', isWon ? run.hp : 0, rates.hpLeft],
  ];
  const earned = items.map(([label, count, rate]) => ({ label, count, points: count * rate }));
  const bonus = Math.round(sumBy(earned, ({ points }) => points) * notoriety * rates.notoriety);
  const lines = [...earned, { label: 'Notoriety', count: notoriety, points: bonus }].filter(({ points }) => points > 0);
  return { total: sumBy(lines, ({ points }) => points), lines };
}
