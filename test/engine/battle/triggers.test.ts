import { describe, expect, it } from 'vitest';
import { TRIGGER_EVENTS } from '../../../engine/content/schemas/passives.ts';
import {
  battle,
  block,
  card,
  damage,
  enemy,
  enterNext,
  foe,
  give,
  legal,
  ofType,
  on,
  playTurn,
  relic,
  runThrough,
  skill,
  status,
  TUNING,
  times,
} from '../kit.ts';

const coin = [{ type: 'GOLD', value: 1 }];

/** Gold counts how often the trigger has fired. */
function withTrigger(trigger) {
  const cards = [card('learn', 'POWER', [give('knack', 1, 'self')]), card('dirk', 'ATTACK', [], { tags: ['blade'] })];
  const game = battle(['learn', 'jab', 'jab', 'wait', 'dirk'], ['dummy'], {
    cards,
    statuses: [status('knack', on('cardPlayed', coin, trigger))],
  });
  game.play('learn');
  return game;
}

describe('triggers', () => {
  it.each([
    [{}, 8],
    [{ cardType: 'SKILL' }, 2],
    [{ tag: 'blade' }, 2],
    [{ every: 3 }, 2],
    [{ once: 'turn' }, 2],
    [{ once: 'battle' }, 1],
    [{ if: { of: 'turn', atLeast: 2 } }, 4],
  ])('with %o fire %i times in two turns of four cards, and not for their own card', (trigger, expected) => {
    const game = withTrigger(trigger);
    for (const _ of times(2)) playTurn(game, 'jab', 'jab', 'wait', 'dirk');
    expect(game.state.gold - 50).toBe(expected);
  });

  it('hear every event of a battle in which everything happens', () => {
    const events = TRIGGER_EVENTS.filter((event) => event !== 'died');
    const choose = (verb) => ({ type: 'CHOOSE', verb });
    const effects = [
      block(3),
      give('weak', 1),
      { type: 'DARE' },
      { type: 'DEPLOY', droid: 'sentry' },
      { type: 'TICK_DROIDS', value: 2 },
      { type: 'SCRAP' },
      choose('discard'),
      choose('exhaust'),
      { type: 'DRAW', value: 1 },
    ];
    const extra = {
      relics: events.map((event) => relic(event, on(event, coin))),
      cards: [card('all', 'SKILL', effects, { recordedAs: 'POWER' })],
      tuning: [{ ...TUNING, openings: { status: 'vulnerable', energy: 0, damageShare: 0, damageRange: [1, 1] } }],
      enemies: [
        enemy('brute', [damage(2), damage(10)], {
          reactions: [{ tell: 'hesitant', note: 'hexes', extra: [give('weak', 1)], opening: { type: 'damage' } }],
        }),
      ],
    };
    const deck = ['all', 'smite', 'wait', 'wait', 'strike'].map((id, index) => ({
      uid: 90 + index,
      id,
      upgraded: false,
    }));
    const game = enterNext(runThrough(['COMBAT'], extra, { relics: events, potions: ['common-0'], deck }));
    game.act({ type: 'usePotion', slot: 0 });
    game.play('all');
    for (const uid of [92, 93]) game.act({ type: 'pickCard', card: uid });
    playTurn(game);
    playTurn(game);
    game.act({ type: 'playCard', card: 94, target: game.battle.enemies[0].uid });
    game.play('smite');
    expect(new Set(ofType(game.events, 'triggered').map(({ origin }) => origin.id))).toEqual(new Set(events));
  });

  it('do not let Spikes answer Spikes', () => {
    const enemies = [enemy('urchin', [], { statuses: [{ id: 'spikes', stacks: 3 }] })];
    const game = battle(['bristle', 'strike'], ['urchin'], {
      cards: [skill('bristle', give('spikes', 3, 'self'))],
      enemies,
    });
    playTurn(game, 'bristle', 'strike');
    expect([game.view.player.hp, foe(game).hp]).toEqual([67, 94]);
  });

  it('end a chain that feeds itself', () => {
    const statuses = [status('echo', on('blockGained', [block(1)]))];
    const game = battle(['start'], ['dummy'], { statuses, cards: [skill('start', give('echo', 1, 'self'), block(1))] });
    game.play('start');
    expect(game.battle.block).toBe(5);
    expect(legal(game)).toEqual([{ type: 'endTurn' }]);
  });
});
