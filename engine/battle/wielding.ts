// A player's relic in a rival's hands.
import { memoizePair } from '../common/helpers.ts';
import type { Content } from '../content/content.ts';
import { type Effect, isOwnSide } from '../content/schemas/effects.ts';
import type { RelicDef } from '../content/schemas/items.ts';
import type { Passive, Trigger, TriggerEvent } from '../content/schemas/passives.ts';
import type { Tuning } from '../content/schemas/world.ts';
import { recordsIn } from '../content/walk.ts';
import { FIGHTERS_EVENTS, worksOn } from './sides.ts';

type Wielding = NonNullable<NonNullable<Tuning['rivals']>['wielding']>;

/** The relic goes on answering what the player does, but pays its new owner. */
const OVERHEARD: readonly TriggerEvent[] = [
  'cardPlayed',
  'cardDrawn',
  'cardDiscarded',
  'cardExhausted',
  'shuffled',
  'potionUsed',
  'droidDeployed',
  'droidFired',
  'droidDied',
  'tellNoticed',
  'wrongFooted',
];

/** On an enemy's turn there is neither. */
const readsHandOrEnergy = (trigger: Trigger): boolean =>
  [...recordsIn(trigger)].some(([{ of, per }]) => ['energy', 'handSize'].includes(String(of ?? per)));

const isHeard = (trigger: Trigger): boolean =>
  OVERHEARD.includes(trigger.on) || (FIGHTERS_EVENTS.includes(trigger.on) && !readsHandOrEnergy(trigger));

function turned(content: Content, { instead, otherwise }: Wielding, effect: Effect): readonly Effect[] {
  const target = 'target' in effect && isOwnSide(effect.target) ? 'self' : 'target';
  switch (effect.type) {
    case 'DAMAGE':
    case 'BLOCK':
    case 'ARMOUR':
    case 'HEAL':
    case 'LOSE_HP':
    case 'BREAK':
      return [{ ...effect, target }];
    case 'GOLD':
      return [{ ...effect, type: 'STEAL' }];
    case 'STATUS':
      if (worksOn(content, effect.status, target === 'self' ? 'enemy' : 'player')) return [{ ...effect, target }];
  }
  return instead[effect.type] ?? otherwise;
}

/** A blow must wait until the player has had a turn, and however many cards they play, the relic pays once. */
function timed(trigger: Trigger): Trigger {
  const { on, every, once = 'turn', effects } = trigger;
  if (on === 'battleStart' && effects.some(({ type }) => type === 'DAMAGE'))
    return { ...trigger, on: 'turnStart', once: 'battle' };
  return OVERHEARD.includes(on) && !every ? { ...trigger, once } : trigger;
}

function triggersOf(content: Content, wielding: Wielding, relic: RelicDef): readonly Trigger[] {
  const triggers = relic.triggers.filter(isHeard).map((trigger) => {
    const effects = new Set(trigger.effects.flatMap((effect) => turned(content, wielding, effect)));
    return timed({ ...trigger, effects: [...effects] });
  });
  return triggers.length > 0 ? triggers : (wielding.idle as readonly Trigger[]);
}

/** What a relic does for a rival: what it says that it does, or else its own triggers, turned on the player. */
export const wielded = memoizePair((content: Content, relic: RelicDef): Passive | undefined => {
  const wielding = content.tuning.rivals?.wielding;
  if (!wielding) return undefined;
  return { id: relic.id, modifiers: {}, triggers: relic.wielded ?? triggersOf(content, wielding, relic) };
});
