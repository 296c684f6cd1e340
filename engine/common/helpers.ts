export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(value, high));

/** Rounds down, without letting 10 x 1.1 x 10 come out as 109. */
export const roundDown = (value: number): number => Math.floor(value + 1e-9);

/** Works a value out once for each key, and lets it go with the key. */
export function memoize<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, { readonly value: Value }>();
  return (key) => {
    let entry = known.get(key);
    if (!entry) {
      entry = { value: work(key) };
      known.set(key, entry);
    }
    return entry.value;
  };
}

export function memoizePair<First extends object, Second extends object, Value>(
  work: (first: First, second: Second) => Value,
): (first: First, second: Second) => Value {
  const known = memoize((first: First) => memoize((second: Second) => work(first, second)));
  return (first, second) => known(first)(second);
}

/** What a table holds for a key, worked out the first time that it is asked for. */
export function remembered<Key, Value>(table: Map<Key, Value>, key: Key, work: () => Value): Value {
  let value = table.get(key);
  if (value === undefined) {
    value = work();
    table.set(key, value);
  }
  return value;
}

/** The groups are in the order of their first items. */
export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): [Key, Item[]][] {
  const groups = new Map<Key, Item[]>();
  for (const item of items) remembered(groups, keyOf(item), (): Item[] => []).push(item);
  return [...groups];
}

export function sumBy<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  let total = 0;
  for (const item of items) total += amountOf(item);
  return total;
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const meanBy = <Item>(items: readonly Item[], amountOf: (item: Item) => number): number =>
  sumBy(items, amountOf) / Math.max(1, items.length);
