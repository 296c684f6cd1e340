import { describe, expect, it } from 'vitest';
import { choice, enterNext, event, legal, refusal, relic, runThrough, throughJson, times } from '../kit.ts';

const FIRST = { type: 'choose', index: 0 };
const relics = [relic('leech', { onPickup: [{ type: 'HP', value: -999 }] })];
const facing = (first, state, seed) =>
  enterNext(
    runThrough(
      [{ roomType: 'EVENT', event: 'it' }],
      { relics, events: [event('it', [first, choice([])])] },
      state,
      seed,
    ),
  );

function eventsMet(events, count, seed) {
  const game = runThrough(times(count, 'EVENT'), { events }, {}, String(seed));
  return times(count).map(() => {
    const met = enterNext(game).view.chance.event;
    game.act(FIRST);
    game.act({ type: 'leave' });
    return met;
  });
}

describe('drawing an event', () => {
  const plain = (id, more) => event(id, [choice([])], more);

  it('repeats none until the pool runs out', () => {
    const met = eventsMet([plain('a'), plain('b')], 6, 0);
    expect([met.slice(0, 3).sort(), met.slice(3).sort()]).toEqual(times(2, ['a', 'b', 'nothing']));
  });

  it('goes by weight', () => {
    const firsts = times(40).flatMap((_, seed) => eventsMet([plain('often', { weight: 19 })], 1, seed));
    expect(firsts.filter((id) => id === 'often').length).toBeGreaterThan(32);
  });

  it('passes over those for another dungeon or another purse', () => {
    const events = [plain('away', { dungeons: ['attic'] }), plain('rich', { requires: { gold: 51 } })];
    expect(eventsMet(events, 3, 0)).toEqual(times(3, 'nothing'));
  });
});

describe('a choice', () => {
  const potions = times(3, 'rare-0');

  it.each([
    [{ cost: { gold: 51 } }, 'Needs 51 gold.'],
    [{ cost: { hp: 70 } }, 'Needs more than 70 HP.'],
    [{ cost: { maxHp: 70 } }, 'Needs more than 70 max HP.'],
    [{ requires: { goldAtMost: 49 } }, 'Needs a purse of 49 gold or less.'],
    [{ requires: { cards: { type: 'ATTACK', atLeast: 3 } } }, 'Needs 3 attack cards; you have 2.'],
    [{ requires: { cards: { tag: 'blade' } } }, 'Needs 1 blade card; you have 0.'],
    [choice([{ type: 'POTION' }], { cost: { gold: 1 } }), 'Needs room for a potion.'],
  ])('with %j is disabled: %s', (more, reason) => {
    const game = facing(choice([], more), { potions });
    expect(game.view.chance.choices.map(({ disabled }) => disabled)).toEqual([reason, null]);
    expect(refusal(game, FIRST)).toEqual({ code: 'cannot-afford', message: reason });
  });

  it('does not charge for an upgrade when there is nothing to upgrade', () => {
    const game = facing(choice([{ type: 'UPGRADE' }], { cost: { gold: 1 } }), {
      deck: [{ uid: 1, id: 'strike', upgraded: true }],
    });
    expect(refusal(game, FIRST).message).toBe('Needs a card to upgrade.');
  });

  it('takes its cost, gives its outcome, and is made once', () => {
    const game = facing(choice([{ type: 'CARD', card: 'jab' }], { cost: { gold: 50, hp: 9, maxHp: 5 } }));
    expect(refusal(game, { type: 'leave' }).message).toBe('First make a choice.');
    game.act(FIRST);
    expect(game.state).toMatchObject({ gold: 0, hp: 61, maxHp: 65 });
    expect(game.view.chance.result.gains.map(({ type }) => type)).toEqual([
      'goldChanged',
      'hpChanged',
      'maxHpChanged',
      'cardGained',
    ]);
    expect(legal(game)).toEqual([{ type: 'leave' }]);
  });

  it('turns out by weight', () => {
    const gamble = { label: 'Roll', outcomes: [{ text: 'won', weight: 3 }, { text: 'lost' }] };
    const wins = times(100).filter((_, seed) => {
      const game = facing(gamble, {}, String(seed));
      game.act(FIRST);
      return game.view.chance.result.text === 'won';
    });
    expect(Math.abs(wins.length - 75)).toBeLessThan(12);
  });

  it.each([
    [
      [
        { type: 'HP', value: -70 },
        { type: 'HP', value: 70 },
      ],
    ],
    [[{ type: 'RELIC', relic: 'leech' }, { type: 'MAX_HP', value: 5 }, { type: 'REMOVE' }]],
  ])('that takes the last HP ends in defeat, whatever follows: %j', (changes) => {
    const game = facing(choice(changes));
    game.act(FIRST);
    expect([game.view.screen, game.state.ending.cause, legal(game)]).toEqual(['defeat', 'it', []]);
  });

  it('waits, through a save, for the cards that it asks for, and no longer than there are any', () => {
    const game = facing(choice([{ type: 'UPGRADE' }, { type: 'UPGRADE' }, { type: 'DUPLICATE' }]));
    game.act(FIRST);
    game.state = throughJson(game.state);
    expect(refusal(game, { type: 'leave' }).message).toBe('First choose a card to upgrade.');
    game.act({ type: 'pickCard', card: 2 });
    expect(game.view.pick.verb).toBe('duplicate');
    game.act({ type: 'pickCard', card: 2 });
    expect([game.state.deck.at(-1), game.view.screen]).toEqual([{ uid: 4, id: 'strike', upgraded: true }, 'chance']);
  });

  it('may lead to a fight, after which the room is done', () => {
    const game = facing({ label: 'Shout', outcomes: [{ text: '', fight: 'elite-1' }] });
    game.act(FIRST);
    game.act({ type: 'leave' });
    expect(game.battle.encounter).toBe('elite-1');
    game.play('smite');
    game.act({ type: 'leave' });
    expect([game.view.screen, game.view.floor, game.state.relics.length]).toEqual(['map', 1, 1]);
  });
});
