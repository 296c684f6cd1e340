/** The way from an entry to one of its fields. */
export type Path = readonly (string | number)[];

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Every object within a value, at any depth, the value itself included. */
export function* recordsIn(value: unknown, path: Path = []): Iterable<readonly [Record<string, unknown>, Path]> {
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) yield* recordsIn(item, [...path, index]);
  } else if (isRecord(value)) {
    yield [value, path];
    for (const [key, item] of Object.entries(value)) {
      if (typeof item === 'object') yield* recordsIn(item, [...path, key]);
    }
  }
}

/** Lays one value over another, field by field at any depth. A list replaces a list whole. */
export function merge(below: unknown, above: unknown): unknown {
  if (!isRecord(below) || !isRecord(above)) return above;
  const merged = Object.entries(above).map(([field, value]) => [field, merge(below[field], value)]);
  return { ...below, ...Object.fromEntries(merged) };
}
