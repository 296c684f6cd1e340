// What the bots spar against.

import { memoize, remembered } from '../../common/helpers.ts';
import { Dice, deriveStream } from '../../common/random.ts';
import { type Content, lookUp } from '../../content/content.ts';
import { type EnemyDef, enemy } from '../../content/schemas/enemies.ts';
import type { TellId } from '../../content/schemas/primitives.ts';
import { type Tells, tellProgress } from '../../memory/tells.ts';
import type { Battle } from '../../state/drafts.ts';
import { bestBy } from '../bot.ts';
import { WEIGHTS } from '../weights.ts';

export const DUMMY_HP = 2000;
/** One bout in this many stands for a boss's: against the real one if it is known, or a dummy whose big blow sweeps. */
const BOSS_BOUT = { every: 6, number: 2 };
/** The name of the moves on which the front dummy is open: one in three, as often as real enemies are wrong-footed. */
const OPEN_MOVE = 'Overreach';
export const SHADOW = 'dummy ';

/** How many dummies stand in each bout, in turn. */
const LINES = [1, 2, 1, 3, 1, 2];
/** A dummy's turns, as the size of each hit against its usual blow. */
const PATTERN = [[1], [0.55, 0.55], [1.6], [], [1], [0.4, 0.4, 0.4]];

/** What the dummies hit for in a turn, between them. Enemies hit harder in each dungeon. */
export const blowIn = (dungeonIndex: number): number => WEIGHTS.blow + 4 * dungeonIndex;

/** The content, with room for dummies among its enemies. */
export const ringOf = memoize((content: Content): Ring => ({ ...content, enemies: new Map(content.enemies) }));
export type Ring = Content & { readonly enemies: Map<string, EnemyDef> };

export const isBossBout = (bout: number): boolean => bout % BOSS_BOUT.every === BOSS_BOUT.number;

/** It watches a few tells. A fierce one answers with a harder blow, and any other only notices. */
function dummyIn(ring: Ring, blow: number, bout: number, place: number, isFierce: boolean): string {
  const id = `${SHADOW}${blow} ${bout} ${place} ${isFierce}`;
  remembered(ring.enemies, id, (): EnemyDef => {
    const moves = PATTERN.map((_, turn): EnemyDef['moves'][number] => {
      const beat = (turn + bout + 2 * place) % PATTERN.length;
      const hits = PATTERN[beat] ?? [];
      const value = Math.round(blow * (hits[0] ?? 0.4));
      const sweep = isBossBout(bout) && value > 1.5 * blow;
      const attack = { type: 'DAMAGE', value, hits: hits.length, target: 'target', sweep } as const;
      const effect = hits.length > 0 ? attack : ({ type: 'BLOCK', value, target: 'self' } as const);
      return { id: `${turn}`, name: beat % 3 === 0 ? OPEN_MOVE : `${turn}`, effects: [effect] };
    });
    const watched = new Dice(deriveStream('dummy', `${bout} ${place}`)).shuffle([...ring.tells.keys()]);
    const reactions = watched.slice(0, place === 0 ? 3 : 1).map((tell) => ({
      tell,
      cooldown: 1,
      note: 'notices',
      multiplier: isFierce ? WEIGHTS.teeth : undefined,
    }));
    const bare = enemy.parse({ id: 'dummy', name: 'Dummy', hp: 1, ai: { type: 'cycle', cycle: ['any'] } });
    return { ...bare, id, hp: DUMMY_HP, moves, reactions, ai: { type: 'cycle', cycle: moves.map((it) => it.id) } };
  });
  return id;
}

/** The dummies of one bout, who share the dungeon's blow between them. */
export function dummyLine(ring: Ring, dungeonIndex: number, bout: number, isFierce: boolean): string[] {
  const size = LINES[bout % LINES.length] ?? 1;
  const blow = Math.round(blowIn(dungeonIndex) / size);
  return Array.from({ length: size }, (_, place) => dummyIn(ring, blow, bout, place, isFierce));
}

/** Sparring never aims for an opening, so it is handed one that it meets whatever it plays, and so in every bout alike. */
export function leaveOpen(tells: Tells, { enemies: [front], memory }: Battle): void {
  if (front?.intent?.name !== OPEN_MOVE) return;
  const shortfall = (id: TellId): number => {
    const { value, needed } = tellProgress(id, memory.snapshot, tells);
    // A streak that has not begun cannot be long enough by the end of this turn.
    return lookUp(tells, id).counters.every(({ lifetime }) => lifetime.startsWith('turnsWith')) ? needed - value : 0;
  };
  const tell = bestBy([...tells.keys()], shortfall);
  if (!tell) return;
  front.intent = { ...front.intent, reason: front.intent.reason ?? { tell, note: 'overreaches' } };
  front.opening = { type: 'change', tell, value: 0, progress: 0, isMet: false };
}

/** A boss's line, in which the boss has all its moves and stages but cannot die. */
export function shadowLine(ring: Ring, boss: string): string[] {
  const id = `${SHADOW}${boss}`;
  remembered(ring.enemies, id, () => ({ ...lookUp(ring.enemies, boss), id, hp: DUMMY_HP }));
  const line = [...ring.encounters.values()].find(({ enemies }) => enemies.includes(boss))?.enemies ?? [boss];
  return line.map((enemy) => (enemy === boss ? id : enemy));
}
