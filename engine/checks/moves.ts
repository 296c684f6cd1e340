import type { Content } from '../content/content.ts';
import type { Effect } from '../content/schemas/effects.ts';
import type { EnemyDef, Reaction } from '../content/schemas/enemies.ts';
import type { Flaws, Path } from './flaw.ts';
import { quote } from './suggest.ts';

/** An intent shows one attack, so a move may hold no damage but that. */
function* checkMove(effects: readonly Effect[], base: Path): Flaws {
  for (const [index, effect] of effects.entries()) {
    if (effect.type !== 'DAMAGE') continue;
    const path = [...base, index];
    if (index > 0) {
      const message = 'DAMAGE comes first in a move, and only once, so that the intent shows it.';
      yield { path, message, suggestion: 'Put it first, and use "hits" to strike more than once.' };
    }
    if (effect.target !== 'target') {
      const message = "An enemy's DAMAGE is always aimed at the player.";
      yield { path: [...path, 'target'], message, suggestion: 'Remove this field, or use LOSE_HP.' };
    }
    if (effect.if) {
      const message = "An enemy's DAMAGE cannot have a condition, since its intent is a promise.";
      yield { path: [...path, 'if'], message, suggestion: 'Remove this field, or use a reaction.' };
    }
  }
}

function* checkReactions(reactions: readonly Reaction[], base: Path): Flaws {
  for (const [index, { extra = [], cardType, tell }] of reactions.entries()) {
    const damage = extra.findIndex(({ type }) => type === 'DAMAGE');
    if (damage >= 0) {
      const message = 'An extra cannot deal DAMAGE, since the intent would not show it.';
      yield { path: [...base, index, 'extra', damage], message, suggestion: 'Use "multiplier" or "move".' };
    }
    if (cardType && tell !== 'predictable') {
      const message = 'Only the tell "predictable" is about a type of card.';
      yield { path: [...base, index, 'cardType'], message, suggestion: 'Remove this field.' };
    }
  }
}

function* checkUnique(items: readonly { readonly id: string }[], base: Path): Flaws {
  for (const [index, { id }] of items.entries()) {
    if (items.findIndex((other) => other.id === id) === index) continue;
    yield {
      path: [...base, index, 'id'],
      message: `${quote(id)} is listed twice.`,
      suggestion: 'Rename or remove one.',
    };
  }
}

export function* checkBehaviour({ statuses }: Content, enemy: EnemyDef): Flaws {
  const { ai, moves } = enemy;
  yield* checkUnique(moves, ['moves']);
  yield* checkUnique(enemy.statuses, ['statuses']);
  for (const [index, move] of moves.entries()) yield* checkMove(move.effects, ['moves', index, 'effects']);
  yield* checkReactions(enemy.reactions, ['reactions']);
  if (ai.type === 'armourScaling' && !statuses.has('strength')) {
    yield {
      path: ['ai'],
      message: 'This behaviour needs the status "strength".',
      suggestion: 'Add it to statuses.json.',
    };
  }
  if (ai.type !== 'staged') return;
  yield* checkUnique(ai.stages, ['ai', 'stages']);
  for (const [index, { reactions }] of ai.stages.entries()) {
    yield* checkReactions(reactions, ['ai', 'stages', index, 'reactions']);
  }
}
