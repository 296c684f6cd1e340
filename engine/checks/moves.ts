import type { Content } from '../content/content.ts';
import { allEffectsIn } from '../content/effect-groups.ts';
import type { Effect } from '../content/schemas/effects.ts';
import type { BehaviourOf, EnemyDef } from '../content/schemas/enemies.ts';
import type { Reaction } from '../content/schemas/reactions.ts';
import type { Path } from '../content/walk.ts';
import type { Flaws } from './flaw.ts';
import { quote } from './suggest.ts';

function* checkFork(effect: Effect, path: Path): Flaws {
  if (effect.type !== 'IF' && effect.type !== 'ONE_OF') return;
  if (!allEffectsIn([effect]).some(({ type }) => type === 'DAMAGE' || type === 'MIMIC')) return;
  const message = "An enemy's DAMAGE cannot be inside another effect, since its intent is a promise.";
  yield { path, message, suggestion: 'Put it first in the move, or use a reaction.' };
}

/** An intent shows one attack, so a move may hold no damage but that. */
function* checkMove(effects: readonly Effect[], base: Path): Flaws {
  for (const [index, effect] of effects.entries()) {
    const path = [...base, index];
    yield* checkFork(effect, path);
    if (effect.type !== 'DAMAGE') continue;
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

export function* checkAnswer(
  { extra = [], atOnce = [], opening }: Pick<Reaction, 'extra' | 'atOnce' | 'opening'>,
  base: Path,
): Flaws {
  const damage = extra.findIndex(({ type }) => type === 'DAMAGE');
  if (damage >= 0) {
    const message = 'An extra cannot deal DAMAGE, since the intent would not show it.';
    yield { path: [...base, 'extra', damage], message, suggestion: 'Use "multiplier" or "move".' };
  }
  for (const [index, effect] of extra.entries()) yield* checkFork(effect, [...base, 'extra', index]);
  if (allEffectsIn(atOnce).some(({ type }) => type === 'DAMAGE' || type === 'MIMIC')) {
    const message = 'Nothing can hit the player at once, since no intent would have shown it.';
    yield { path: [...base, 'atOnce'], message, suggestion: 'Use "multiplier" or "move".' };
  }
  if (opening?.value !== undefined && opening.type !== 'damage') {
    const message = 'Only a "damage" opening has a value.';
    yield { path: [...base, 'opening', 'value'], message, suggestion: 'Remove this field.' };
  }
}

function* checkReactions({ tells }: Content, reactions: readonly Reaction[], base: Path): Flaws {
  for (const [index, reaction] of reactions.entries()) {
    const { cardType, tell } = reaction;
    yield* checkAnswer(reaction, [...base, index]);
    const counters = tells.get(tell)?.counters;
    if (cardType && counters && (counters.length < 2 || !counters.some(({ where }) => where?.cardType === cardType))) {
      const message =
        'Only a tell that counts each type of card apart, such as "predictable", is about a type of card.';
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

/** The last phase whose HP has been reached is the one in force, so they must run from high HP to low. */
function* checkPhases({ phases }: BehaviourOf<'boss'>): Flaws {
  for (const [index, { hpAtMost }] of phases.entries()) {
    const eclipsing = phases.slice(index + 1).find((later) => later.hpAtMost >= (index === 0 ? 1 : hpAtMost));
    if (!eclipsing && (index === 0 || hpAtMost > 0)) continue;
    yield {
      path: ['ai', 'phases', index, 'hpAtMost'],
      message: `This phase can never begin: ${eclipsing ? `${quote(eclipsing.name)} always comes first` : 'the boss would be dead'}.`,
      suggestion: 'List the phases from the most HP to the least, each above 0.',
    };
  }
}

function* checkStages({ stages }: BehaviourOf<'staged'>): Flaws {
  const index = stages.findIndex(({ until }) => !until?.hpAtMost && !until?.alone && !until?.turns);
  const next = index >= 0 && stages[index + 1];
  if (!next) return;
  const message = `This stage never ends, so ${quote(next.name)} can never begin.`;
  yield { path: ['ai', 'stages', index], message, suggestion: 'Give it an "until".' };
}

export function* checkBehaviour(content: Content, enemy: EnemyDef): Flaws {
  const { ai, moves } = enemy;
  yield* checkUnique(moves, ['moves']);
  yield* checkUnique(enemy.statuses, ['statuses']);
  for (const [index, move] of moves.entries()) yield* checkMove(move.effects, ['moves', index, 'effects']);
  yield* checkReactions(content, enemy.reactions, ['reactions']);
  if (ai.type === 'armourScaling' && !content.statuses.has('strength')) {
    yield {
      path: ['ai'],
      message: 'This behaviour needs the status "strength".',
      suggestion: 'Add it to statuses.json.',
    };
  }
  if (ai.type === 'boss') yield* checkPhases(ai);
  if (ai.type !== 'staged') return;
  yield* checkStages(ai);
  yield* checkUnique(ai.stages, ['ai', 'stages']);
  for (const [index, { reactions }] of ai.stages.entries()) {
    yield* checkReactions(content, reactions, ['ai', 'stages', index, 'reactions']);
  }
}
