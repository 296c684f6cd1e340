import type { StatusDef } from '../../content/schemas/items.ts';
import type { Modifiers, Passive, Trigger, TriggerEvent } from '../../content/schemas/passives.ts';
import { effectsWorth } from './effects.ts';
import { chanceOf, droidsStanding } from './guesses.ts';
import { type Outlook, rateOf, type Side } from './outlook.ts';

/** From when it is gained to the end of the fight. */
export function statusWorth(outlook: Outlook, status: StatusDef, stacks: number, holder: Side, depth = 0): number {
  if (stacks === 0) return 0;
  if (stacks < 0 && !status.signed) return -statusWorth(outlook, status, -stacks, holder, depth) / 2;
  if (status.fades === 'never') return passiveWorth(outlook, status, stacks, holder, outlook.turns, depth);
  const turns = Math.min(status.fadesWhole ? 1 : Math.abs(stacks), outlook.turns);
  return passiveWorth(outlook, status, stacks - (Math.sign(stacks) * Math.max(0, turns - 1)) / 2, holder, turns, depth);
}

export function passiveWorth(
  outlook: Outlook,
  passive: Passive,
  stacks: number,
  holder: Side,
  turns: number,
  depth = 0,
): number {
  const modifiersWorth = holder === 'player' ? playerModifiersWorth : enemyModifiersWorth;
  let total = modifiersWorth(outlook, passive.modifiers, stacks) * turns;
  for (const trigger of passive.triggers) {
    const source = { side: holder, stacks, amount: trigger.on === 'debuffApplied' ? 2 : 6, depth };
    const times = firings(outlook, trigger, holder, turns) * chanceOf(outlook, source, trigger.if);
    const isSpent = trigger.effects.some((effect) => effect.type === 'CLEANSE' && effect.status === passive.id);
    const limit = isSpent || trigger.once === 'battle' ? 1 : trigger.once === 'turn' ? turns : Infinity;
    const capped = limit === Infinity || limit === 0 ? times : limit * Math.tanh(times / limit);
    // What a trigger gives comes, on average, halfway through the time that is left.
    const later = trigger.on === 'battleStart' ? outlook : { ...outlook, turns: outlook.turns * 0.6 };
    total += capped * effectsWorth(later, source, trigger.effects);
  }
  return total;
}

function playerModifiersWorth(outlook: Outlook, modifiers: Modifiers, stacks: number): number {
  const { prices } = outlook;
  const { damageBonus = 0, bladeBonus = 0, feintBonus = 0, blockBonus = 0, droidBonus = 0, droidRange = 0 } = modifiers;
  const { energy = 0, draw = 0, damageDealt = 1, damageTaken = 1, blockGained = 1, healing = 1 } = modifiers;
  const bonusDamage =
    damageBonus * rateOf(outlook, 'hits') +
    bladeBonus * rateOf(outlook, 'bladeHits') +
    feintBonus * rateOf(outlook, 'feintHits') +
    (droidBonus || droidRange ? (droidBonus + droidRange / 3) * shotsPerTurn(outlook) : 0);
  const damage = stacks * bonusDamage + (damageDealt - 1) * rateOf(outlook, 'damage');
  const blockShare = blockGained - 1 + (modifiers.keepsBlock ? 0.45 : 0);
  const block = stacks * blockBonus * rateOf(outlook, 'blocks') + blockShare * rateOf(outlook, 'block');
  const hurt = ((modifiers.hidden ? 0 : damageTaken) - 1) * outlook.threat * outlook.foes;
  const tempo = stacks * (energy * prices.energy + draw * prices.draw);
  return damage * prices.damage + block * prices.block - hurt * prices.hurt + tempo + (healing - 1) * 0.3;
}

function enemyModifiersWorth(outlook: Outlook, modifiers: Modifiers, stacks: number): number {
  const { prices, threat, foes } = outlook;
  const { damageBonus = 0, blockBonus = 0, damageDealt = 1, damageTaken = 1, blockGained = 1 } = modifiers;
  const hurt = stacks * damageBonus + (damageDealt - 1) * threat;
  const exposure = (((modifiers.hidden ? 0.5 : damageTaken) - 1) * rateOf(outlook, 'damage')) / Math.sqrt(foes);
  const block = 0.3 * stacks * blockBonus + 2 * (blockGained - 1);
  return (exposure - block) * prices.damage - hurt * prices.hurt + (modifiers.blind ? prices.secrecy : 0);
}

const shotsPerTurn = (outlook: Outlook): number => (droidsStanding(outlook) * (rateOf(outlook, 'cards') + 1)) / 2;

function firings(outlook: Outlook, { on, cardType, tag, every = 1 }: Trigger, holder: Side, turns: number): number {
  if (on === 'battleStart' || on === 'battleWon') return 1;
  const kind = tag ? (`tag ${tag}` as const) : cardType;
  const share = kind ? rateOf(outlook, kind) / Math.max(1, rateOf(outlook, 'cards')) : 1;
  return (timesPerTurn(outlook, on, holder === 'player') * share * turns) / every;
}

function timesPerTurn(outlook: Outlook, on: Exclude<TriggerEvent, `battle${string}`>, onPlayer: boolean): number {
  const { foes } = outlook;
  switch (on) {
    case 'turnStart':
    case 'turnEnd':
      return 1;
    case 'attacked':
      return onPlayer ? 0.9 * foes : rateOf(outlook, 'hits') / foes;
    case 'hitLanded':
      return onPlayer ? 0.85 * rateOf(outlook, 'hits') : 0.4;
    case 'hpLost':
      return onPlayer ? 0.5 + rateOf(outlook, 'selfHarm') : (rateOf(outlook, 'hits') + shotsPerTurn(outlook)) / foes;
    case 'blockGained':
      return onPlayer ? rateOf(outlook, 'blocks') : 0.3;
    case 'debuffApplied':
      return onPlayer ? rateOf(outlook, 'debuffs') : 0.3;
    case 'debuffReceived':
      return onPlayer ? 0.3 : rateOf(outlook, 'debuffs') / foes;
    case 'died':
      return onPlayer ? 0 : 0.1;
    case 'enemyDied':
      return (foes - 1) / 3;
    case 'cardPlayed':
      return rateOf(outlook, 'cards');
    case 'cardDiscarded':
      return rateOf(outlook, 'discards');
    case 'cardExhausted':
      return rateOf(outlook, 'exhausts');
    case 'shuffled':
      return 0.25;
    case 'potionUsed':
      return 0.07;
    case 'droidDeployed':
      return rateOf(outlook, 'deploys');
    case 'droidFired':
      return shotsPerTurn(outlook);
    case 'droidDied':
      return 0.05 * droidsStanding(outlook) + rateOf(outlook, 'scraps');
    case 'tellNoticed':
      return 0.3;
    case 'cardDrawn':
    case 'wrongFooted':
      return 0.15;
  }
}
