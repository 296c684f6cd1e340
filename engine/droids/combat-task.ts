import type { DroidSignal } from '../state/events.ts';
import type { DroidState } from '../state/fighters.ts';

export interface CombatTick {
  readonly signals: readonly DroidSignal[];
  readonly next: DroidState;
}

const WALK_IN: CombatTick = { signals: ['walkStart'], next: 'IDLE' };
const WAIT: CombatTick = { signals: ['idleStart'], next: 'IDLE' };
const FIRE_HIGH: CombatTick = { signals: ['attackUpStart', 'ShootUp'], next: 'DOWN' };

/** What a living droid's combat task does on a tick, with a target in sight and without. */
export const DroidCombatTask: Readonly<Record<Exclude<DroidState, 'DIE'>, { seen: CombatTick; unseen: CombatTick }>> = {
  WALK: { seen: WALK_IN, unseen: WALK_IN },
  IDLE: { seen: FIRE_HIGH, unseen: WAIT },
  DOWN: { seen: { signals: ['goDownStart'], next: 'SHOOT_DOWN' }, unseen: WAIT },
  SHOOT_DOWN: {
    seen: { signals: ['attackDownStart', 'ShootDown'], next: 'UP' },
    unseen: { signals: ['goUpStart'], next: 'UP' },
  },
  UP: { seen: { signals: ['goUpStart'], next: 'SHOOT_UP' }, unseen: { signals: ['goUpStart'], next: 'IDLE' } },
  SHOOT_UP: { seen: FIRE_HIGH, unseen: WAIT },
};

/** A state names what comes next, so a droid in `DOWN` is still standing and one in `UP` has yet to rise. */
export const isDucked = (state: DroidState): boolean => state === 'SHOOT_DOWN' || state === 'UP';

/** Whether its next step is a shot, given something to shoot at. */
export const isLoaded = (state: DroidState): boolean =>
  state === 'IDLE' || state === 'SHOOT_UP' || state === 'SHOOT_DOWN';

/** The state from which the next step is the one cued. */
export const CUED_STATES = { fire: 'SHOOT_UP', duck: 'DOWN' } as const satisfies Record<string, DroidState>;
