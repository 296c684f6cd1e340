import { describe, expect, it } from 'vitest';
import { CARD_TRIGGERS } from '../../engine/content/schemas/cards.ts';
import { CHOICE_VERBS, TARGETS } from '../../engine/content/schemas/effects.ts';
import { MEASURES } from '../../engine/content/schemas/measures.ts';
import { TRIGGER_EVENTS } from '../../engine/content/schemas/passives.ts';
import { Dice, deriveStream, liveCardText, MAX_NUMBER, outlookOf, runState } from '../../engine/index.ts';
import { shipped } from '../support/game.ts';
import {
  battle,
  battleContextOf,
  block,
  card,
  damage,
  deepFreeze,
  droid,
  enemy,
  enterNext,
  give,
  legal,
  on,
  playTurn,
  relic,
  runThrough,
  skill,
  status,
  TELLS,
  TUNING,
  throughJson,
  times,
} from './kit.ts';

const choose = (verb) => ({ type: 'CHOOSE', verb, value: 10 });
const starting = (passive, ...effects) => ({
  statuses: [status('it', passive)],
  cards: [skill('start', give('it', 1, 'self'), ...effects)],
});

describe('content that feeds on itself', () => {
  it('ends a chain that branches at every link', () => {
    const triggers = times(6, { on: 'blockGained', effects: times(12, block(1)) });
    const game = battle(['start'], ['dummy'], starting({ triggers }, block(1)));
    game.play('start');
    expect(game.battle.phase).toBe('PLAYER_TURN');
  });

  it('ends questions that raise questions, and asks again for the next card', () => {
    const asking = [choose('recall'), choose('discard')];
    const game = battle(
      ['start', 'start', 'wait'],
      ['dummy'],
      starting({ triggers: times(6, { on: 'cardDiscarded', effects: asking }) }, choose('discard'), choose('recall')),
    );
    game.play('start');
    for (let picks = 0; picks < 100 && game.battle.choice; picks++) game.act(legal(game)[0]);
    expect(game.battle.choice).toBeNull();
    game.endTurn();
    game.play('start');
    expect(game.battle.choice).not.toBeNull();
  });

  it('ends a droid that ticks itself', () => {
    const tasks = [
      { type: 'support', priority: 1, if: { of: 'enemies' }, effects: [{ type: 'TICK_DROIDS', value: 10 }] },
    ];
    const game = battle(['deploy'], ['dummy'], { droids: [droid('sentry', { tasks })] });
    playTurn(game, 'deploy');
    expect(game.battle.turn).toBe(2);
  });

  it('stops a deck from growing without end', () => {
    const whileHeld = times(12, { type: 'ADD_CARD', card: 'weed', value: MAX_NUMBER, pile: 'draw' });
    const game = battle(['weed'], ['dummy'], { cards: [card('weed', 'CURSE', [], { whileHeld })] });
    for (const _ of times(3)) playTurn(game);
    expect(game.battle.draw.length).toBeLessThan(1100);
  });

  it('lets a win stand, though a relic summons upon it', () => {
    const relics = [relic('horn', on('battleWon', [{ type: 'SUMMON', enemy: 'brute' }]))];
    const game = enterNext(runThrough(['COMBAT'], { relics }, { relics: ['horn'] }));
    game.play('smite');
    expect(game.view.screen).toBe('reward');
  });

  it('names a minion that strikes as it flees', () => {
    const onEnter = [{ type: 'LOSE_HP', value: 100, target: 'allies' }, damage(70)];
    const ai = { type: 'staged', stages: [{ id: 'treason', name: 'Treason', onEnter, cycle: ['usual'] }] };
    const game = battle(['wait'], ['dummy', 'traitor'], {
      enemies: [enemy('traitor', [], { tier: 'minion', hp: 200, ai })],
    });
    expect(game.state.ending).toMatchObject({ outcome: 'defeat', cause: 'traitor' });
  });
});

/** Any effect anywhere, with no thought for sense. */
function nonsense(dice) {
  const pick = (items) => dice.pick(items);
  const some = (most, make) => times(dice.between(1, most)).map(make);
  const name = (kind) => `${kind}-${dice.between(0, 2)}`;
  const measure = () => ({ status: name('status'), tell: pick([...TELLS.keys()]) });
  const value = () =>
    dice.fraction() < 0.7
      ? pick([0, 1, 1, 2, 3, 9, 40])
      : { per: pick(MEASURES), ...measure(), base: pick([-5, 0, 2]), times: pick([-100, -1, 0.5, 1, 1, 100]) };
  const aimed = (type, more) => ({ type, target: pick(TARGETS), ...more });
  const makers = [
    () => aimed('DAMAGE', { value: value(), hits: value(), sweep: pick([true, false]) }),
    () => aimed(pick(['BLOCK', 'ARMOUR', 'HEAL', 'LOSE_HP']), { value: value() }),
    () => aimed('STATUS', { status: name('status'), value: value() }),
    () => aimed('STATUS', { status: name('status'), value: 1 }),
    () => aimed('BREAK', { defence: pick(['block', 'armour']) }),
    () => aimed(pick(['CLEANSE', 'PULL'])),
    () => ({ type: pick(['DRAW', 'ENERGY', 'GOLD', 'REPAIR']), value: value() }),
    () => ({ type: 'ADD_CARD', card: name('card'), value: value(), pile: pick(['hand', 'draw', 'discard']) }),
    () => ({ type: 'CHOOSE', verb: pick(CHOICE_VERBS) }),
    () => ({ type: 'DEPLOY', droid: name('droid') }),
    () => ({ type: 'SUMMON', enemy: name('enemy') }),
    () => ({
      type: pick(['TICK_DROIDS', 'SCRAP', 'TELEPORT', 'RETREAT', 'FLEE', 'POCKET', 'MIMIC', 'PREPARE', 'REPLAY']),
    }),
    () => ({ type: pick(['STEAL', 'MAX_HP']), value: value() }),
    () => ({ type: pick(['LOOK', 'MARK']), value: 2 }),
    () => ({
      type: pick(['COST', 'GROW']),
      value: pick([-9, 1]),
      cards: pick(['this', 'hand', 'random', 'chosen']),
      lasts: 'battle',
    }),
    () => ({ type: 'CHOOSE', verb: pick(CHOICE_VERBS), value: 2, [pick(['upTo', 'random'])]: true }),
    () => ({ type: 'ADD_CARD', outOf: pick([undefined, 2]), free: true }),
    () =>
      pick([
        { type: 'ONE_OF', options: [effects(1), effects(1)] },
        { type: 'IF', if: { not: { of: 'block' } }, effects: effects(1), else: effects(1) },
      ]),
  ];
  const effects = (most = 3) =>
    some(most, () => ({
      ...pick(makers)(),
      ...(dice.fraction() < 0.15 && { if: { of: pick(MEASURES), ...measure() } }),
    }));
  const three = (kind, make) => [0, 1, 2].map((index) => make(`${kind}-${index}`));
  const modifiers = () =>
    pick([
      {},
      {},
      { hidden: true },
      { draw: -99 },
      { energy: 99 },
      { damageTaken: 10 },
      { healing: 0 },
      { blind: true },
      { guards: true, keepsHand: true, keepsEnergy: true },
      { cardCost: -1, droidSlots: 2 },
    ]);
  return {
    tuning: [{ ...TUNING, openings: { ...shipped.tuning.openings, status: 'vulnerable' }, file: shipped.tuning.file }],
    cards: three('card', (id) =>
      card(id, pick(['ATTACK', 'SKILL']), effects(), {
        cost: pick([0, 0, 1, 'X']),
        exhaust: dice.fraction() < 0.2,
        [pick(CARD_TRIGGERS)]: pick([undefined, effects()]),
      }),
    ),
    statuses: three('status', (id) =>
      status(id, {
        kind: pick(['buff', 'debuff']),
        fades: pick(['never', 'turnEnd', 'decision']),
        modifiers: modifiers(),
        triggers: some(3, () => ({ on: pick(TRIGGER_EVENTS), effects: effects() })),
      }),
    ),
    droids: three('droid', (id) =>
      droid(id, { tasks: [{ type: 'combat', priority: 1, high: effects(), low: effects() }] }),
    ),
    enemies: three('enemy', (id) =>
      enemy(id, effects(), {
        tier: pick(['normal', 'minion']),
        statuses: [{ id: name('status'), stacks: 1 }],
        ai: {
          type: 'staged',
          stages: [{ id: 'only', name: 'Only', onEnter: pick([[], effects()]), cycle: ['usual'] }],
        },
        reactions: [{ tell: pick([...TELLS.keys()]), note: 'minds', extra: effects() }],
      }),
    ),
  };
}

describe('random content', () => {
  it('never throws, hangs, leaves the player without a move or makes a state that cannot be saved', () => {
    for (let seed = 0; seed < 150; seed++) {
      const dice = new Dice(deriveStream(String(seed), 'nonsense'));
      const deck = ['card-0', 'card-1', 'card-2', 'card-0', 'card-1', 'card-2', 'strike'];
      const game = battle(deck, ['enemy-0', 'enemy-1'], nonsense(dice), { hp: 2000 });
      for (let count = 0; count < 25 && !game.state.ending; count++) {
        deepFreeze(game.state);
        const action = dice.pick(legal(game));
        expect(action, `seed ${seed}`).toBeDefined();
        if (count === seed % 25) outlookOf(battleContextOf(game), action.type === 'playCard' ? action : undefined);
        game.act(action);
      }
      for (const it of game.battle.hand) liveCardText(battleContextOf(game), it, game.battle.enemies[0]?.uid);
      expect(runState.parse(throughJson(game.state)), `seed ${seed}`).toEqual(game.state);
      expect(throughJson([game.state, game.view]), `seed ${seed}`).toEqual([game.state, game.view]);
    }
  });
});
