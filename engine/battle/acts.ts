// An opening takes an act: it holds the cards that are still to be played, and cannot be met while it does.
import { lookUp } from '../content/content.ts';
import type { CardType, TellId } from '../content/schemas/primitives.ts';
import type { Act, Opening } from '../content/schemas/reactions.ts';
import type { Tuning } from '../content/schemas/world.ts';
import type { Tells } from '../memory/tells.ts';
import { hasFlag } from '../run/modifiers.ts';
import type { LiveOpening } from '../state/fighters.ts';
import type { BattleDraft } from './context.ts';

const ANY_CARD: Act = { cards: 1 };

/** What an opening of this type asks to be played, if the rules ask for anything. */
export function actFor({ openings }: Tuning, tells: Tells, type: Opening['type'], tell: TellId): Act | undefined {
  if (!openings?.takesAnAct) return undefined;
  return (type === 'change' && lookUp(tells, tell).instead) || ANY_CARD;
}

/** Whether a lock stands in the way of an act. Block mostly comes from skills. */
export function isLocked(fight: BattleDraft, { cardType, gaveBlock }: Omit<Act, 'cards'>): boolean {
  if (!fight.run.rules.tuning.openings?.takesAnAct) return false;
  const lock = cardType === 'ATTACK' ? 'locksAttacks' : (cardType === 'SKILL' || gaveBlock) && 'locksSkills';
  return lock ? hasFlag(fight, fight.battle.player, lock) : false;
}

/** The same in this fight, where any card will do in place of those that are locked. */
export function actOf(fight: BattleDraft, type: Opening['type'], tell: TellId): Pick<LiveOpening, 'toPlay'> {
  const act = actFor(fight.run.rules.tuning, fight.tells, type, tell);
  return act ? { toPlay: isLocked(fight, act) ? ANY_CARD : act } : {};
}

/** What is left of an act once a card has been played. The card counts as the type that the enemies took it for. */
export function actAfter(act: Act, type: CardType, gaveBlock: boolean): Act | undefined {
  if ((act.cardType ?? type) !== type || (act.gaveBlock && !gaveBlock)) return act;
  return act.cards > 1 ? { ...act, cards: act.cards - 1 } : undefined;
}
