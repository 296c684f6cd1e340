import type { Content } from '../content/content.ts';
import { allEffectsIn } from '../content/effect-groups.ts';
import type { Effect } from '../content/schemas/effects.ts';
import type { Amount } from '../content/schemas/measures.ts';
import type { TwistDef } from '../content/schemas/twists.ts';
import { knownAmount } from './amounts.ts';
import type { Voice } from './voice.ts';

export const PLACEHOLDER = /\{([^{}]*)\}/g;

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** A path carries on through a droid's id into its definition, as in {0.droid.maxRange}. */
function follow({ content }: Voice, value: unknown, key: string): unknown {
  const next = isObject(value) ? value[key] : undefined;
  return key === 'droid' && typeof next === 'string' ? content.droids.get(next) : next;
}

/** The number that a placeholder stands for, or undefined if it leads to none. */
export function resolvePlaceholder(voice: Voice, entry: object, path: string): number | undefined {
  if (path === 'stacks') return voice.stacks ?? 1;
  const keys = (/^\d/.test(path) ? `effects.${path}` : path).split('.');
  const found = keys.reduce<unknown>((value, key) => follow(voice, value, key), entry);
  const effect = isObject(found) && 'value' in found ? (found as Effect & { value: Amount }) : undefined;
  const amount = effect ? effect.value : found;
  if (typeof amount === 'number') {
    if (keys[0] === 'modifiers' && Number.isInteger(amount)) return Math.abs(amount * (voice.stacks ?? 1));
    // What a droid does, or the card on some other occasion, has no number that is live now.
    const isPlayed = effect && voice.card && allEffectsIn(voice.card.effects).includes(effect);
    return Math.abs(isPlayed && voice.live ? voice.live(effect) : amount);
  }
  if (!isObject(amount) || !('per' in amount)) return undefined;
  const scaling = amount as Exclude<Amount, number>;
  return Math.abs(knownAmount({ ...voice, stacks: voice.stacks ?? 1 }, scaling) ?? (scaling.base || scaling.times));
}

export function fillTemplate(voice: Voice, entry: object, template: string): string {
  return template.replace(PLACEHOLDER, (whole, path: string) =>
    String(resolvePlaceholder(voice, entry, path) ?? whole),
  );
}

/** A twist's rule. A share, such as 0.25, reads as 25%. */
export function twistText(content: Content, twist: TwistDef): string {
  return twist.text.replace(PLACEHOLDER, (whole, path: string) => {
    const value = resolvePlaceholder({ content, holder: 'player' }, twist, path);
    if (value === undefined) return whole;
    return Number.isInteger(value) ? `${value}` : `${Math.round(value * 100)}%`;
  });
}
