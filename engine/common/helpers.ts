export const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(value, high));

/** Rounds down, without letting 10 x 1.1 x 10 come out as 109. */
export const roundDown = (value: number): number => Math.floor(value + 1e-9);

/** Works a value out once for each key, and lets it go with the key. */
export function memoize<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      value = work(key);
      known.set(key, value);
    }
    return value;
  };
}
