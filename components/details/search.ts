import { memoize } from '../../engine/index.ts';

/** What a list can be narrowed by, and the key that steps through its values. */
export const FILTER_KEYS = { type: 't', cost: 'c', rarity: 'r', whose: 'w' } as const;
export type Filter = keyof typeof FILTER_KEYS;
const FILTERS = Object.keys(FILTER_KEYS) as Filter[];

export interface Findable {
  readonly label: string;
  /** What a search looks in, besides the label. */
  readonly words?: () => string;
  readonly facets?: Partial<Readonly<Record<Filter, readonly string[]>>>;
}

export interface Query {
  readonly text: string;
  readonly chosen: Partial<Readonly<Record<Filter, string | undefined>>>;
}

export const NO_QUERY: Query = { text: '', chosen: {} };

export const isNarrowed = ({ text, chosen }: Query): boolean => text !== '' || Object.values(chosen).some(Boolean);

/** Without case, accents or apostrophes, so that "epee" finds "Épée" and a curly quote finds a straight one. */
const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'\u2019]/gu, '')
    .replaceAll('ς', 'σ');

const allWordsOf = memoize(({ label, words }: Findable) => folded(`${label} ${words?.() ?? ''}`));

/** The items that pass every filter and hold every word. Those that hold them in their names come first. */
export function found<Item extends Findable>(items: readonly Item[], { text, chosen }: Query): Item[] {
  const passing = items.filter(({ facets }) =>
    FILTERS.every((filter) => !chosen[filter] || facets?.[filter]?.includes(chosen[filter])),
  );
  const wanted = folded(text).match(/\S+/g);
  if (!wanted) return passing;
  const holdsAll = (words: string): boolean => wanted.every((word) => words.includes(word));
  const named = passing.filter(({ label }) => holdsAll(folded(label)));
  return [...new Set([...named, ...passing.filter((item) => holdsAll(allWordsOf(item)))])];
}

/** The filters that would tell these items apart, each with its values. */
export function filtersOf(items: readonly Findable[]): { filter: Filter; values: string[] }[] {
  return FILTERS.map((filter) => ({
    filter,
    values: [...new Set(items.flatMap(({ facets }) => facets?.[filter] ?? []))].sort((a, b) =>
      a.localeCompare(b, 'en', { numeric: true }),
    ),
  })).filter(({ values }) => values.length > 1);
}
