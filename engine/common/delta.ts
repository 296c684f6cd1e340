/**
 * How one JSON value became another. Recordings store these, so the form is fixed for good.
 *
 * | Delta                     | Means                                                 |
 * |---------------------------|-------------------------------------------------------|
 * | a number, string, etc.    | It is now this                                        |
 * | `[value]`                 | It is now this object or list                         |
 * | `[]`                      | The field is gone                                     |
 * | `[start, removed, added]` | From `start`, the list loses some items and gains these |
 * | `{ key: delta }`          | These fields of an object, or places in a list, changed |
 */
export type Delta = unknown;

type Fields = Readonly<Record<string, unknown>>;

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** Undefined if nothing changed. */
export function deltaOf(was: unknown, is: unknown): Delta {
  if (was === is) return undefined;
  if (is === undefined) return [];
  if (!isObject(is)) return is;
  if (!isObject(was) || Array.isArray(was) !== Array.isArray(is)) return [is];
  if (Array.isArray(was) && Array.isArray(is) && !areInStep(was, is)) return spliceOf(was, is);

  let changed: Record<string, Delta> | undefined;
  for (const key of Object.keys(is)) {
    const delta = deltaOf(was[key], is[key]);
    if (delta === undefined) continue;
    changed ??= {};
    changed[key] = delta;
  }
  for (const key of Object.keys(was)) {
    if (!Object.hasOwn(is, key) && was[key] !== undefined) changed = { ...changed, [key]: [] };
  }
  return changed;
}

/** Whether each place holds the same card or fighter as before, so that it is best compared field by field. */
const areInStep = (was: readonly unknown[], is: readonly unknown[]): boolean =>
  was.length === is.length && was.every((item, at) => !isObject(item) || item.uid === (is[at] as Fields | null)?.uid);

function spliceOf(was: readonly unknown[], is: readonly unknown[]): Delta {
  const most = Math.min(was.length, is.length);
  let start = 0;
  while (start < most && deltaOf(was[start], is[start]) === undefined) start++;
  let end = 0;
  while (start + end < most && deltaOf(was.at(-1 - end), is.at(-1 - end)) === undefined) end++;
  return start + end === 0 ? [is] : [start, was.length - start - end, is.slice(start, is.length - end)];
}

/** Changes neither, and shares with `was` all that stays. Throws if the delta was made from something else. */
export function applyDelta(was: unknown, delta: Delta): unknown {
  if (delta === undefined) return was;
  if (!isObject(delta)) return delta;
  if (Array.isArray(delta)) {
    if (delta.length < 2) return delta[0];
    if (!Array.isArray(was)) throw new Error('A delta for a list was applied to something else');
    const [start, removed, added] = delta;
    return was.slice(0, start).concat(added, was.slice(start + removed));
  }
  if (Array.isArray(was)) return was.map((item, at) => applyDelta(item, delta[at]));
  if (!isObject(was)) throw new Error('A delta for an object was applied to something else');
  const changed = Object.entries(delta).map(([key, part]) => [key, applyDelta(was[key], part)]);
  return Object.fromEntries(
    Object.entries({ ...was, ...Object.fromEntries(changed) }).filter(([, it]) => it !== undefined),
  );
}
