import type { ReactNode } from 'react';
import type { BattleView } from '../../engine/index.ts';
import { useGame } from '../game/game-context.ts';
import { bestFit, centre, clip, wrap } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { Print, Spoken } from '../widgets/print.tsx';
import { coachLine } from './coach.ts';
import type { BattleLayout } from './layout.ts';
import { chronicleRoom, LogPanel } from './log-panel.tsx';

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
  readonly isAiming: boolean;
}

/** The lines under the hand: what would happen, any advice, and what has happened. */
export function Commentary({
  layout,
  battle,
  question,
  preview,
  overflow,
  isUntouched,
  isAiming,
}: CommentaryProps): ReactNode {
  const game = useGame();
  const paint = usePaint();
  const { x, width } = layout.log;
  const room = chronicleRoom(layout.log);
  const { refusal, view, log, fresh, isWatching } = game;
  const hint = battle.turn === 1 && battle.thisTurn.cards === 0 && isUntouched ? view.hint : undefined;
  const advice = isWatching || battle.choice ? null : (hint ?? coachLine(game, battle, isAiming));
  const alert = refusal ?? question;

  const advised = advice ? wrap(advice, room.width).map(paint.green) : [];
  // In a small window, long advice borrows the preview's line.
  const borrowed = !alert && !overflow && advised.length > room.height ? advised.shift() : undefined;
  const headline = paint.bold(alert ? paint.orange(clip(alert, width)) : bestFit(preview, width));
  const pinned = [...(overflow ? [clip(`…${overflow}`, room.width)] : []), ...advised];
  return (
    <>
      <Print x={x} y={layout.previewY} lines={[borrowed ?? (room.height > 1 ? centre(headline, width) : headline)]} />
      <LogPanel area={layout.log} log={log} fresh={fresh} pinned={pinned.join('\n')} />
      <Spoken lines={() => [question, preview[0] && `Preview: ${preview[0].replaceAll('→', 'to')}`, advice]} />
    </>
  );
}
