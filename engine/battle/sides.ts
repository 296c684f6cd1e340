// What is the player's may come to be an enemy's, if it means anything there.
import { type Content, lookUp } from '../content/content.ts';
import type { Modifiers, TriggerEvent } from '../content/schemas/passives.ts';

const FIGHTERS_MODIFIERS: readonly string[] = [
  'damageBonus',
  'blockBonus',
  'damageDealt',
  'damageTaken',
  'blockGained',
  'healing',
  'keepsBlock',
] satisfies (keyof Modifiers)[];

/** These befall any fighter. */
export const FIGHTERS_EVENTS: readonly TriggerEvent[] = [
  'battleStart',
  'turnStart',
  'turnEnd',
  'attacked',
  'hitStopped',
  'hitLanded',
  'hpLost',
  'blockGained',
  'debuffApplied',
  'debuffReceived',
];

/** Whether an enemy may take this status as a buff, or give it to the player as a debuff, and have it do what it says. */
export function worksOn({ statuses }: Content, id: string, holder: 'player' | 'enemy'): boolean {
  const { kind, inline, modifiers, triggers } = lookUp(statuses, id);
  const keys = Object.keys(modifiers);
  return (
    kind === (holder === 'enemy' ? 'buff' : 'debuff') &&
    !inline &&
    keys.length + triggers.length > 0 &&
    keys.every((key) => FIGHTERS_MODIFIERS.includes(key)) &&
    triggers.every(({ on, effects }) => FIGHTERS_EVENTS.includes(on) && effects.every((it) => 'target' in it))
  );
}
