import type { BattleContext } from '../battle/context.ts';
import { damageBonusesFor } from '../battle/damage.ts';
import { findFighter } from '../battle/fighters.ts';
import { amountOf } from '../battle/measures.ts';
import { playerCause } from '../battle/play.ts';
import { cardDef, lookUp } from '../content/content.ts';
import type { Modifiers } from '../content/schemas/passives.ts';
import { relicsOf } from '../run/modifiers.ts';
import type { Fighter } from '../state/drafts.ts';
import type { Card } from '../state/primitives.ts';
import { cardText } from '../text/entries.ts';
import { liveValue } from './live-value.ts';

/** A card's text with the numbers that it would really come to. */
export function liveCardText(board: BattleContext, card: Card, target: number | undefined): string {
  const cause = playerCause('card', card.id, target);
  const untargeted = playerCause('card', card.id, undefined);
  return cardText(board.content, cardDef(board.content, card), (effect) =>
    liveValue(board, 'target' in effect && effect.target.includes('Foe') ? untargeted : cause, effect),
  );
}

function passivesOf(
  board: BattleContext,
  holder: Fighter | undefined,
): { name: string; modifiers: Modifiers; stacks: number }[] {
  if (!holder) return [];
  return [
    ...holder.statuses.map(({ id, stacks }) => ({ ...lookUp(board.content.statuses, id), stacks })),
    ...relicsOf(board, holder).map((id) => ({ ...lookUp(board.content.relics, id), stacks: 1 })),
  ];
}

/** How a card's first hit adds up, as in "12 +1 Strength x1.5 Vulnerable". Empty when nothing changes it. */
export function damageBreakdown(board: BattleContext, card: Card, target: number): string {
  const cause = playerCause('card', card.id, target);
  const damage = cardDef(board.content, card).effects.find((effect) => effect.type === 'DAMAGE');
  if (!damage) return '';
  const own = passivesOf(board, board.battle.player);
  const bonuses = damageBonusesFor(board, cause.origin);
  const terms = [
    ...own.map(({ name, modifiers, stacks }) => {
      const bonus = bonuses.reduce((total, key) => total + (modifiers[key] ?? 0) * stacks, 0);
      return bonus === 0 ? '' : `${bonus > 0 ? '+' : ''}${bonus} ${name}`;
    }),
    ...own.map(({ name, modifiers }) =>
      modifiers.damageDealt === undefined ? '' : `x${modifiers.damageDealt} ${name}`,
    ),
    ...passivesOf(board, findFighter(board, target)).map(({ name, modifiers }) =>
      modifiers.damageTaken === undefined ? '' : `x${modifiers.damageTaken} ${name}`,
    ),
  ].filter(Boolean);
  return terms.length > 0 ? [amountOf(board, cause, damage.value), ...terms].join(' ') : '';
}
