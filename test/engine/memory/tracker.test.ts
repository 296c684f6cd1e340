import { describe, expect, it } from 'vitest';
import { PHASES } from '../../../engine/index.ts';
import { FACT } from '../../../engine/memory/memory.ts';
import { trackPhase, trackPlay } from '../../../engine/memory/tracker.ts';

const cards = new Map(['ATTACK', 'SKILL', 'POWER', 'STATUS', 'CURSE'].map((type) => [type, { type }]));
const content = { cards, statuses: new Map() };
const resolved = (id) => ({ type: 'cardResolved', card: { uid: 1, id, upgraded: false }, defended: false });

describe('the tracker', () => {
  it.each([...cards.keys()])('knows a played %s for what it is, with no hand to look in', (id) => {
    expect(trackPlay(resolved(id), content)).toEqual({
      type: FACT.cardPlayed,
      amount: 1,
      cardType: id,
      gaveBlock: false,
    });
  });

  it('ignores a card that it cannot resolve', () => {
    expect(trackPlay(resolved('unheard-of'), content)).toBeNull();
  });

  it('calls the turn over only when PLAYER_TURN is left for something other than a card', () => {
    for (const from of PHASES) {
      for (const to of PHASES) {
        const settles = from === 'PLAYER_TURN' && to !== 'CARD_RESOLVING';
        expect(trackPhase({ type: 'phaseChanged', from, to }, content)).toEqual(
          settles ? { type: FACT.turnOver, amount: 0 } : null,
        );
      }
    }
  });
});
