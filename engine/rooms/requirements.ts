import { lookUp } from '../content/content.ts';
import type { Choice, Requirement } from '../content/schemas/events.ts';
import type { RunContext } from '../run/context.ts';
import { fileOf, totalMarks } from '../run/file.ts';
import { gossipOf } from '../run/gossip.ts';
import { isOfStyle } from '../run/loot.ts';
import { reputationOf } from '../run/reputation.ts';
import { futileReason } from './futility.ts';
import { hasDone } from './threads.ts';

/** Why the player falls short of a requirement, or null if they meet it. */
export function unmetReason(context: RunContext, requirement: Requirement | undefined): string | null {
  const { content, run } = context;
  const { character, hpPercentAtMost, gold, goldAtMost, cards, marks, known, knownFor, reputation, gossip } =
    requirement ?? {};
  if (requirement?.deed && !hasDone(run, requirement.deed)) return 'Needs a deed of an earlier run.';
  if (character && run.character !== character)
    return `Only for ${lookUp(content.characters, character).name.replace(/^The /, 'the ')}.`;
  if (hpPercentAtMost !== undefined && 100 * run.hp > hpPercentAtMost * run.maxHp)
    return `Needs ${hpPercentAtMost}% HP or less.`;
  if (gold !== undefined && run.gold < gold) return `Needs ${gold} gold.`;
  if (goldAtMost !== undefined && run.gold > goldAtMost) return `Needs a purse of ${goldAtMost} gold or less.`;
  if (marks !== undefined && totalMarks(run) < marks)
    return `Needs ${marks === 1 ? 'a mark' : `${marks} marks`} in your File.`;
  const habits = fileOf(run).known;
  if (known !== undefined && habits.length < known)
    return `Needs ${known === 1 ? 'a Known tell' : `${known} Known tells`}.`;
  if (knownFor && !habits.includes(knownFor))
    return `Needs you to be Known for ${lookUp(content.tells, knownFor).name}.`;
  if (reputation === true && !reputationOf(content, run)) return 'Needs a reputation.';
  if (typeof reputation === 'string' && reputationOf(content, run)?.id !== reputation)
    return `Only for ${lookUp(content.reputations, reputation).name.replace(/^The /, 'the ')}.`;
  if (gossip && !gossipOf(run)) return 'Nobody is talking about you.';
  if (!cards) return null;
  const { type, style, tag, atLeast } = cards;
  const held = run.deck
    .map(({ id }) => lookUp(content.cards, id))
    .filter(
      (card) =>
        (!type || card.type === type) &&
        (!style || isOfStyle(context, card, style)) &&
        (!tag || card.tags.includes(tag)),
    );
  if (held.length >= atLeast) return null;
  const words = [style, tag, type?.toLowerCase(), atLeast === 1 ? 'card' : 'cards'];
  return `Needs ${atLeast} ${words.filter(Boolean).join(' ')}; you have ${held.length}.`;
}

/** A cost in HP must leave the player alive. Only an outcome can kill. */
function unaffordableReason(context: RunContext, choice: Choice): string | null {
  const { cost, requires } = choice;
  const { hp, maxHp } = context.run;
  if (cost?.hp && hp <= cost.hp) return `Needs more than ${cost.hp} HP.`;
  if (cost?.maxHp && maxHp <= cost.maxHp) return `Needs more than ${cost.maxHp} max HP.`;
  return unmetReason(context, { gold: cost?.gold }) ?? unmetReason(context, requires);
}

/** Why each of an event's choices is disabled, or null for one that is not. One is always left to take. */
export function disabledReasons(context: RunContext, choices: readonly Choice[]): (string | null)[] {
  const reasons = choices.map((choice) => unaffordableReason(context, choice));
  const stricter = choices.map((choice, index) => reasons[index] ?? futileReason(context, choice));
  return stricter.includes(null) ? stricter : reasons;
}
