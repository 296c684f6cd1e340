import { isAlarming, liveTells } from '../details/outlook-words.ts';
import type { Situation } from '../details/situation.ts';
import type { Part } from '../hooks/use-parts.ts';
import { hiddenIn } from './coach/unveiling.ts';
import type { BattleLayout } from './layout.ts';
import { INTENT_ROWS } from './places.ts';

export type PartName = 'health' | 'intent' | 'opening' | 'cost' | 'energy' | 'tells' | 'mark' | 'piles' | 'hand';

/** The parts that a battle has just now, for the coach and the guide to point at. */
export function partsOf(situation: Situation, layout: BattleLayout): Record<PartName, Part | false> {
  const { battle, outlook, row } = situation;
  const hidden = hiddenIn(situation);
  const opened = battle.enemies.find(({ intent }) => intent.opening);
  const { uid } = opened ?? battle.enemies[0] ?? {};
  const { intent, bar } = layout.enemies.find((it) => it.uid === uid) ?? layout.hero;
  const badge = { ...intent, y: intent.y + Math.max(0, intent.height - INTENT_ROWS), height: 1 };
  const hasNextLine = outlook.warnings.some(isAlarming) && outlook.reactions.some(({ enemy }) => enemy === uid);
  const { draw, discard } = layout;
  return {
    intent: { name: 'its next move', about: 'It does just this when you end your turn.', area: badge },
    opening: opened !== undefined && {
      name: 'the opening',
      about: 'Meet it this turn, and the enemy is wrong-footed.',
      area: { ...badge, y: badge.y + 1, height: INTENT_ROWS - 1 - Number(hasNextLine) },
    },
    health: { name: 'its HP', about: 'Take all of it to beat this enemy.', area: bar },
    cost: {
      name: 'your HP',
      about: 'The badge says what ending your turn would cost. Block cuts it.',
      area: { ...layout.hero.bar, y: layout.hero.name.y, height: 2 },
    },
    energy: !hidden.includes('energy') && {
      name: 'your energy',
      about: 'Cards cost it, and each turn refills it.',
      area: layout.energy,
    },
    tells: liveTells(outlook).length > 0 && {
      name: liveTells(outlook).length > 1 ? 'your tells' : 'your tell',
      about: 'Patterns in your play. Enemies notice a full meter, and react.',
      area: layout.tells,
    },
    mark: !hidden.includes('mark') &&
      battle.leadingHabit !== null && {
        name: 'the mark',
        about: 'A win now would write this tell in your File.',
        area: layout.mark,
      },
    piles: !hidden.includes('piles') &&
      draw.width > 0 && {
        name: 'piles',
        about: 'Cards still to come, and used ones that will be shuffled back.',
        area: { ...draw, width: Math.max(draw.width, discard.x + discard.width - draw.x) },
      },
    hand: row.length > 0 && {
      name: 'your cards',
      about: "A card's cost is at its top, and the key that plays it at its foot.",
      area: layout.hand,
    },
  };
}
