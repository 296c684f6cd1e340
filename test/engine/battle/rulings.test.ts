import { describe, expect, it } from 'vitest';
import { cardText } from '../../../engine/index.ts';
import { Game } from '../../support/game.ts';
import {
  attack,
  battle,
  block,
  card,
  choice,
  damage,
  enemy,
  enterNext,
  event,
  foe,
  give,
  held,
  legal,
  ofType,
  on,
  playTurn,
  refusal,
  runThrough,
  skill,
  status,
  times,
} from '../kit.ts';

describe('each hit is answered before the next', () => {
  it('so Spikes stop a skull after its first bite', () => {
    const extra = {
      cards: [skill('bristle', give('spikes', 2, 'self'))],
      enemies: [enemy('skull', [damage(2, { hits: 2 })], { hp: 1 })],
    };
    const game = battle(['bristle'], ['skull'], extra, { hp: 4 });
    playTurn(game, 'bristle');
    expect([game.view.screen, game.view.player.hp]).toEqual(['victory', 2]);
  });

  it('so a riposte that spends itself is dealt once', () => {
    const statuses = [status('riposte', on('attacked', [damage(10), { type: 'CLEANSE', status: 'riposte' }]))];
    const extra = {
      statuses,
      cards: [skill('ready', give('riposte', 1, 'self'))],
      enemies: [enemy('jabs', [damage(1, { hits: 3 })])],
    };
    const game = battle(['ready'], ['jabs'], extra);
    playTurn(game, 'ready');
    expect([foe(game).hp, game.view.player.hp]).toEqual([90, 67]);
  });

  it('so a player who dies on Spikes lands no more', () => {
    const extra = {
      cards: [attack('flurry', damage(5, { hits: 4 }))],
      enemies: [enemy('thorn', [], { hp: 20, statuses: [{ id: 'spikes', stacks: 3 }] })],
    };
    const game = battle(['flurry'], ['thorn'], extra, { hp: 5 });
    game.play('flurry');
    expect([game.view.screen, foe(game).hp]).toEqual(['defeat', 10]);
  });
});

describe('a card does what it says', () => {
  const noBlock = { if: { of: 'block', atMost: 0 } };
  const brace = skill('brace', block(5, noBlock), { type: 'ENERGY', value: 1, ...noBlock });

  it('when one condition covers two effects', () => {
    const game = battle(['brace', 'brace'], ['dummy'], { cards: [brace] });
    expect(cardText(game.content, game.content.cards.get('brace'))).toBe(
      'If you have no Block, gain 5 Block and 1 energy.',
    );
    expect(times(2).map(() => game.play('brace') && [game.battle.block, game.battle.energy])).toEqual(times(2, [5, 4]));
  });

  const inline = (more) => ({
    statuses: [status('it', { inline: true, ...more })],
    cards: [card('power', 'POWER', [give('it', 2, 'self')])],
  });
  it.each([
    ['a fixed number', on('turnEnd', [damage(3, { target: 'allFoes' })]), [3, 6]],
    ['its stacks', on('turnEnd', [damage({ per: 'stacks' }, { target: 'allFoes' })]), [2, 4]],
    ['both', on('turnEnd', [damage({ per: 'stacks', base: 5 }, { target: 'allFoes' })]), [7, 14]],
  ])('on a second copy of a power that deals %s', (_, rule, dealt) => {
    const after = (copies) => {
      const game = battle(times(2, 'power'), ['dummy'], inline(rule));
      playTurn(game, ...times(copies, 'power'));
      return 100 - foe(game).hp;
    };
    expect([1, 2].map(after)).toEqual(dealt);
  });

  it('on a second copy of a power that multiplies', () => {
    const game = battle(['power', 'power', 'jab'], ['dummy'], inline({ modifiers: { damageDealt: 2 } }));
    playTurn(game, 'power', 'power', 'jab');
    expect(foe(game).hp).toBe(96);
  });
});

describe('with every enemy hidden', () => {
  const lurker = enemy('lurker', [], { statuses: [{ id: 'hidden', stacks: 2 }] });
  const extra = { enemies: [lurker], cards: [skill('stare', block(8), give('weak', 1))] };

  it('a card is played for the part that can work', () => {
    const game = battle(['stare', 'jab'], ['lurker'], extra);
    expect(legal(game).map((action) => action.card)).toEqual([held(game, 'stare'), undefined]);
    game.play('stare');
    expect([game.battle.block, foe(game).statuses.map(({ id }) => id)]).toEqual([8, ['hidden']]);
  });

  it('but not while another can be aimed at', () => {
    const game = battle(['stare'], ['lurker', 'dummy'], extra);
    expect(refusal(game, { type: 'playCard', card: held(game, 'stare'), target: foe(game).uid }).code).toBe(
      'bad-target',
    );
  });
});

describe('a choice that cannot do what it charges for is disabled', () => {
  const shippedAt = (id, cards) => {
    const game = new Game({ deck: cards });
    game.state = { ...game.state, gold: 999, encounter: { kind: 'chance', event: id, result: null } };
    return game.view.chance.choices;
  };

  it.each([
    ['forgetful-well', 0, 1],
    ['confessional', 0, 1],
    ['lost-property', 2, 1],
    ['oldest-grudge', 1, 2],
  ])('%s, choice %i, with %i cards', (id, index, size) => {
    expect(shippedAt(id, times(size, 'strike'))[index].disabled).toBe('Needs more cards to remove.');
    expect(shippedAt(id, times(size + 1, 'strike'))[index].disabled).toBeNull();
  });

  const heal = { type: 'HP', value: 10 };
  it.each([
    ['healing at full HP', choice([heal], { cost: { gold: 5 } }), 'You are not hurt.'],
    [
      'a relic that is already held',
      choice([
        { type: 'RELIC', relic: 'orb' },
        { type: 'GOLD', value: -5 },
      ]),
      'There is no such relic left to find.',
    ],
    [
      'healing that comes with something else',
      choice([heal, { type: 'MAX_HP', value: 1 }], { cost: { gold: 5 } }),
      null,
    ],
    ['healing that is free', choice([heal]), null],
  ])('%s', (_, offer, reason) => {
    const game = enterNext(
      runThrough(
        [{ roomType: 'EVENT', event: 'it' }],
        { events: [event('it', [offer, choice([])])] },
        { relics: ['orb'] },
      ),
    );
    expect(game.view.chance.choices[0].disabled).toBe(reason);
    expect(ofType(legal(game), 'choose')).toHaveLength(reason ? 1 : 2);
  });

  it('and a starting droid counts as a droids card', () => {
    expect(shippedAt('stalled-droid', ['deploy-droid', 'deploy-droid', 'spanner'])[1].disabled).toBeNull();
  });
});
