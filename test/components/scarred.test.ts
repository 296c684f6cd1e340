import { expect, test } from 'vitest';
import { scarred } from '../../components/widgets/scarred.ts';

const art = ['    (o o)', '|   /###\\'];

test('a scar is drawn in blood on the body, in every pose, and leaves the rest alone', () => {
  const marked = { art: ['    (o o)', '|   /+++\\'], paint: ['', '     rrr'] };
  expect(scarred({ art, poses: { flinch: { art } } }, { mark: '+++', at: 1 })).toEqual({
    ...marked,
    poses: { flinch: marked },
  });
});

test('a scar goes over what it names, if the figure has that', () => {
  expect(scarred({ art }, { mark: 'X', at: 1, over: 'o' }).art).toEqual(['    (X o)', art[1]]);
  expect(scarred({ art }, { mark: 'X', at: 1, over: '@' }).art).toEqual([art[0], '|   /#X#\\']);
});
