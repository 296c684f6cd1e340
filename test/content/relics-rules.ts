import { recordsIn } from '../../engine/content/walk.ts';
import { shipped } from '../support/game.ts';

/** Modifiers that say what may be played, kept or drafted, and not how big a number is. Every flag is one too. */
const RULE_MODIFIERS = `cardCost attackCost skillCost powerCost droidSlots cardChoices rareCards knownHabits
  openingDamage tellsLookedFor echoes recorded`.split(/\s+/);
/** Effects that hand the player a choice, or alter a card or what the enemies make of it. */
const RULE_EFFECTS = [
  'REPLAY',
  'DISGUISE',
  'CHOOSE',
  'LOOK',
  'COST',
  'GROW',
  'ONE_OF',
  'DARE',
  'METER',
  'OPEN',
  'WRONG_FOOT',
];
const DECK_CHANGES = ['CARD', 'UPGRADE', 'REMOVE', 'DUPLICATE'];

/**
 * Whether a relic changes a rule, or how one plays or drafts. One that only gives damage, defence, energy, cards,
 * HP or gold, under whatever condition, does not. A status that it grants counts as part of it.
 */
export function changesARule({ modifiers, triggers, between = [], thresholds }, seen = []) {
  const effects = [...recordsIn(triggers)].map(([record]) => record);
  const granted = effects
    .filter(({ type, status, target }) => type === 'STATUS' && target === 'self' && !seen.includes(status))
    .map(({ status }) => status);
  return (
    thresholds !== undefined ||
    Object.entries(modifiers).some(([key, value]) => value === true || RULE_MODIFIERS.includes(key)) ||
    effects.some(({ type, outOf }) => RULE_EFFECTS.includes(type) || outOf) ||
    between.some(
      ({ on, changes }) => on === 'cardsSkipped' || changes.some(({ type }) => DECK_CHANGES.includes(type)),
    ) ||
    granted.some((id) => changesARule(shipped.statuses.get(id), [...seen, ...granted]))
  );
}
