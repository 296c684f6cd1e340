import { memo, type ReactNode } from 'react';
import { clamp, lookUp } from '../../engine/index.ts';
import type { LogLine } from '../animation/log.ts';
import { recentRows } from '../animation/log-lines.ts';
import { useGame } from '../game/game-context.ts';
import type { Rect } from '../hooks/use-size.ts';
import { boxed, firstLines, padRows, wrap } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { Print } from '../widgets/print.tsx';

const FRAMED_FROM_ROWS = 5;
const POCKETS_FROM_COLUMNS = 110;

const pocketsWidth = ({ width }: Rect): number =>
  width < POCKETS_FROM_COLUMNS ? 0 : clamp(Math.floor(width / 3), 36, 60);

/** The room for text: all of the area when it is small, or what its frame leaves. */
export function chronicleRoom(area: Rect): Pick<Rect, 'width' | 'height'> {
  return area.height < FRAMED_FROM_ROWS
    ? area
    : { width: area.width - pocketsWidth(area) - 4, height: area.height - 2 };
}

interface LogPanelProps {
  readonly area: Rect;
  readonly log: readonly LogLine[];
  readonly fresh: number;
  /** Lines that go above the log, and push it out. */
  readonly pinned?: string;
}

/** The log. A tall window frames it, and sets the player's potions and relics beside it. */
export const LogPanel = memo(function LogPanel({ area, log, fresh, pinned }: LogPanelProps): ReactNode {
  const { content, view } = useGame();
  const paint = usePaint();
  const { width, height } = chronicleRoom(area);
  const above = pinned ? pinned.split('\n').slice(0, height) : [];
  const lines = [...above, ...recentRows(paint, log, fresh, width, height - above.length)];
  if (area.height < FRAMED_FROM_ROWS) return <Print x={area.x} y={area.y} lines={lines} />;

  const beside = pocketsWidth(area);
  const list = (title: string, names: readonly string[]): string[] =>
    wrap(`${paint.gold(title)} ${names.join(', ') || paint.grey('none')}`, beside - 4);
  const pockets = (): string[] => [
    ...list(
      'Potions',
      view.player.potions.map((id) => lookUp(content.potions, id).name),
    ),
    ...list(
      'Relics',
      view.player.relics.map((id) => lookUp(content.relics, id).name),
    ),
  ];
  return (
    <>
      <Print x={area.x} y={area.y} lines={boxed('Log', padRows(lines, height), width + 4, paint.grey)} />
      {beside > 0 && (
        <Print
          x={area.x + width + 4}
          y={area.y}
          lines={boxed('You carry', padRows(firstLines(pockets(), height, beside - 4), height), beside, paint.grey)}
        />
      )}
    </>
  );
});
