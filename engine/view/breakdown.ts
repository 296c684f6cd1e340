import type { BattleContext } from '../battle/context.ts';
import { enqueue, openBattleDraft } from '../battle/context.ts';
import { cardCause, payFor } from '../battle/costs.ts';
import { damageBonusesFor } from '../battle/damage.ts';
import { findFighter } from '../battle/fighters.ts';
import { amountOf, holds } from '../battle/measures.ts';
import { isOver } from '../battle/phases.ts';
import { createCache } from '../common/cache.ts';
import { memoizePair } from '../common/helpers.ts';
import { type Content, cardDef, lookUp } from '../content/content.ts';
import { allEffectsIn, groupsOf } from '../content/effect-groups.ts';
import type { CardDef } from '../content/schemas/cards.ts';
import type { Effect } from '../content/schemas/effects.ts';
import type { Modifiers } from '../content/schemas/passives.ts';
import type { Fighter } from '../state/drafts.ts';
import { type Battle, draftBattle, draftRun } from '../state/drafts.ts';
import { PLAYER } from '../state/events.ts';
import type { Card } from '../state/primitives.ts';
import { cardText } from '../text/entries.ts';
import { FIRST_WAY } from './chances.ts';
import { liveValue } from './live-value.ts';
import { runUntil } from './rehearsal.ts';

/** Each effect's number, worked out once the card is paid for and the effects before it have run. */
function valuesInPlay(
  board: BattleContext,
  card: Card,
  target: number | undefined,
  measure: typeof liveValue,
): Map<Effect, number> {
  const def = cardDef(board.content, card);
  const battle = draftBattle(board.battle);
  battle.draw = battle.draw.toSorted((a, b) => a.uid - b.uid);
  Object.assign(battle, { phase: 'PLAYER_TURN', queue: [], choice: null, inPlay: null } satisfies Partial<Battle>);
  const fight = openBattleDraft({ ...board, run: draftRun(board.run), events: [] }, battle, FIRST_WAY);
  const cause = payFor(fight, card, def, target);
  battle.hand = battle.hand.filter(({ uid }) => uid !== card.uid);
  const values = new Map<Effect, number>();
  const follow = (effects: readonly Effect[], isReached: boolean): void => {
    const waiting = effects.slice();
    for (const group of groupsOf(effects)) {
      const happens = isReached && holds(fight, cause, group.if);
      for (const [index, effect] of waiting.splice(0, group.effects.length).entries()) {
        const findsFoes = 'target' in effect && effect.target.includes('Foe');
        values.set(effect, measure(fight, findsFoes ? { ...cause, target: null } : cause, effect));
        if (effect.type === 'IF') {
          const isMet = holds(fight, cause, effect.if);
          // The branch that is not taken goes first, so that it sees the battle as the other finds it.
          follow((isMet ? effect.else : effect.effects) ?? [], false);
          follow((isMet ? effect.effects : effect.else) ?? [], happens);
        } else if (effect.type === 'ONE_OF') for (const option of effect.options) follow(option, false);
        else if (happens && effect !== def.effects.at(-1) && !isOver(battle.phase)) {
          enqueue(fight, group.effects.slice(index, index + 1), cause);
          runUntil(fight);
        }
      }
    }
  };
  follow(def.effects, true);
  return values;
}

const textsOf = memoizePair((_: Content, _def: CardDef) => createCache<string>(20));

/** A card's text with the numbers that it would really come to. */
export function liveCardText(board: BattleContext, card: Card, target: number | undefined): string {
  const { content } = board;
  const def = cardDef(content, card);
  const values = valuesInPlay(board, card, target, liveValue);
  const word = (): string => cardText(content, def, (effect) => values.get(effect) ?? 0);
  // The branches of an IF are followed in either order, so the numbers alone would not say whose they are.
  const numbers = allEffectsIn(def.effects).map((effect) => values.get(effect));
  return textsOf(content, def)(numbers.join(), word);
}

function passivesOf(
  board: BattleContext,
  holder: Fighter | undefined,
): { name: string; modifiers: Modifiers; stacks: number; copies?: number | undefined }[] {
  if (!holder) return [];
  return [
    ...holder.statuses.map(({ id, ...held }) => ({ ...lookUp(board.content.statuses, id), ...held })),
    ...(holder.uid === PLAYER ? board.run.relics : []).map((id) => ({
      ...lookUp(board.content.relics, id),
      stacks: 1,
    })),
  ];
}

/** Each copy of a status multiplies again. */
const factorTerm = (name: string, factor: number | undefined, copies = 1): string =>
  factor === undefined ? '' : `x${Number((factor ** copies).toFixed(2))} ${name}`;

/** How a card's first hit adds up, as in "12 +1 Strength x1.5 Vulnerable". Empty when nothing changes it. */
export function damageBreakdown(board: BattleContext, card: Card, target: number): string {
  const cause = cardCause(card, target);
  const damage = cardDef(board.content, card).effects.find((effect) => effect.type === 'DAMAGE');
  if (!damage) return '';
  const own = passivesOf(board, board.battle.player);
  const bonuses = damageBonusesFor(board, cause.origin);
  const terms = [
    ...own.map(({ name, modifiers, stacks }) => {
      const bonus = bonuses.reduce((total, key) => total + (modifiers[key] ?? 0) * stacks, 0);
      return bonus === 0 ? '' : `${bonus > 0 ? '+' : ''}${bonus} ${name}`;
    }),
    ...own.map(({ name, modifiers, copies }) => factorTerm(name, modifiers.damageDealt, copies)),
    ...passivesOf(board, findFighter(board, target)).map(({ name, modifiers, copies }) =>
      factorTerm(name, modifiers.damageTaken, copies),
    ),
  ].filter(Boolean);
  if (terms.length === 0) return '';
  const bases = valuesInPlay(board, card, target, (at, paid, effect) =>
    effect === damage ? amountOf(at, paid, damage.value) : 0,
  );
  return [bases.get(damage), ...terms].join(' ');
}
