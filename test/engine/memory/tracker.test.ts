import { describe, expect, it } from 'vitest';
import { PHASES } from '../../../engine/index.ts';
import { track } from '../../../engine/memory/tracker.ts';

const cards = new Map(['ATTACK', 'SKILL', 'POWER', 'STATUS', 'CURSE'].map((type) => [type, { type }]));
const resolved = (id) => ({ type: 'cardResolved', card: { uid: 1, id, upgraded: false }, defended: false });

describe('the tracker', () => {
  it.each([
    ['ATTACK', 'attack'],
    ['SKILL', 'skill'],
    ['POWER', 'other'],
    ['STATUS', 'other'],
    ['CURSE', 'other'],
  ])('knows a played %s as "%s", with no hand to look in', (id, kind) => {
    expect(track(resolved(id), cards)).toEqual({ type: 'played', kind, defended: false });
  });

  it('ignores a card that it cannot resolve', () => {
    expect(track(resolved('unheard-of'), cards)).toBeNull();
  });

  it('calls the turn over only when PLAYER_TURN is left for something other than a card', () => {
    for (const from of PHASES) {
      for (const to of PHASES) {
        const settles = from === 'PLAYER_TURN' && to !== 'CARD_RESOLVING';
        expect(track({ type: 'phaseChanged', from, to }, cards)).toEqual(settles ? { type: 'turnOver' } : null);
      }
    }
  });
});
