import { useState } from 'react';
import { type Content, lookUp, type RunState } from '../../engine/index.ts';

/** What a racer who has been informed on is told, between battles until the fight that it is for. */
export function tipOffWarning({ tells }: Content, { tipOff }: RunState): string | null {
  if (!tipOff) return null;
  return `${tipOff.by} informed on you. A foe ahead is prepared for ${lookUp(tells, tipOff.tell).name}.`;
}

/** A battle has little room, so it gives the warning only for the rest of the turn in which that came. */
export function useFreshWarning(content: Content, run: RunState, turn: number): string | null {
  const [known, setKnown] = useState({ tipOff: run.tipOff, turn });
  if (known.turn !== turn) setKnown({ tipOff: run.tipOff, turn });
  return run.tipOff === known.tipOff ? null : tipOffWarning(content, run);
}
