export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(value, high));

/** Rounds down, without letting 10 x 1.1 x 10 come out as 109. */
export const roundDown = (value: number): number => Math.floor(value + 1e-9);

/** Works a value out once for each key, and lets it go with the key. The last is kept at hand, as most calls repeat it. */
export function memoize<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, { readonly key: Key; readonly value: Value }>();
  let last: ReturnType<typeof known.get>;
  return (key) => {
    if (last?.key === key) return last.value;
    let entry = known.get(key);
    if (!entry) {
      entry = { key, value: work(key) };
      known.set(key, entry);
    }
    last = entry;
    return entry.value;
  };
}
