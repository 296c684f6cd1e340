import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyDelta, deltaOf } from '../../engine/common/delta.ts';

const throughJson = (value) => JSON.parse(JSON.stringify({ value })).value;

/** Few keys and few values, so that two of them have much in common. */
const { value: alike } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(0, 1, '', 'a', true, null),
    fc.array(tie('value'), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom('a', 'b', 'uid'), fc.option(tie('value'), { nil: undefined })),
  ),
}));

test('a delta, once stored, turns any value into any other', () => {
  fc.assert(
    fc.property(alike, alike, (was, is) => {
      expect(applyDelta(throughJson(was), throughJson(deltaOf(was, is)))).toEqual(throughJson(is));
    }),
    { seed: 1, numRuns: 3000 },
  );
});

// Recordings hold these forms, so they can never change.
test.each([
  [{ hp: 9, gold: 1 }, { hp: 4, gold: 1 }, { hp: 4 }],
  [{ opening: {} }, {}, { opening: [] }],
  [{ room: null }, { room: { kind: 'rest' } }, { room: [{ kind: 'rest' }] }],
  [[{ uid: 1, hp: 5 }], [{ uid: 1, hp: 2 }], { 0: { hp: 2 } }],
  [
    [1, 2, 3],
    [1, 3],
    [1, 1, []],
  ],
])('%j becomes %j by %j', (was, is, delta) => {
  expect(deltaOf(was, is)).toEqual(delta);
  expect(applyDelta(was, delta)).toEqual(is);
});

test('a delta from a file cannot reach a prototype', () => {
  const result = applyDelta({}, JSON.parse('{"__proto__":{"polluted":true}}'));
  expect([result.polluted, {}.polluted]).toEqual([undefined, undefined]);
});
