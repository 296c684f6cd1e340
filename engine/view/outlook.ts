import type { BattleContext } from '../battle/context.ts';
import { lookUp } from '../content/content.ts';
import type { Action } from '../state/actions.ts';
import type { EnemyState } from '../state/fighters.ts';
import { type Likelihood, likelihoodOf, spanOf, spanText } from './chances.ts';
import { type SweepFate, sweepFatesFrom } from './droid-view.ts';
import { type Forecast, forecastFrom, woundsIn } from './forecast.ts';
import { type Preview, previewFrom } from './preview.ts';
import { type Rehearsal, rehearse } from './rehearsal.ts';
import { type TellOutlook, tellOutlooksFrom, type Warning, warningFrom } from './warnings.ts';

/** How near the player is to wrong-footing one enemy. */
export interface OpeningProgress {
  readonly enemy: number;
  /** Whether it will have been wrong-footed, if the turn ends now. */
  readonly willBeMet: Likelihood;
  /** Such as "Block 9 more to wrong-foot it". */
  readonly text: string;
}

/** What ending the turn would bring. */
export interface BriefOutlook {
  readonly forecast: Forecast;
  readonly warnings: readonly TellOutlook[];
  readonly openings: readonly OpeningProgress[];
  readonly sweeps: readonly SweepFate[];
  /** What the play itself does, if one was given. */
  readonly preview: Preview | undefined;
  /** False if chance could go too many ways to try them all, so that a span may be too narrow. */
  readonly isExact: boolean;
}

/** Every verdict that a battle screen needs. */
export interface Outlook extends BriefOutlook {
  readonly warnings: readonly Warning[];
}

/** Block is spent on the blows in order, so stopping this enemy's means stopping all that come before it. */
function blockShortfall(rehearsal: Rehearsal, uid: number): number {
  const blows = woundsIn(rehearsal).filter(({ type }) => type === 'damaged');
  const last = blows.findLastIndex(({ source, origin }) => source === uid && origin.kind === 'move');
  const pierces = (source: number): boolean => {
    const [first] = rehearsal.played.battle.enemies.find((enemy) => enemy.uid === source)?.intent?.effects ?? [];
    return first?.type === 'DAMAGE' && first.pierce === true;
  };
  return blows.slice(0, last + 1).reduce((sum, { source, hpLost }) => sum + (pierces(source) ? 0 : hpLost), 0);
}

function progressOf(
  board: BattleContext,
  { uid, opening }: EnemyState,
  rehearsals: readonly Rehearsal[],
): OpeningProgress[] {
  if (!opening) return [];
  const isMetIn = ({ playEvents, turnEvents }: Rehearsal): boolean =>
    opening.isMet ||
    [...playEvents, ...turnEvents].some((event) => event.type === 'wrongFooted' && event.enemy === uid);
  const willBeMet = likelihoodOf(rehearsals.map(isMetIn));
  const unmet = rehearsals.filter((rehearsal) => !isMetIn(rehearsal));
  const said = (text: string): OpeningProgress[] => [{ enemy: uid, willBeMet, text }];
  if (opening.isMet) return said('Wrong-footed');
  if (willBeMet === 'yes') {
    // This kind is met by doing nothing, so it says what would spoil it.
    const unless = opening.type === 'change' ? `, unless ${lookUp(board.content.tells, opening.tell).name} shows` : '';
    return said(`It will be wrong-footed${unless}`);
  }
  if (unmet.every(({ choosing }) => !choosing?.battle.enemies.some((enemy) => enemy.uid === uid))) {
    return said('It will be gone before you can wrong-foot it');
  }
  switch (opening.type) {
    case 'block':
      return said(`Block ${spanText(spanOf(unmet.map((it) => blockShortfall(it, uid))))} more to wrong-foot it`);
    case 'damage': {
      const taken = ({ choosing }: Rehearsal): number =>
        choosing?.battle.enemies.find((enemy) => enemy.uid === uid)?.opening?.progress ?? opening.progress;
      const short = spanText(spanOf(unmet.map((it) => opening.value - taken(it))));
      return said(`Deal ${short} more to wrong-foot ${opening.foils ? 'and foil ' : ''}it`);
    }
    case 'change':
      return said(`End the turn without ${lookUp(board.content.tells, opening.tell).name} to wrong-foot it`);
  }
}

function lookAhead(board: BattleContext, play: Action | undefined): readonly [BriefOutlook, () => Warning[]] {
  const real = rehearse(board, { play });
  const cannotDie = real.outcomes.some(({ isFatal }) => isFatal);
  const lived = cannotDie ? rehearse(board, { play, cannotDie }) : real;
  const [first, ...rest] = lived.outcomes;
  const survived = cannotDie ? real.outcomes.filter(({ isFatal }) => !isFatal) : [];
  const whole = [first, ...rest, ...survived] as const;
  const brief = {
    forecast: forecastFrom(first.played, real.outcomes, whole),
    warnings: tellOutlooksFrom(board, whole),
    openings: first.played.battle.enemies.flatMap((enemy) => progressOf(board, enemy, whole)),
    sweeps: sweepFatesFrom(first.played, whole),
    preview: play && previewFrom(board, real.outcomes),
    isExact: real.isExact,
  };
  return [brief, () => brief.warnings.map((it) => warningFrom(board, it, whole, lived.supposing))];
}

/** What ending the turn would bring: now, or after a legal card play or potion use. It is all got by running the rules. */
export function outlookOf(board: BattleContext, play?: Action): Outlook {
  const [brief, warnInFull] = lookAhead(board, play);
  return { ...brief, warnings: warnInFull() };
}

/** The same but cheaper, since it leaves out how each enemy would answer each tell. */
export const briefOutlookOf = (board: BattleContext, play?: Action): BriefOutlook => lookAhead(board, play)[0];
