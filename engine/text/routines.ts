import { findMove, intend } from '../ai/intent.ts';
import { builtInReasons } from '../ai/watching.ts';
import { actFor } from '../battle/acts.ts';
import { damageToMeet, openingTypeOf } from '../battle/openings.ts';
import type { Content } from '../content/content.ts';
import type { Effect } from '../content/schemas/effects.ts';
import type { EnemyDef, Stage } from '../content/schemas/enemies.ts';
import type { Reaction } from '../content/schemas/reactions.ts';
import type { Reason } from '../state/fighters.ts';
import { consequenceText, openingRule, patternText, reactionText } from './enemies.ts';
import { moveText } from './entries.ts';
import { plural, sentences, uncapitalise } from './voice.ts';

/** How an enemy picks its moves, in one stage of its fight. */
export interface Routine {
  /** Absent for an enemy with only one way of fighting. */
  readonly stage?: string;
  readonly text: string;
}

const percent = (share: number): string => `${Math.round(100 * share)}%`;

function endingText({ until }: Stage): string {
  const endings = [
    until?.hpAtMost !== undefined && `at ${percent(until.hpAtMost)} HP`,
    until?.alone && 'once it is alone',
    until?.turns !== undefined && `after ${plural(until.turns, 'turn')}`,
  ].filter(Boolean);
  return endings.length > 0 ? `Ends ${endings.join(', or ')}.` : '';
}

/** What an enemy does while it notices no tell, stage by stage. */
export function routinesOf(content: Content, enemy: EnemyDef): Routine[] {
  const { ai, moves } = enemy;
  const nameOf = (id: string): string => findMove(moves, id).name;
  const inOrder = (cycle: readonly string[]): string =>
    `${new Set(cycle).size > 1 ? `In turn: ${cycle.map(nameOf).join(', ')}` : `Always ${nameOf(cycle[0] ?? '')}`}.`;
  const byChance = (weights: readonly { move: string; weight: number }[]): string => {
    const total = weights.reduce((sum, { weight }) => sum + weight, 0);
    return `By chance: ${weights.map(({ move, weight }) => `${nameOf(move)} ${percent(weight / total)}`).join(', ')}.`;
  };
  const entering = (effects: readonly Effect[]): string | false =>
    effects.length > 0 && `As it begins: ${uncapitalise(moveText(content, effects))}`;
  const opener = 'opening' in ai && ai.opening && `Opens with ${nameOf(ai.opening)}.`;
  const limit = (most: number): string =>
    `It avoids using a move ${most === 1 ? 'twice' : `${most + 1} times`} running.`;

  switch (ai.type) {
    case 'cycle':
      return [{ text: sentences([opener, inOrder(ai.cycle)]) }];
    case 'weighted':
      return [{ text: sentences([opener, byChance(ai.weights), limit(ai.maxRepeats)]) }];
    case 'armourScaling':
    case 'enrage':
      return [{ text: patternText(enemy) }];
    case 'boss':
      return [
        ...ai.phases.map(({ name, hpAtMost, onEnter, weights }) => ({
          stage: name,
          text: sentences([hpAtMost < 1 && `From ${percent(hpAtMost)} HP.`, entering(onEnter), byChance(weights)]),
        })),
        {
          text: sentences([
            'Attacks grow likelier as the fight goes on, and as either of you weakens.',
            ai.debuffCooldown > 0 && `It waits ${plural(ai.debuffCooldown, 'turn')} between debuffs.`,
            limit(ai.maxRepeats),
          ]),
        },
      ];
    case 'staged':
      return ai.stages.map((stage, index) => ({
        stage: stage.name,
        text: sentences([
          entering(stage.onEnter),
          inOrder(stage.cycle),
          index < ai.stages.length - 1 && endingText(stage),
        ]),
      }));
  }
}

export type Answer = Pick<Reason, 'tell' | 'note'> & Routine;

/** The opening of a reaction that is part of a behaviour, and so names none. */
function builtInOpening(content: Content, { ai, moves, hp }: EnemyDef, reason: Reason): string {
  const { openings } = content.tuning;
  if (!openings) return '';
  const favoured =
    ai.type === 'boss' && ai.tellWeights.find(({ tell, note }) => tell === reason.tell && note === reason.note);
  const fixed = ai.type === 'enrage' ? 'block' : 'damage';
  const type = favoured ? openingTypeOf(content.tells, intend(findMove(moves, favoured.move)), reason, true) : fixed;
  const toPlay = actFor(content.tuning, content.tells, type, reason.tell);
  return `Wrong-footed if ${openingRule({ type, toPlay }, false, damageToMeet(openings, undefined, hp))}.`;
}

/** All that an enemy does about tells, with its numbers. A reaction that belongs to one stage names it. */
export function answersOf(content: Content, enemy: EnemyDef): Answer[] {
  const { ai } = enemy;
  const answer = (reaction: Reaction): Answer => ({
    tell: reaction.tell,
    note: reaction.note,
    text: sentences([
      reactionText(content, enemy, reaction, { maxHp: enemy.hp }),
      content.tuning.openings && !reaction.opening && 'Its opening depends on the move.',
    ]),
  });
  const stages = ai.type === 'staged' ? ai.stages : [];
  return [
    ...builtInReasons(ai).map((reason) => ({
      tell: reason.tell,
      note: reason.note,
      text: sentences([
        consequenceText(content, enemy, reason.tell, reason.note),
        builtInOpening(content, enemy, reason),
      ]),
    })),
    ...stages.flatMap(({ name, reactions }) => reactions.map((reaction) => ({ ...answer(reaction), stage: name }))),
    ...enemy.reactions.map(answer),
  ];
}
