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
import { isFatal, rehearse, rehearseToChoice } from './rehearsal.ts';
import { type TellOutlook, tellOutlooksFrom, type Warning, warningFrom } from './warnings.ts';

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

function lookAhead(board: BattleContext, play: Action | undefined): readonly [BriefOutlook, () => Outlook] {
  const real = rehearse(board, { play });
  const cannotDie = real.outcomes.some(isFatal);
  const lived = cannotDie ? rehearse(board, { play, cannotDie }) : real;
  const [first, ...rest] = lived.outcomes;
  const survived = cannotDie ? real.outcomes.filter((it) => !isFatal(it)) : [];
  const whole = [first, ...rest, ...survived] as const;
  const brief = {
    forecast: forecastFrom(first.played, { ...real, isExact: real.isExact && lived.isExact }, whole),
    warnings: tellOutlooksFrom(board, whole),
    reactions: nextReactionsFrom(whole),
    openings: openingOutlooksFrom(whole),
    sweeps: sweepFatesFrom(first.played, whole),
    preview: play && previewFrom(board, real.outcomes),
  };
  const withBlock: WithBlock = (moreBlock) => rehearseToChoice(board, { play, cannotDie, moreBlock }).outcomes;
  const inFull = (): Outlook => ({
    ...brief,
    warnings: brief.warnings.map((it) => warningFrom(board, it, whole, lived.supposing)),
    openings: brief.openings.map((it) => progressFrom(board.content, it, whole, withBlock)),
  });
  return [brief, inFull];
}

/** What ending the turn would bring: now, or after a legal card play or potion use. It is all got by running the rules. */
export function outlookOf(board: BattleContext, play?: Action): Outlook {
  const [, inFull] = lookAhead(board, play);
  return inFull();
}

/** The same but cheaper, since it leaves out how each enemy would answer each tell, and what each opening needs. */
export const briefOutlookOf = (board: BattleContext, play?: Action): BriefOutlook => lookAhead(board, play)[0];
