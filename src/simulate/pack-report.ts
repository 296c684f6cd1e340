import { type Content, ENTRY_NOUNS } from '../../engine/index.ts';
import { packsOf } from '../content/load.ts';
import { printable } from '../system/printable.ts';
import { MET_KINDS, type MetKind } from './met.ts';
import type { Rate, Report } from './report.ts';
import { count, percent, table } from './table.ts';
import { countOf, type Tally } from './tally.ts';

interface EntryReport {
  readonly kind: MetKind;
  readonly id: string;
  readonly runsMet: number;
  readonly winRateWhenMet: Rate;
  /** For a card. */
  readonly plays?: number;
}

export interface PackReport {
  readonly name: string;
  /** All that it adds, replaces or patches, whether or not a run met it. */
  readonly entries: readonly EntryReport[];
}

function reportEntry(tally: Tally, kind: MetKind, id: string): EntryReport {
  const runsMet = countOf(tally, 'met', kind, id);
  const winRateWhenMet = runsMet === 0 ? null : countOf(tally, 'metAndWon', kind, id) / runsMet;
  return { kind, id, runsMet, winRateWhenMet, ...(kind === 'cards' && { plays: countOf(tally, 'played', id) }) };
}

export const reportPacks = (content: Content, tally: Tally): PackReport[] =>
  packsOf(content).map(({ name, entries }) => ({
    name,
    entries: MET_KINDS.flatMap((kind) =>
      entries.flatMap((it) => (it.kind === kind && it.id ? reportEntry(tally, kind, it.id) : [])),
    ),
  }));

export function packTable({ name, entries }: PackReport, { cards }: Report): string[] {
  if (entries.length === 0) return [];
  const unmet = entries.filter(({ runsMet }) => runsMet === 0).length;
  const rows = entries.map(({ kind, id, runsMet, winRateWhenMet, plays }) => {
    const label = `${ENTRY_NOUNS[kind]} ${id}`;
    if (runsMet === 0) return [label, 'never met'];
    const met = [label, count(runsMet), percent(winRateWhenMet)];
    if (plays === undefined) return met;
    const { offered = 0, pickRate = null } = cards.find((card) => card.id === id) ?? {};
    return [...met, count(offered), percent(pickRate), count(plays)];
  });
  return [
    `${printable(name)}: the runs met ${count(entries.length - unmet)} of ${count(entries.length)}`,
    ...table([['Entry', 'Runs met', 'Won', 'Offered', 'Picked', 'Played'], ...rows]),
  ];
}
