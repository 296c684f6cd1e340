import { FREE } from '../battle/card-changes.ts';
import { MAX_WATCHED_TELLS } from '../battle/watching.ts';
import type { StatusDef } from '../content/schemas/items.ts';
import type { Modifiers, Passive, Trigger, TriggerEvent } from '../content/schemas/passives.ts';
import { conditionText } from './amounts.ts';
import { effectsText } from './effects.ts';
import { fillTemplate } from './template.ts';
import {
  capitalise,
  ordinal,
  plural,
  sentences,
  signed,
  tagNouns,
  uncapitalise,
  type Voice,
  withArticle,
} from './voice.ts';

function moment({ holder, isRefit }: Voice, on: TriggerEvent, card: string): string {
  const isPlayer = holder === 'player';
  const your = isPlayer ? 'your' : 'its';
  const does = (verb: string, rest: string): string => `when ${isPlayer ? `you ${verb}` : `it ${verb}s`} ${rest}`;
  const moments: Record<TriggerEvent, string> = {
    battleStart: 'at the start of battle',
    battleWon: 'after a battle',
    turnStart: isPlayer ? 'at turn start' : 'as its turn starts',
    turnEnd: isPlayer ? 'at turn end' : 'as its turn ends',
    attacked: 'when attacked',
    hitStopped: does('stop', 'a hit'),
    hitLanded: `when ${your} attack draws blood`,
    hpLost: does('lose', 'HP'),
    blockGained: does('gain', 'Block'),
    debuffApplied: does('inflict', 'a debuff'),
    debuffReceived: 'when debuffed',
    died: 'on death',
    enemyDied: isPlayer ? 'when a foe dies' : 'when an ally dies',
    cardPlayed: `when you play ${card}`,
    lieTold: 'when you tell a lie',
    cardDrawn: `when you draw ${card.replace(/^an? /, 'an extra ')}`,
    cardDiscarded: `when you discard ${card}`,
    cardExhausted: `when you exhaust ${card}`,
    shuffled: 'when you reshuffle',
    potionUsed: 'when you use a potion',
    droidDeployed: 'when you deploy a droid',
    droidFired: isRefit ? 'when it fires' : 'when a droid fires',
    droidDied: isRefit ? 'when it dies' : 'when a droid dies',
    tellNoticed: isPlayer ? 'when a foe reacts to a tell' : 'when any enemy reacts to a tell',
    dared: 'when you dare a foe',
    wrongFooted: isPlayer ? 'when you wrong-foot a foe' : 'when any enemy is wrong-footed',
  };
  return moments[on];
}

const NAMES: Partial<Record<TriggerEvent, Pick<Voice, 'other' | 'triggerUnit' | 'triggerNoun'>>> = {
  attacked: { other: 'the attacker', triggerUnit: 'damage of the attack' },
  hitStopped: { other: 'the attacker', triggerUnit: 'damage stopped', triggerNoun: 'damage' },
  hitLanded: { other: 'the victim', triggerUnit: 'HP taken' },
  hpLost: { other: 'the culprit', triggerUnit: 'HP lost' },
  blockGained: { triggerUnit: 'Block gained' },
  debuffApplied: { other: 'the victim', triggerUnit: 'stack(s) applied' },
  debuffReceived: { other: 'the culprit', triggerUnit: 'stack(s) received' },
  cardPlayed: { other: 'its target', triggerUnit: 'energy paid', triggerNoun: 'energy' },
  potionUsed: { other: 'its target' },
  droidFired: { other: 'its target' },
};

function triggerText(voice: Voice, trigger: Trigger): string {
  const noun = trigger.tag ? tagNouns(voice.content, trigger.tag)[0] : (trigger.cardType?.toLowerCase() ?? 'card');
  const parts = [
    trigger.once && `once a ${trigger.once}`,
    trigger.every && `every ${ordinal(trigger.every)} time`,
    moment(voice, trigger.on, withArticle(noun)),
    trigger.if && `if ${conditionText({ ...voice, ...NAMES[trigger.on] }, trigger.if)}`,
  ];
  const head = parts.filter(Boolean).join(', ').replace('time, when', 'time');
  return `${capitalise(head)}${voice.isRefit ? ',' : ':'} ${uncapitalise(effectsText({ ...voice, ...NAMES[trigger.on] }, trigger.effects, true))}`;
}

const often = (times: number): string => ['once', 'twice'][times - 1] ?? `${times} times`;

function modifierTexts({ stacks = 1, isRefit }: Voice, modifiers: Modifiers): string[] {
  const bonus = (words: (amount: string) => string) => (value: number) => words(signed(value * stacks));
  const more = (verb: string, noun: string, rest: string) => (value: number) =>
    `${verb} ${plural(Math.abs(value * stacks), `${value * stacks < 0 ? 'fewer' : 'more'} ${noun}`)}${rest}.`;
  const costs = (cards: string) => (value: number) =>
    value * stacks <= FREE
      ? `${cards} are free.`
      : `${cards} cost ${Math.abs(value * stacks)} ${value < 0 ? 'less' : 'more'}.`;
  const factor = (what: string) => (value: number) =>
    value === 0 ? `No ${what}.` : `${signed(Math.round((value - 1) * 100))}% ${what}.`;
  const words: Record<keyof Modifiers, (value: number) => string> = {
    damageBonus: bonus((amount) => `Each hit deals ${amount} damage.`),
    bladeBonus: bonus((amount) => `Blades deal ${amount} damage.`),
    feintBonus: bonus((amount) => `Skills deal ${amount} damage.`),
    blockBonus: bonus((amount) => `Each block gives ${amount} Block.`),
    droidBonus: bonus((amount) => `${isRefit ? '' : 'Droids deal '}${amount} damage.`),
    droidRange: bonus((amount) => `${isRefit ? '' : 'Droids have '}${amount} range.`),
    distance: bonus((amount) => `${amount} distance from your droids.`),
    droidSlots: more('You can have', 'droid', ''),
    cardCost: costs('Cards'),
    attackCost: costs('Attacks'),
    skillCost: costs('Skills'),
    powerCost: costs('Powers'),
    energy: bonus((amount) => `${amount} energy each turn.`),
    draw: more('Draw', 'card', ' each turn'),
    potionSlots: more('Carry', 'potion', ''),
    cardChoices: more('Fights offer', 'card', ''),
    marks: more('Fights leave', 'mark', ' in your File'),
    damageDealt: factor('damage dealt'),
    damageTaken: factor('damage taken'),
    blockGained: factor('Block gained'),
    healing: factor('healing in battle'),
    shopPrices: factor('shop prices'),
    restHealing: factor('healing from rests'),
    goldFound: factor('gold from fights and chests'),
    rareCards: (value) => (value === 0 ? 'No rare cards turn up.' : `Rare cards turn up ${value} times as often.`),
    openingDamage: factor('damage needed to wrong-foot a foe'),
    knownHabits: more('You can be Known for', 'tell', ''),
    tellsLookedFor: (value) => `A fight looks for ${plural(MAX_WATCHED_TELLS + value, 'tell')} at most.`,
    echoes: (value) => `Whatever you do when a foe reacts or is wrong-footed, you do ${often(1 + value * stacks)}.`,
    recorded: (value) =>
      value === 0 ? 'Your cards are off the record.' : `Enemies record your cards ${often(value)}.`,
    allPrepared: () => 'Every foe comes prepared for your Known tells.',
    hitsAlly: () => 'Its attack hits another enemy instead of you, if there is one.',
    upgradesCommons: () => 'Common cards are upgraded as they join your deck.',
    takesEveryCard: () => "You may take any number of a fight's cards.",
    unprepared: () => 'Elites and bosses do not come prepared for your Known tells.',
    pierces: () => 'Your cards ignore Block and Armour.',
    doublesPotions: () => 'Potions work twice.',
    exhaustsCards: () => 'The cards that you play exhaust.',
    hidesExhaust: () => 'Cards that exhaust when played are off the record.',
    keepsBlock: () => 'Block does not lapse.',
    keepsHand: () => 'You keep your hand at the end of the turn.',
    keepsEnergy: () => 'Unspent energy carries over.',
    hidden: () => 'Cannot be targeted or hit.',
    blind: () => 'Chooses its next move as if it remembered nothing of you.',
    believesGossip: () => 'Chooses its move as if the tell in the gossip were full.',
    duped: () => 'Chooses its next move as if every tell were full, so it reacts if it can, and leaves an opening.',
    guards: () => 'You can choose no other target.',
    locksCards: () => 'You cannot play cards.',
    locksAttacks: () => 'You cannot play attacks.',
    locksSkills: () => 'You cannot play skills.',
    locksPowers: () => 'You cannot play powers.',
    scrapsReplaced: () => 'A droid that makes way for another dies.',
    jamsDroids: () => 'Your droids do nothing.',
  };
  return Object.entries(modifiers).map(([key, value]) => words[key as keyof Modifiers](Number(value)));
}

/** The rule of a status or a relic. */
export function passiveText(outer: Voice, passive: Passive & { readonly text?: string | undefined }): string {
  const voice = { ...outer, isPassive: true, isRefit: 'kind' in passive && passive.kind === 'refit' };
  if (passive.text) return fillTemplate(voice, passive, passive.text);
  const triggers = passive.triggers.map((trigger) => triggerText(voice, trigger));
  return sentences([...modifierTexts(voice, passive.modifiers), ...triggers]);
}

export function fadingText({ holder }: Voice, { fades, fadesWhole, triggers }: StatusDef): string {
  if (fades === 'never') return '';
  const verb = fadesWhole ? 'ends' : 'fades by 1';
  if (triggers.at(-1)?.on === fades && !triggers.at(-1)?.if) return `Then it ${verb}.`;
  const whose = holder === 'player' ? 'your' : 'its';
  const when = { turnStart: `as ${whose} turn starts`, turnEnd: `as ${whose} turn ends`, decision: 'with each choice' };
  return `${capitalise(verb)} ${when[fades]}.`;
}

/** A status as the card that grants it puts it, with how long it lasts. A template says that for itself. */
export function inlineText(voice: Voice, status: StatusDef): string {
  const rule = passiveText(voice, status);
  if (status.text) return rule;
  if (status.fades === 'never' && status.triggers.length === 0) return rule.replace(/\.$/, ' this battle.');
  return sentences([rule, fadingText(voice, status)]);
}
