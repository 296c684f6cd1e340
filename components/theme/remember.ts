import QuickLRU from 'quick-lru';

/** Gives the value that is kept under a key, working it out first if there is none. */
export type Remember<Value> = (key: string, work: () => Value) => Value;

/** For work that depends on values, where `memoize` needs an identity. The least recently used are forgotten. */
export function remembering<Value>(maxSize: number): Remember<Value> {
  const known = new QuickLRU<string, { readonly value: Value }>({ maxSize });
  return (key, work) => {
    const found = known.get(key);
    if (found) return found.value;
    const value = work();
    known.set(key, { value });
    return value;
  };
}
