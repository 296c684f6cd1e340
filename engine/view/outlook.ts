import type { BattleContext } from '../battle/context.ts';
import type { Action } from '../state/actions.ts';
import { type SweepFate, sweepFatesFrom } from './droid-view.ts';
import { type Forecast, forecastFrom } from './forecast.ts';
import { type NextReaction, nextReactionsFrom } from './next-reactions.ts';
import {
  type OpeningOutlook,
  type OpeningProgress,
  openingOutlooksFrom,
  progressFrom,
  type WithBlock,
} from './opening-progress.ts';
import { type Preview, previewFrom } from './preview.ts';
import { isFatal, type Rehearsal, type Rehearsals, rehearse, rehearseToChoice } from './rehearsal.ts';
import { couldProvoke, type Response, responsesFrom } from './responses.ts';
import { type TellOutlook, tellOutlooksFrom, type Warning } from './warnings.ts';

export type { OpeningProgress };

/** What ending the turn would bring. */
export interface BriefOutlook {
  readonly forecast: Forecast;
  readonly warnings: readonly TellOutlook[];
  readonly reactions: readonly NextReaction[];
  readonly openings: readonly OpeningOutlook[];
  readonly sweeps: readonly SweepFate[];
  /** What the play itself does, if one was given. */
  readonly preview: Preview | undefined;
}

/** Every verdict that a battle screen needs. */
export interface Outlook extends BriefOutlook {
  readonly warnings: readonly Warning[];
  readonly openings: readonly OpeningProgress[];
}

/** The ways that the round could go. `whole` has those in which the player would die played to their end. */
interface Round {
  readonly real: Rehearsals;
  readonly lived: Rehearsals;
  readonly whole: readonly [Rehearsal, ...Rehearsal[]];
  readonly cannotDie: boolean;
}

function rehearseRound(board: BattleContext, play?: Action): Round {
  const real = rehearse(board, { play });
  const cannotDie = real.outcomes.some(isFatal);
  const lived = cannotDie ? rehearse(board, { play, cannotDie }) : real;
  const survived = cannotDie ? real.outcomes.filter((it) => !isFatal(it)) : [];
  return { real, lived, whole: [...lived.outcomes, ...survived], cannotDie };
}

function briefFrom(board: BattleContext, play: Action | undefined, { real, lived, whole }: Round): BriefOutlook {
  const [{ played }] = whole;
  return {
    forecast: forecastFrom(played, { ...real, isExact: real.isExact && lived.isExact }, whole),
    warnings: tellOutlooksFrom(board, whole),
    reactions: nextReactionsFrom(whole),
    openings: openingOutlooksFrom(whole),
    sweeps: sweepFatesFrom(played, whole),
    preview: play && previewFrom(board, real.outcomes),
  };
}

/** What ending the turn would bring: now, or after a legal card play or potion use. It is all got by running the rules. */
export function outlookOf(board: BattleContext, play?: Action): Outlook {
  const round = rehearseRound(board, play);
  const { lived, whole, cannotDie } = round;
  const brief = briefFrom(board, play, round);
  const withBlock: WithBlock = (moreBlock) => rehearseToChoice(board, { play, cannotDie, moreBlock }).outcomes;
  return {
    ...brief,
    warnings: brief.warnings.map((it) => ({ ...it, couldProvoke: couldProvoke(board, it, whole, lived.supposing) })),
    openings: brief.openings.map((it) => progressFrom(board.content, it, whole, withBlock)),
  };
}

/** The same but cheaper, since it leaves out which tells could be answered, and what each opening needs. */
export const briefOutlookOf = (board: BattleContext, play?: Action): BriefOutlook =>
  briefFrom(board, play, rehearseRound(board, play));

/** What each enemy would do about a tell. It is no part of an outlook, since it is dear and seldom read. */
export function responsesOf(board: BattleContext, warning: TellOutlook, play?: Action): Response[] {
  const { whole, lived } = rehearseRound(board, play);
  return responsesFrom(board, warning, whole, lived.supposing);
}
