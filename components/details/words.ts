import {
  type BattleView,
  type CardDef,
  type Colour,
  type Content,
  cardDef,
  clamp,
  type DroidView,
  deedsText,
  type Effect,
  type EnemyView,
  type IntentView,
  listed,
  lookUp,
  memoize,
  memoizePair,
  moveText,
  type OpeningProgress,
  type Status,
  type StatusDef,
  type SweepFate,
  sentences,
  spanText,
  statusText,
  uncapitalise,
} from '../../engine/index.ts';
import type { Paint } from '../theme/palette.ts';
import { STATUS_COLOURS } from '../theme/theme.ts';

/** A rival has an epithet, which is given once, under its picture. */
export const fullName = ({ name, epithet }: EnemyView): string => (epithet ? `${name} ${epithet}` : name);

/** Whether an effect is sure to steal or give a plain amount of something, and of what. */
function sureAmount(effect: Effect | undefined): { readonly of: string; readonly value: number } | undefined {
  if (effect?.type !== 'STEAL' && effect?.type !== 'STATUS') return undefined;
  if (effect.if || typeof effect.value !== 'number' || effect.value <= 0) return undefined;
  return { of: effect.type === 'STEAL' ? 'gold' : `${effect.status} ${effect.target}`, value: effect.value };
}

/** A reaction may steal, or give a status, on top of a move that does so already. The player is told the sum. */
function withAmountsJoined(effects: readonly Effect[]): Effect[] {
  const joined: Effect[] = [];
  for (const effect of effects) {
    const later = sureAmount(effect);
    const place = joined.findIndex((it) => later && sureAmount(it)?.of === later.of);
    const earlier = sureAmount(joined[place]);
    if (earlier && later && 'value' in effect)
      joined[place] = { ...effect, value: earlier.value + later.value } as Effect;
    else joined.push(effect);
  }
  return joined;
}

/** An intent's effects, with the number that it shows in place of the written one. */
export function liveEffects({ effects, value }: IntentView): readonly Effect[] {
  const joined = withAmountsJoined(effects);
  const [first, ...rest] = joined;
  const isLive = first?.type === 'DAMAGE' || first?.type === 'BLOCK' || first?.type === 'ARMOUR';
  return isLive ? [{ ...first, value }, ...rest] : joined;
}

export const intentText = (content: Content, { intent }: EnemyView): string => moveText(content, liveEffects(intent));

/** A move as a sentence or two, with an attack's total. */
export function intentWords(content: Content, { intent }: EnemyView): string {
  const { name, type, value, hits, sweep } = intent;
  const effects = liveEffects(intent);
  const [first, ...rest] = effects;
  const isBlow = type === 'ATTACK' && first?.type === 'DAMAGE';
  const how = [hits > 1 && `in ${hits} hits`, isBlow && first.pierce && 'piercing', sweep && 'droids too'];
  const blow = isBlow && [`hits for ${value * hits}`, ...how].filter(Boolean).join(', ');
  const deeds = [blow, deedsText(content, isBlow ? rest : effects)].filter(Boolean).join(', then ');
  return `${name}: it ${deeds || 'does nothing'}.`;
}

/** Only a dare gives an opening to an intent that reacts to no tell. */
export const isDared = ({ opening, reason }: IntentView): boolean => opening?.type === 'block' && !reason;

export const timesText = (factor: number): string => (factor === 2 ? 'twice' : `${factor} times`);

/** Why an attack is multiplied, and by how much. */
export function multiplierSentence(intent: IntentView): string | undefined {
  if (intent.multiplier <= 1) return undefined;
  return `It is ${isDared(intent) ? 'dared' : 'enraged'}, so that is ${timesText(intent.multiplier)} its usual blow.`;
}

/** It has a + for each kind of refit, as an upgraded card has one. */
export const droidName = (content: Content, { id, refits }: DroidView): string =>
  lookUp(content.droids, id).name + '+'.repeat(Math.min(refits.length, 3));

export const refitNames = (content: Content, { refits }: DroidView): string[] =>
  refits.map(({ id, stacks }) => `${lookUp(content.statuses, id).name} ${stacks}`);

export function droidPlan({ next: { step, effect, value, target } }: DroidView): string {
  const deeds: Partial<Record<Effect['type'], string>> = {
    DAMAGE: `fires ${value}`,
    BLOCK: `blocks ${value}`,
    DRAW: `draws ${value}`,
    ENERGY: `gives ${value} energy`,
  };
  const deed = effect && deeds[effect];
  const plans: Record<DroidView['next']['step'], string> = {
    walkStart: 'sets up',
    idleStart: target === null ? 'has no target' : 'stands',
    goDownStart: 'ducks',
    goUpStart: 'rises',
    attackUpStart: 'aims',
    attackDownStart: 'aims',
    ShootUp: deed ?? 'fires high',
    ShootDown: deed ?? 'fires low',
    deathStart: 'is wrecked',
    repair: 'repairs',
    support: deed ?? 'supports',
  };
  return plans[step];
}

/** What a sweep does to a droid, to follow "the sweep". */
export function sweepVerb({ hit, wrecked }: SweepFate): string {
  if (wrecked !== 'no') return wrecked === 'yes' ? 'wrecks' : 'may wreck';
  return { no: 'misses', maybe: 'may hit', yes: 'hits' }[hit];
}

export function sweepSentence({ sweep }: DroidView): string | undefined {
  if (!sweep) return undefined;
  const loss = sweep.hit !== 'no' && sweep.wrecked === 'no' ? ` for ${spanText(sweep.hpLost)}` : '';
  return `If you end the turn now, the sweep ${sweepVerb(sweep)} it${loss}.`;
}

export interface Holder {
  readonly block: number;
  readonly armour: number;
  readonly statuses: readonly Status[];
}

const perksIn = memoize(({ tells }: Content) => new Set([...tells.values()].flatMap(({ perks }) => perks ?? [])));

/** Whether one stack only means that it is there. */
const isUncounted = memoizePair((content: Content, status: StatusDef): boolean => {
  const textAt = (stacks: number): string => statusText(content, status, 'player', stacks);
  const { kind, fades, fadesWhole, modifiers, triggers } = status;
  // Any other may be a countdown, or a store that cards draw on.
  const isSwitch = fadesWhole || (fades === 'never' && triggers.length === 0 && Object.keys(modifiers).length > 0);
  return kind === 'trait' || (isSwitch && textAt(1) === textAt(2));
});

/** As in "Bleed 3", or "Likeness" where a number would say nothing. A deepened perk has a +, as an upgraded card has. */
export function statusName(content: Content, { id, stacks }: Status): string {
  const status = lookUp(content.statuses, id);
  if (perksIn(content).has(id)) return status.name + '+'.repeat(clamp(stacks - 1, 0, 3));
  return stacks === 1 && isUncounted(content, status) ? status.name : `${status.name} ${stacks}`;
}

function heldBy(content: Content, { block, armour, statuses }: Holder): { text: string; colour: Colour }[] {
  return [
    ...(block > 0 ? [{ text: `Block ${block}`, colour: 'blue' as const }] : []),
    ...(armour > 0 ? [{ text: `Armour ${armour}`, colour: 'blue' as const }] : []),
    ...statuses.map((status) => ({
      text: statusName(content, status),
      colour: STATUS_COLOURS[lookUp(content.statuses, status.id).kind],
    })),
  ];
}

/** Each defence and status that a fighter holds, as in "Bleed 3". */
export const heldNames = (content: Content, holder: Holder): string[] =>
  heldBy(content, holder).map(({ text }) => text);

export const holdings = (content: Content, paint: Paint, holder: Holder): string[] =>
  heldBy(content, holder).map(({ text, colour }) => paint[colour](text));

/** A trap, a bet or the like. It is gone with the round, and so is what this turn is about. */
export const isStance = ({ kind, fades, fadesWhole }: StatusDef): boolean =>
  fades === 'turnStart' && fadesWhole === true && kind !== 'debuff';

/** An enemy's stances with their rules, since a name alone would not warn anyone. */
export const stanceSentences = (content: Content, { statuses }: EnemyView): string[] =>
  statuses.flatMap(({ id, stacks }) => {
    const status = lookUp(content.statuses, id);
    return isStance(status)
      ? `${status.name}: ${uncapitalise(statusText(content, { ...status, fades: 'never' }, 'enemy', stacks))}`
      : [];
  });

export const MINION_RULE = 'It flees once every enemy but the minions has gone.';

/** What an enemy has taken from the player. */
export function lootWords(content: Content, { loot }: EnemyView): string[] {
  const taken = [
    ...(loot?.gold ? [`${loot.gold} gold`] : []),
    ...(loot?.cards ?? []).map((card) => cardDef(content, card).name),
  ];
  return taken.map((thing) => `Holds ${thing}`);
}

/** The same for the stage, where several cards are only counted. */
export function lootGists(content: Content, enemy: EnemyView): string[] {
  const { loot } = enemy;
  if (!loot || loot.cards.length < 2) return lootWords(content, enemy);
  return [...lootWords(content, { ...enemy, loot: { ...loot, cards: [] } }), `Holds ${loot.cards.length} cards`];
}

/** Which tell leads for this fight's mark. */
export const leadingWords = (content: Content, { leadingHabit }: BattleView): string | undefined =>
  leadingHabit ? `${lookUp(content.tells, leadingHabit).name} leads for a mark in your File.` : undefined;

/** The tells that an enemy was warned of, to follow its name. */
export function preparedWords(content: Content, { prepared }: EnemyView): string[] {
  const names = prepared.map((tell) => lookUp(content.tells, tell).name);
  return names.length > 0 ? [`came prepared for ${listed(names)}`] : [];
}

/** What an opening still needs, and what has been counted towards it already. */
export function openingSentences({ text, counted }: OpeningProgress): string[] {
  const from = counted && counted.from.length > 0 ? ` from ${listed(counted.from)}` : '';
  return [`${text}.`, ...(counted ? [`That is on top of the ${counted.damage} to come${from}.`] : [])];
}

export function extraDamageWords({ tuning: { openings }, statuses }: Content): string {
  const factor = statuses.get(openings?.status ?? '')?.modifiers.damageTaken ?? 1;
  return factor > 1 ? `It takes +${Math.round((factor - 1) * 100)}% damage.` : '';
}

/** What the player wins by meeting an opening. */
export function wrongFootedWords(content: Content): string {
  const energy = content.tuning.openings?.energy;
  return sentences([extraDamageWords(content), energy ? `+${energy} energy next turn.` : '']);
}

/** The status that a card takes besides energy, as in "2 Chi". */
export const priceWords = (content: Content, { price }: CardDef): string | undefined =>
  price && `${price.stacks} ${lookUp(content.statuses, price.status).name}`;

/** A question, and the hand too if the answers are lying where it was. A brief one leaves the hand to Inspect. */
export function choiceWords(content: Content, { choice, hand }: BattleView, isBrief = false): string | null {
  if (!choice) return null;
  const stop = choice.upTo ? ' N stops.' : '';
  if (choice.isFromHand) return `${choice.prompt}: choose from your hand.${stop}`;
  const names = hand.map((card) => cardDef(content, card).name);
  const held = [...new Set(names)].map((name) => {
    const copies = names.filter((it) => it === name).length;
    return copies > 1 ? `${name} x${copies}` : name;
  });
  return `${choice.prompt}.${stop}${held.length > 0 && !isBrief ? ` You hold ${held.join(', ')}.` : ''}`;
}
