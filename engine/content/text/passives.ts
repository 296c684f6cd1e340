import type { Modifiers, Passive, Trigger, TriggerEvent } from '../schemas/passives.ts';
import { conditionText } from './amounts.ts';
import { effectsText } from './effects.ts';
import { fillTemplate } from './template.ts';
import { capitalise, sentences, signed, uncapitalise, type Voice } from './voice.ts';

function moment({ holder }: Voice, on: TriggerEvent, card: string): string {
  const isPlayer = holder === 'player';
  const your = isPlayer ? 'your' : 'its';
  const does = (verb: string, rest: string): string => `when ${isPlayer ? `you ${verb}` : `it ${verb}s`} ${rest}`;
  const moments: Record<TriggerEvent, string> = {
    battleStart: 'at the start of battle',
    battleWon: 'after a battle',
    turnStart: `as ${your} turn starts`,
    turnEnd: `as ${your} turn ends`,
    attacked: 'when attacked',
    hitLanded: `when ${your} attack draws blood`,
    hpLost: does('lose', 'HP'),
    blockGained: does('gain', 'Block'),
    debuffApplied: does('inflict', 'a debuff'),
    debuffReceived: 'when debuffed',
    died: 'on death',
    enemyDied: isPlayer ? 'when an enemy dies' : 'when an ally dies',
    cardPlayed: `when you play ${card}`,
    cardDiscarded: `when you discard ${card}`,
    cardExhausted: `when you exhaust ${card}`,
    shuffled: 'when you reshuffle',
    potionUsed: 'when you use a potion',
    droidDeployed: 'when you deploy a droid',
    droidFired: 'when a droid fires',
    droidDied: 'when a droid dies',
    tellNoticed: 'when an enemy reacts to a tell',
  };
  return moments[on];
}

function ordinal(count: number): string {
  const suffix = count % 100 >= 11 && count % 100 <= 13 ? 'th' : (['th', 'st', 'nd', 'rd'][count % 10] ?? 'th');
  return `${count}${suffix}`;
}

function triggerText(voice: Voice, trigger: Trigger): string {
  const noun = trigger.tag ?? trigger.cardType?.toLowerCase() ?? 'card';
  const parts = [
    trigger.once && `once a ${trigger.once}`,
    trigger.every && `every ${ordinal(trigger.every)} time`,
    moment(voice, trigger.on, `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`),
    trigger.if && `if ${conditionText(voice, trigger.if)}`,
  ];
  const head = parts.filter(Boolean).join(', ').replace('time, when', 'time');
  return `${capitalise(head)}: ${uncapitalise(effectsText(voice, trigger.effects))}`;
}

function modifierTexts(modifiers: Modifiers, stacks: number): string[] {
  const bonus = (words: (amount: string) => string) => (value: number) => words(signed(value * stacks));
  const factor = (what: string) => (value: number) =>
    value === 0 ? `No ${what}.` : `${signed(Math.round((value - 1) * 100))}% ${what}.`;
  const words: Record<keyof Modifiers, (value: number) => string> = {
    damageBonus: bonus((amount) => `Each hit deals ${amount} damage.`),
    bladeBonus: bonus((amount) => `Blades deal ${amount} damage.`),
    feintBonus: bonus((amount) => `Skills deal ${amount} damage.`),
    blockBonus: bonus((amount) => `Blocking gives ${amount} Block.`),
    droidBonus: bonus((amount) => `Droids deal ${amount} damage.`),
    droidRange: bonus((amount) => `Droids have ${amount} range.`),
    energy: bonus((amount) => `${amount} energy each turn.`),
    draw: bonus((amount) => `${amount} to cards drawn each turn.`),
    potionSlots: bonus((amount) => `${amount} to potion slots.`),
    cardChoices: bonus((amount) => `${amount} to cards offered after a fight.`),
    damageDealt: factor('damage dealt'),
    damageTaken: factor('damage taken'),
    blockGained: factor('Block gained'),
    healing: factor('healing in battle'),
    shopPrices: factor('shop prices'),
    restHealing: factor('healing from rests'),
    goldFound: factor('gold from fights and chests'),
    keepsBlock: () => 'Block does not lapse.',
    hidden: () => 'Cannot be targeted or hit.',
    blind: () => 'Chooses its next move as if it remembered nothing of you.',
  };
  return Object.entries(modifiers).map(([key, value]) => words[key as keyof Modifiers](Number(value)));
}

/** The rule of a status or a relic. */
export function passiveText(outer: Voice, passive: Passive & { readonly text?: string | undefined }): string {
  const voice = { ...outer, isPassive: true };
  if (passive.text) return fillTemplate(voice, passive, passive.text);
  const triggers = passive.triggers.map((trigger) => triggerText(voice, trigger));
  return sentences([...modifierTexts(passive.modifiers, voice.stacks ?? 1), ...triggers]);
}
