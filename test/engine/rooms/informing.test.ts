import { describe, expect, it } from 'vitest';
import { canTakeBack, lookInto, progressOf, reduce, runState } from '../../../engine/index.ts';
import {
  attack,
  damage,
  enemy,
  enterNext,
  foe,
  give,
  legal,
  ofType,
  refusal,
  runThrough,
  status,
  TELLS,
  TUNING,
  throughJson,
} from '../kit.ts';

const RULES = {
  tuning: [
    {
      ...TUNING,
      file: { knownAt: 3, mostKnown: 2, prepared: ['boss'], lieLowHealing: 0, forger: { price: 1, marks: 1 } },
      openings: { status: 'reeling', energy: 1, damageShare: 0.1, damageRange: [5, 5] },
    },
  ],
  tells: [{ ...TELLS.get('flurry'), perk: 'quick', prepared: { note: 'was ready', extra: [give('weak', 1)] } }],
  statuses: [status('quick', { kind: 'trait', modifiers: { draw: 1 } }), status('reeling')],
  cards: [attack('finish', { type: 'LOSE_HP', value: 999, target: 'allFoes' }), attack('jab', damage(5))],
  enemies: [enemy('brute', [damage(1)], { tier: 'elite', hp: 50 })],
  encounters: [{ id: 'brute', pool: 'elite', enemies: ['brute'] }],
};
const ELITE = { roomType: 'ELITE', encounter: 'brute' };
const INFORM = { type: 'inform', on: 'Ada' };
const INFORMED_ON = { type: 'informedOn', by: 'Bo' };

function racing(floors, file = { marks: { burst: 1, flurry: 2 }, known: [] }) {
  const deck = ['finish', 'jab'].map((id, index) => ({ uid: 900 + index, id, upgraded: false }));
  const game = runThrough(floors, RULES, { deck, file, nextUid: 1000, hp: 10 });
  game.state = { ...game.state, rules: { ...game.state.rules, dungeons: ['cellar'], informing: true } };
  return game;
}

function win(game) {
  game.play('finish');
  game.act({ type: 'leave' });
  return game;
}

describe('informing', () => {
  it('spends a rest, and only a rest', () => {
    const game = racing(['REST', 'COMBAT']);
    expect(refusal(game, INFORM).code).toBe('not-now');
    enterNext(game).act(INFORM);
    expect([game.view.screen, game.state.hp, game.state.tipOffsGiven]).toEqual(['map', 10, 1]);
  });

  it('is refused outside a race, and offered to no bot within one', () => {
    const ordinary = enterNext(runThrough(['REST', ELITE], RULES, { file: { marks: { flurry: 1 }, known: [] } }));
    expect([refusal(ordinary, INFORM).code, refusal(ordinary, INFORMED_ON).code]).toEqual(['not-now', 'not-now']);
    expect(legal(enterNext(racing(['REST', ELITE]))).filter(({ type }) => type.startsWith('inform'))).toEqual([]);
  });
});

describe('being informed on', () => {
  it('leaves the battle in hand as it was, and cannot be taken back', () => {
    const { content, state } = enterNext(racing(['COMBAT', ELITE]));
    const step = reduce(content, state, INFORMED_ON);
    expect(step.state.encounter).toBe(state.encounter);
    expect(step.events).toEqual([{ type: 'informedOn', by: 'Bo', tell: 'flurry' }]);
    expect(canTakeBack(state, INFORMED_ON, step)).toBe(false);
    expect(runState.parse(throughJson(step.state))).toEqual(throughJson(step.state));
  });

  it('prepares the next elite for the leading tell, and no other fight', () => {
    const game = racing(['COMBAT', 'COMBAT', ELITE, ELITE]);
    game.act(INFORMED_ON);
    win(enterNext(game));
    expect(foe(enterNext(game)).prepared).toEqual([]);
    win(game);
    const next = game.state.map.nodes.find(({ state }) => state === 'AVAILABLE');
    expect(lookInto({ content: game.content, run: game.state }, next).prepared).toEqual(['flurry']);
    expect(foe(enterNext(game)).prepared).toEqual(['flurry']);
    expect(ofType(game.events, 'enemyPrepared')).toMatchObject([{ tell: 'flurry', informer: 'Bo' }]);
    expect(foe(enterNext(win(game))).prepared).toEqual([]);
  });

  it.each([
    [['COMBAT', ELITE], []],
    [['COMBAT', 'COMBAT'], ['flurry']],
    [[ELITE, 'COMBAT'], ['flurry']],
  ])('is shown on the boss only if no elite must use it first: %j', (floors, prepared) => {
    const game = racing(floors);
    game.act(INFORMED_ON);
    const boss = game.state.map.nodes.find(({ roomType }) => roomType === 'FINAL');
    expect(lookInto({ content: game.content, run: game.state }, boss).prepared).toEqual(prepared);
  });

  it('gives one more opening, which wrong-foots like any other', () => {
    const game = enterNext(racing(['COMBAT', ELITE]));
    game.act(INFORMED_ON);
    enterNext(win(game));
    expect(foe(game).intent.opening).toMatchObject({ type: 'damage', value: 5 });
    game.play('jab');
    expect(ofType(game.events, 'wrongFooted')).toHaveLength(1);
    game.endTurn();
    expect(foe(game).intent.opening).toBeUndefined();
  });

  it('costs a Known tell its perk for that fight', () => {
    const game = enterNext(racing(['COMBAT', ELITE], { marks: { flurry: 3 }, known: ['flurry'] }));
    expect(game.battle.statuses).toMatchObject([{ id: 'quick' }]);
    game.act(INFORMED_ON);
    expect(enterNext(win(game)).battle.statuses).toEqual([]);
  });

  it('always leaves a room of warning', () => {
    const game = racing([ELITE, ELITE]);
    game.act(INFORMED_ON);
    expect(foe(enterNext(game)).prepared).toEqual([]);
    expect(foe(enterNext(win(game))).prepared).toEqual(['flurry']);
  });

  it('takes one informer a fight', () => {
    const game = enterNext(racing(['COMBAT', ELITE]));
    game.act(INFORMED_ON);
    expect(refusal(game, INFORMED_ON).message).toMatch(/already/);
    expect(refusal(enterNext(win(game)), INFORMED_ON)).toBeUndefined();
  });

  it('needs a mark in the File, and a fight that is more than a room away', () => {
    expect(refusal(racing(['COMBAT'], { marks: {}, known: [] }), INFORMED_ON).message).toMatch(/nothing in their File/);
    const game = win(enterNext(racing(['COMBAT'])));
    expect(progressOf(game.content, game.state)).toEqual({ cleared: 1, total: 2 });
    expect(refusal(game, INFORMED_ON).message).toMatch(/too near the end/);
  });
});
