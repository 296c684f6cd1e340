import { FRESH_AI_STATE } from '../../../engine/ai/context.ts';
import { decide } from '../../../engine/ai/decide.ts';
import { createSnapshot, Dice, deriveStream } from '../../../engine/index.ts';
import { TELLS, testContent } from '../kit.ts';

export const RUSHING = createSnapshot(TELLS, { attackCardsPlayed: 4 });
export const UNDEFENDED = createSnapshot(TELLS, { consecutiveTurnsWithoutBlock: 3 });

export const define = (enemy) => testContent({ enemies: [enemy] }).enemies.get(enemy.id);

export function contextOf({ hp, attack, armour }, more = {}) {
  const calm = { playerHp: 70, previousIntent: null, turn: 1, allies: 0, memory: createSnapshot(TELLS) };
  return { ...calm, hp, maxHp: hp, attack, armour, tells: TELLS, prepared: [], ignored: [], ...more };
}

/** One decision for each of `turns`, which says how that turn's context differs from a calm one. */
export function decisionsOf(def, turns) {
  const dice = new Dice(deriveStream('test', def.id));
  let last = { intent: null, state: FRESH_AI_STATE };
  return turns.map((more, index) => {
    last = decide(def, contextOf(def, { turn: index + 1, previousIntent: last.intent, ...more }), last.state, dice);
    return last;
  });
}

export const intentsOf = (def, turns) => decisionsOf(def, turns).map(({ intent }) => intent);
export const movesOf = (def, turns) => intentsOf(def, turns).map(({ move }) => move);

/** As in "DAD", for defend, attack, defend. */
export const patternOf = (def, turns) =>
  intentsOf(def, turns)
    .map(({ type }) => type[0])
    .join('');
