import QuickLRU from 'quick-lru';

/** Gives the value that is kept under a key, working it out first if there is none. */
export type Cache<Value> = (key: string, work: () => Value) => Value;

/** For work that depends on values, where `memoize` needs an identity. The least recently used are forgotten. */
export function createCache<Value>(maxSize: number): Cache<Value> {
  const known = new QuickLRU<string, { readonly value: Value }>({ maxSize });
  return (key, work) => {
    const found = known.get(key);
    if (found) return found.value;
    const value = work();
    known.set(key, { value });
    return value;
  };
}
