import { type Content, lookUp, type RunState } from '../../engine/index.ts';

/** What a racer who has been informed on is told, on every screen until the fight that it is for. */
export function tipOffWarning({ tells }: Content, { tipOff }: RunState): string | null {
  if (!tipOff) return null;
  return `${tipOff.by} has informed on you. An elite or boss ahead is prepared for ${lookUp(tells, tipOff.tell).name}.`;
}
