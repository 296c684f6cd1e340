import { wielded } from '../battle/wielding.ts';
import { type Content, lookUp } from '../content/content.ts';
import { CARD_TRIGGERS, type CardDef, type CardTrigger } from '../content/schemas/cards.ts';
import type { Effect } from '../content/schemas/effects.ts';
import type { DroidDef, DroidTask, Occasion, PotionDef, RelicDef, StatusDef } from '../content/schemas/items.ts';
import { spelledOut } from '../content/stamped.ts';
import { sentencesIn } from '../run/court.ts';
import { conditionText, scalingText } from './amounts.ts';
import { changesText } from './changes.ts';
import { effectsText } from './effects.ts';
import { fadingText, passiveText } from './passives.ts';
import { fillTemplate } from './template.ts';
import { bendText } from './thresholds.ts';
import { sentences, uncapitalise, type Voice, withArticle } from './voice.ts';

const TRIGGER_WORDS: Readonly<Record<CardTrigger, string>> = {
  whileHeld: 'If held at turn end',
  whenDrawn: 'When drawn',
  whenDiscarded: 'When discarded',
  whenExhausted: 'When exhausted',
  whenRetained: 'When retained',
};

function ownTriggerText(content: Content, card: CardDef, on: CardTrigger): string | undefined {
  const effects = card[on];
  const voice: Voice = { content, holder: 'player', card, isBetweenTurns: on === 'whileHeld' || on === 'whenRetained' };
  return effects && `${TRIGGER_WORDS[on]}: ${uncapitalise(effectsText(voice, effects, true))}`;
}

/** What it takes to play a card, besides the energy on its face. */
function termsText(voice: Voice, { playIf, price, discount }: CardDef): string {
  const less = (count: number): string => `${count} less`;
  return sentences([
    playIf && `Play only if ${conditionText(voice, playIf)}.`,
    price &&
      `Spend ${price.stacks === 'X' ? 'all your' : price.stacks} ${lookUp(voice.content.statuses, price.status).name}.`,
    typeof discount === 'object'
      ? `Costs ${scalingText(voice, discount, less)}.`
      : !!discount && `Costs ${less(discount)}.`,
  ]);
}

export function cardText(content: Content, def: CardDef, live?: Voice['live']): string {
  const card = spelledOut(def);
  const voice: Voice = { content, holder: 'player', card, live };
  const triggers = CARD_TRIGGERS.map((on) => ownTriggerText(content, card, on));
  return sentences([
    card.unplayable && 'Unplayable.',
    termsText(voice, card),
    card.text ? fillTemplate(voice, card, card.text) : sentences([effectsText(voice, card.effects), ...triggers]),
    card.recordedAs && `Passes as ${withArticle(card.recordedAs.toLowerCase())}.`,
    card.opener && 'Ready.',
    card.retain && 'Retain.',
    card.fleeting && 'Fleeting.',
    card.exhaust && 'Exhaust.',
  ]);
}

export function potionText(content: Content, potion: PotionDef): string {
  const voice: Voice = { content, holder: 'player' };
  return potion.text ? fillTemplate(voice, potion, potion.text) : effectsText(voice, potion.effects);
}

const OCCASION_WORDS: Readonly<Record<Occasion, string>> = {
  rested: 'When you rest to heal',
  smithed: 'When you upgrade at a rest',
  laidLow: 'When you lie low',
  shopEntered: 'When you enter a shop',
  eliteBeaten: 'When you beat an elite',
  cardsSkipped: "When you skip a fight's cards",
};

export function relicText(content: Content, relic: RelicDef): string {
  const pickup = changesText(content, relic.onPickup);
  const between = relic.between?.map(({ on, changes }) => `${OCCASION_WORDS[on]}: ${changesText(content, changes)}.`);
  return sentences([
    !relic.text && sentences(relic.thresholds?.map((bend) => bendText(content, bend)) ?? []),
    passiveText({ content, holder: 'player' }, relic),
    !relic.text && sentences(between ?? []),
    !relic.text && pickup && `On pickup: ${pickup}.`,
  ]);
}

/** What a relic does for a rival, if anything. */
export function wieldedText(content: Content, relic: RelicDef): string {
  const passive = wielded(content, relic);
  return passive ? passiveText({ content, holder: 'enemy' }, passive) : '';
}

/** Who holds a status when it is described outside a battle. A debuff could be on either side, so the caller says. */
export function usualHolder(content: Content, { id, kind }: StatusDef, ofDebuffs: Voice['holder']): Voice['holder'] {
  if (kind === 'debuff') return ofDebuffs;
  const isPerk = [...content.tells.values()].some(({ perk, perks }) => perk === id || perks?.includes(id));
  const isReputation = [...content.reputations.values()].some(({ status }) => status === id);
  return kind !== 'trait' || isPerk || isReputation || sentencesIn(content).has(id) ? 'player' : 'enemy';
}

export function statusText(
  content: Content,
  status: StatusDef,
  holder: Voice['holder'],
  stacks?: number,
  copies = 1,
): string {
  const voice: Voice = { content, holder, stacks: stacks && Math.round(stacks / copies) };
  const saysHowLong = status.inline && status.text;
  return sentences([
    passiveText(voice, status),
    !saysHowLong && fadingText(voice, status),
    copies > 1 && `Each of ${copies} copies does this.`,
  ]);
}

export function moveText(content: Content, effects: readonly Effect[], live?: Voice['live']): string {
  return effectsText({ content, holder: 'enemy', isBetweenTurns: true, live }, effects) || 'Does nothing.';
}

function taskText(voice: Voice, task: DroidTask): string {
  const does = (effects: readonly Effect[]): string => uncapitalise(effectsText(voice, effects, true));
  switch (task.type) {
    case 'combat':
      return `High shot: ${does(task.high)} Low shot: ${does(task.low)}`;
    case 'repair':
      return `Each step while hurt: ${does(task.effects)}`;
    case 'support':
      return `Each step while ${conditionText(voice, task.if).replace(/^it /, 'its target ')}: ${does(task.effects)}`;
  }
}

export function droidText(content: Content, droid: DroidDef): string {
  const tasks = droid.tasks
    .toSorted((a, b) => b.priority - a.priority)
    .map((task) => taskText({ content, holder: 'player' }, task));
  const death =
    droid.onDeath && `When it dies: ${uncapitalise(effectsText({ content, holder: 'player' }, droid.onDeath, true))}`;
  return sentences([`${droid.hp} HP, range ${droid.maxRange}, shoots the ${droid.aim} foe.`, ...tasks, death]);
}
