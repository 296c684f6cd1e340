import { describe, expect, it } from 'vitest';
import { Game } from '../../support/game.ts';
import {
  choice,
  damage,
  dungeon,
  enemy,
  enterNext,
  event,
  foe,
  give,
  ofType,
  on,
  playTurn,
  skill,
  status,
  TELLS,
  TUNING,
  testContent,
} from '../kit.ts';

const gossips = (does) => ({ type: 'GOSSIP', does });
const holding = (id) => ({ statuses: [{ id, stacks: 1 }] });
const prepared = { note: 'had heard', multiplier: 2, cooldown: 2 };
const TALKED_OF = ['hexer', 'mending'];
const RULES = {
  tuning: [
    {
      ...TUNING,
      file: { knownAt: 9, mostKnown: 2, prepared: ['elite'], lieLowHealing: 0, forger: { price: 1, marks: 1 } },
    },
  ],
  tells: [...TELLS.values()].map((tell) =>
    TALKED_OF.includes(tell.id) ? { ...tell, fedAt: 1, prepared } : { ...tell, fedAt: 999 },
  ),
  cards: [
    skill('hex', give('weak', 1)),
    skill('finish', { type: 'LOSE_HP', value: 999, target: 'allFoes' }),
    skill('slay', { type: 'LOSE_HP', value: 999, target: 'target' }),
  ],
  relics: [{ id: 'open-book', name: 'Open Book', modifiers: { allPrepared: true } }],
  statuses: [
    status('credulous', { modifiers: { believesGossip: true } }),
    status('source', on('died', [gossips('hush')])),
  ],
  enemies: [
    enemy('spreader', [gossips('spread')]),
    enemy('listener', [gossips('listen')]),
    enemy('believer', [damage(4)], holding('credulous')),
    enemy('source', [], holding('source')),
  ],
  events: [
    event('plant', [choice([{ type: 'GOSSIP', tell: 'mending' }]), choice([{ type: 'GOSSIP' }])], {
      text: 'Of {gossip}.',
    }),
  ],
};

/** A run through dungeons of these rooms, of which the second gossips. It starts in that one unless told otherwise. */
function start({
  line = ['brute'],
  first = { roomType: 'COMBAT', encounter: 'line' },
  route = ['wash'],
  pool,
  setup,
  ...state
} = {}) {
  const fight = (roomType) => ({ roomType, encounter: 'line' });
  const script = [first, fight('COMBAT'), fight('FINAL')];
  const content = testContent({
    ...RULES,
    encounters: [{ id: 'line', pool, enemies: line }],
    dungeons: [dungeon('cellar', script), { ...dungeon('wash', script), gossip: true }],
    modes: [{ id: 'standard', hp: 70, gold: 0, deck: ['hex', 'finish', 'slay'], dungeons: route }],
  });
  const game = new Game(setup, content);
  game.state = { ...game.state, ...state };
  return game;
}

function win(game, ...cards) {
  enterNext(game);
  for (const id of [...cards, 'finish']) game.play(id);
  game.act({ type: 'leave' });
  return game;
}

const preparations = (game) => game.battle.enemies.map((it) => it.prepared);

describe('where the staff gossip', () => {
  it('a fight says what the next will hear, and the next comes prepared for it', () => {
    const game = enterNext(start({ line: ['brute', 'brute'] }));
    expect(game.view.nextGossip).toBeUndefined();
    game.play('hex');
    expect(game.view.nextGossip).toBe('hexer');
    game.play('finish');
    expect(game.view.reward.gains).toContainEqual({ type: 'gossipChanged', tell: 'hexer' });
    game.act({ type: 'leave' });
    // The boss is further off than this talk will last.
    expect(game.view.fightsAhead.map((it) => it.prepared)).toEqual([['hexer'], []]);
    expect(preparations(enterNext(game))).toEqual([['hexer'], []]);
  });

  it('the talk dies down after a fight that nothing led', () => {
    expect(win(start({ gossip: 'hexer' })).view.gossip).toBeUndefined();
  });

  it("it begins with the last dungeon's boss, and ends with their own", () => {
    const game = start({ route: ['cellar', 'wash', 'cellar'] });
    const heard = Array.from({ length: 6 }, () => win(game, 'hex').view.gossip);
    expect(heard).toEqual([undefined, undefined, 'hexer', 'hexer', 'hexer', undefined]);
  });

  it('enemies with no memory hear nothing', () => {
    const game = win(start({ setup: { enemiesRemember: false } }), 'hex');
    expect(preparations(enterNext(game))).toEqual([[]]);
  });

  it.each([
    [0, ['mending']],
    [1, []],
  ])('an event can plant a rumour, or hush one (choice %i)', (index, expected) => {
    const game = enterNext(start({ first: { roomType: 'EVENT', event: 'plant' }, gossip: 'hexer' }));
    expect(game.view.chance.text).toBe('Of Hexer.');
    game.act({ type: 'choose', index });
    game.act({ type: 'leave' });
    expect(preparations(enterNext(game))).toEqual([expected]);
  });
});

describe('an enemy', () => {
  it('can spread the gossip to the whole line', () => {
    const game = enterNext(start({ line: ['brute', 'spreader', 'brute'], gossip: 'mending' }));
    expect(ofType(game.endTurn(), 'enemyPrepared')).toHaveLength(2);
    expect(preparations(game)).toEqual([['mending'], ['mending'], ['mending']]);
  });

  it('can listen, so that those who had heard the old news have the new in its place', () => {
    const game = enterNext(start({ line: ['brute', 'listener', 'brute'], gossip: 'mending' }));
    playTurn(game, 'hex');
    expect([game.view.gossip, ...preparations(game)]).toEqual(['hexer', ['hexer'], ['hexer'], []]);
  });

  it('can take the gossip to its grave, but not what is in the File', () => {
    const left = (state) => {
      const game = enterNext(start({ line: ['brute', 'source'], pool: 'elite', gossip: 'hexer', ...state }));
      game.play('slay', 1);
      return [game.view.gossip, ...preparations(game)];
    };
    expect(left()).toEqual([undefined, []]);
    expect(left({ file: { marks: { hexer: 9 }, known: ['hexer'] } })).toEqual([undefined, ['hexer']]);
  });

  const known = { marks: { hexer: 9 }, known: ['hexer'] };
  it.each([
    ['a relic', { file: known, relics: ['open-book'] }],
    ['a cover story', { file: { marks: {}, known: [], cover: 'hexer' }, pool: 'boss' }],
  ])('stays prepared through %s when the same gossip ends', (_, state) => {
    const game = enterNext(start({ line: ['brute', 'source'], gossip: 'hexer', ...state }));
    game.play('slay', 1);
    expect([game.view.gossip, ...preparations(game)]).toEqual([undefined, ['hexer']]);
  });

  it('that believes the gossip reacts to it at once, whatever the meter says', () => {
    expect(foe(enterNext(start({ line: ['believer'], gossip: 'hexer' }))).intent).toMatchObject({
      reason: 'hexer',
      value: 8,
    });
    expect(foe(enterNext(start({ line: ['believer'] }))).intent.value).toBe(4);
  });

  it('does not shed a cooldown, or take on another, by hearing something new', () => {
    const game = enterNext(start({ line: ['believer', 'listener'], gossip: 'mending' }));
    playTurn(game, 'hex');
    expect(foe(game).intent.reason).toBe('hexer');
    playTurn(game, 'hex');
    expect(foe(game).intent.value).toBe(4);
  });
});
