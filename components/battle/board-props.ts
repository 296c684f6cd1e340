import type { BattleView, BriefOutlook, Outlook, TellId } from '../../engine/index.ts';
import type { Acting } from '../animation/take.ts';
import type { Situation } from '../details/situation.ts';
import type { Paint } from '../theme/palette.ts';
import type { BattleLayout } from './layout.ts';

/** A fighter by its uid, or a tell. */
export type Subject = number | TellId;

/** All that it takes to draw a battle. */
export interface Board {
  /** What the layout was made for. */
  readonly situation: Situation;
  readonly layout: BattleLayout;
  readonly paint: Paint;
  /** What is drawn in it, which in an animation has moved on, and the player's HP just then. */
  readonly battle: BattleView;
  readonly hp: number;
  /** What ending the turn would bring. Without it no verdict shows, so none outlives its cause. */
  readonly outlook?: Outlook | undefined;
  /** The same, after the selected play. */
  readonly after?: BriefOutlook | undefined;
  /** The selected card's place in the row. */
  readonly selected?: number | null | undefined;
  /** The enemy that the cards' numbers are for. */
  readonly target?: number | undefined;
  readonly isAiming?: boolean | undefined;
  readonly lookingAt?: Subject | undefined;
  /** The rows that advice has borrowed from the statuses. */
  readonly adviceRows?: number | undefined;
  readonly figures?: ((uid: number) => Acting | undefined) | undefined;
  readonly cards?: ((uid: number) => Acting | undefined) | undefined;
}
