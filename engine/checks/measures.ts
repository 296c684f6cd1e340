import type { Measure } from '../content/schemas/measures.ts';
import { recordsIn } from '../content/walk.ts';
import type { Flaws } from './flaw.ts';

const DETAILS: ReadonlyMap<unknown, 'status' | 'tell'> = new Map<Measure, 'status' | 'tell'>([
  ['ownStatus', 'status'],
  ['targetStatus', 'status'],
  ['tell', 'tell'],
  ['knownFor', 'tell'],
]);

/** Looks at every scaling amount ("per") and every condition ("of") in an entry. */
export function* checkMeasures(entry: object): Flaws {
  for (const [record, path] of recordsIn(entry)) {
    const measure = record.per ?? record.of;
    if (typeof measure !== 'string') continue;
    const needed = DETAILS.get(measure);
    if (needed && record[needed] === undefined) {
      yield { path, message: `The measure "${measure}" needs a ${needed}.`, suggestion: `Add a "${needed}" field.` };
    }
    for (const detail of ['status', 'tell', 'tag']) {
      if (detail === needed || record[detail] === undefined || (detail === 'tag' && measure === 'handSize')) continue;
      const message = `The measure "${measure}" does not read a ${detail}.`;
      yield { path: [...path, detail], message, suggestion: 'Remove this field, or change the measure.' };
    }
    if (Number(record.atLeast) > Number(record.atMost)) {
      yield { path, message: 'This condition can never hold.', suggestion: 'Make "atLeast" no more than "atMost".' };
    }
  }
}
