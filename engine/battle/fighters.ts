import { memoize } from '../common/helpers.ts';
import { type Content, lookUp } from '../content/content.ts';
import { allEffectsIn, measuresIn } from '../content/effect-groups.ts';
import type { Effect, Target } from '../content/schemas/effects.ts';
import type { Amount } from '../content/schemas/measures.ts';
import { bonusOf, hasFlag } from '../run/modifiers.ts';
import type { Cause } from '../state/battle.ts';
import type { Enemy, Fighter } from '../state/drafts.ts';
import { PLAYER } from '../state/events.ts';
import { type BattleContext, type BattleDraft, roll } from './context.ts';

/** Finds the just-fallen too, so that a dying enemy's triggers still know who it was. */
export function findFighter({ battle }: BattleContext, uid: number | null): Fighter | undefined {
  if (uid === PLAYER) return battle.player;
  for (const enemy of battle.enemies) if (enemy.uid === uid) return enemy;
  for (const enemy of battle.fallen) if (enemy.uid === uid) return enemy;
  return undefined;
}

export const isEnemy = (fighter: Fighter | undefined): fighter is Enemy =>
  fighter !== undefined && fighter.uid !== PLAYER;

export const isTargetable = (board: BattleContext, fighter: Fighter): boolean =>
  fighter.hp > 0 && !hasFlag(board, fighter, 'hidden');

export function stacksOf(fighter: Fighter | undefined, status: string | undefined): number {
  return fighter?.statuses.find(({ id }) => id === status)?.stacks ?? 0;
}

export function distanceOf(board: BattleContext, enemy: Enemy): number {
  const place = board.battle.enemies.indexOf(enemy) + 1;
  return Math.max(1, place + lookUp(board.content.enemies, enemy.id).standoff + bonusOf(board, enemy, 'distance'));
}

const readsTarget = (amount: Amount): boolean => typeof amount === 'object' && amount.per.startsWith('target');

/** An effect that finds its own foes scales with each of them, and so needs none chosen. */
const findsFoes = (effect: Effect): boolean => 'target' in effect && effect.target.includes('Foe');

/** Whether the player has to choose an enemy for these effects. */
export const needsTarget = memoize((effects: readonly Effect[]): boolean =>
  allEffectsIn(effects).some(
    (effect) =>
      ('target' in effect && effect.target === 'target') ||
      measuresIn(effect.if).some((measure) => measure.startsWith('target')) ||
      ('hits' in effect && readsTarget(effect.hits)) ||
      ('value' in effect && readsTarget(effect.value) && !findsFoes(effect)),
  ),
);

function foesOf(board: BattleContext, source: number): Fighter[] {
  const side: readonly Fighter[] = source === PLAYER ? board.battle.enemies : [board.battle.player];
  return side.filter((fighter) => isTargetable(board, fighter));
}

const alone = (fighter: Fighter | undefined): Fighter[] => (fighter && fighter.hp > 0 ? [fighter] : []);

export function resolveTargets(fight: BattleDraft, cause: Cause, target: Target): Fighter[] {
  switch (target) {
    case 'self':
      return alone(findFighter(fight, cause.source));
    case 'target': {
      const fighter = findFighter(fight, cause.target);
      return fighter && isTargetable(fight, fighter) ? [fighter] : [];
    }
    case 'allFoes':
      return foesOf(fight, cause.source);
    case 'nearestFoe':
      return alone(foesOf(fight, cause.source)[0]);
    case 'farthestFoe':
      return alone(foesOf(fight, cause.source).at(-1));
    case 'randomFoe': {
      const foes = foesOf(fight, cause.source);
      if (foes.length <= 1) return foes;
      return alone(roll(fight, (dice) => dice.pick(foes)));
    }
    case 'allies':
      return cause.source === PLAYER ? alone(fight.battle.player) : fight.battle.enemies.slice();
    case 'ally': {
      const other = cause.source === PLAYER ? undefined : fight.battle.enemies.find(({ uid }) => uid !== cause.source);
      return alone(other ?? findFighter(fight, cause.source));
    }
  }
}

export const enemyName = (content: Content, { id, title }: Pick<Enemy, 'id' | 'title'>): string =>
  title?.name ?? lookUp(content.enemies, id).name;
