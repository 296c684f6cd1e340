import { choicesFor, type Flaw, isRecord, type Path, quote } from '../../engine/index.ts';

/** In a patch to a list, the key whose items go on the end. */
const APPEND = '+';

/** What would hide a change to each of these fields. A new picture would wear the old one's paint, and take its poses. */
const DRAWN_FOR = {
  art: ['paint', 'poses'],
  largeArt: ['largePaint', 'poses'],
  backdrop: ['scenery'],
  colour: ['paint', 'largePaint', 'poses'],
};

type Report = (flaw: Flaw) => void;

const idOf = (item: unknown): unknown => (isRecord(item) ? item.id : undefined);

/** A patch picks an item of a list by its id, or by its place from 0. */
export const keysOf = (item: unknown, index: number): string[] => [String(idOf(item) ?? index), String(index)];

function patchList(list: readonly unknown[], changes: Record<string, unknown>, report: Report, path: Path): unknown[] {
  const patched = [...list];
  const { [APPEND]: added = [], ...rest } = changes;
  for (const [key, change] of Object.entries(rest)) {
    const index = list.findIndex((item, place) => keysOf(item, place).includes(key.trim()));
    if (index >= 0)
      patched[index] = change === null ? undefined : patchValue(list[index], change, report, [...path, key]);
    else {
      const choices = [...list.map((item, place) => String(idOf(item) ?? place)), APPEND];
      report({
        path: [...path, key],
        message: `This list has no item ${quote(key)}.`,
        suggestion: choicesFor(key, choices),
      });
    }
  }
  return [...patched.filter((item) => item !== undefined), ...[added].flat()];
}

function patchValue(below: unknown, change: unknown, report: Report, path: Path): unknown {
  if (!isRecord(change)) return change;
  if (Array.isArray(below) || APPEND in change) return patchList([below ?? []].flat(), change, report, path);
  // An effect or a behaviour of another type has other fields, so none of the old ones is kept.
  const typeOf = (it: Record<string, unknown>): string => String(it.type).trim().toLowerCase();
  const isKept = isRecord(below) && (!('type' in change) || typeOf(change) === typeOf(below));
  return patchFields(isKept ? below : {}, change, report, path);
}

/** Changes the fields that a patch gives, at any depth, and removes those that it gives as null. */
export function patchFields(below: object, changes: Record<string, unknown>, report: Report, path: Path = []): object {
  const fields = new Map(Object.entries(below));
  for (const [field, change] of Object.entries(changes)) {
    // The schema drops `rulings`, so there is never one to change or to remove.
    if (field === 'rulings') fields.set(field, change);
    else if (change !== null) fields.set(field, patchValue(fields.get(field), change, report, [...path, field]));
    else if (!fields.delete(field)) {
      const suggestion = choicesFor(field, Object.keys(below));
      report({ path: [...path, field], message: `There is no field ${quote(field)} to remove.`, suggestion });
    }
  }
  for (const [picture, dependents] of Object.entries(DRAWN_FOR)) {
    if (picture in changes) for (const field of dependents) if (!(field in changes)) fields.delete(field);
  }
  return Object.fromEntries(fields);
}
