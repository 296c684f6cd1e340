import type { ReactNode } from 'react';
import type { BattleView } from '../../engine/index.ts';
import { useGame } from '../run/game-context.ts';
import { bestFit, clip, wrap } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { Print, Spoken } from '../widgets/print.tsx';
import { coachLine } from './coach.ts';
import type { BattleLayout } from './layout.ts';
import { recentRows } from './log-lines.ts';

interface CommentaryProps {
  readonly layout: BattleLayout;
  readonly battle: BattleView;
  /** Something that the player must answer. */
  readonly question: string | null;
  /** Wordings of what the selected card would do, the fullest first. */
  readonly preview: readonly string[];
  /** The end of the selected card's text, if its face had no room for it. */
  readonly overflow: string;
  /** Whether the cursor is still where the turn began. */
  readonly isUntouched: boolean;
}

/** The lines under the hand: what would happen, any advice, and what has happened. */
export function Commentary({ layout, battle, question, preview, overflow, isUntouched }: CommentaryProps): ReactNode {
  const game = useGame();
  const paint = usePaint();
  const { width, height } = layout.log;
  const { refusal, view, log, fresh, isWatching } = game;
  const hint = battle.turn === 1 && battle.thisTurn.cards === 0 && isUntouched ? view.hint : undefined;
  const advice = isWatching ? null : (hint ?? coachLine(game, battle));
  const alert = refusal ?? question;

  const headline = alert ? paint.bold(paint.orange(clip(alert, width))) : paint.bold(bestFit(preview, width));
  const advised = advice ? wrap(advice, width).map(paint.green) : [];
  const extras = [...(overflow ? [clip(`…${overflow}`, width)] : []), ...advised];
  const below = [...extras, ...recentRows(paint, log, fresh, width, height - extras.length)];
  // In a small window, a room's opening hint borrows the preview's line.
  const lines = hint && !alert && advised.length > height ? advised : [headline, ...below];
  return (
    <>
      <Print x={layout.log.x} y={layout.previewY} lines={lines.slice(0, height + 1)} />
      <Spoken lines={() => [question, preview[0] && `Preview: ${preview[0].replaceAll('→', 'to')}.`, advice]} />
    </>
  );
}
