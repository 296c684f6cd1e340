import { memo, type ReactNode } from 'react';
import type { BattleView, Forecast } from '../../engine/index.ts';
import { spanText } from '../../engine/index.ts';
import { chipLines, chipsOf } from '../details/words.ts';
import { useContent } from '../hooks/use-session.ts';
import { useSize } from '../hooks/use-size.ts';
import { repeat, spread, widthOf } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { Print } from '../widgets/print.tsx';

const MOST_PIPS = 6;

export function incomingText({ incoming, unblockable, hpLost, fatal }: Forecast): string {
  if (incoming.max === 0 && hpLost.max === 0) return 'Incoming 0';
  const outcome =
    hpLost.max > 0 ? `-${spanText(hpLost)} HP${{ no: '', maybe: ', MAY BE FATAL', yes: ', FATAL' }[fatal]}` : 'safe';
  return `Incoming ${spanText(incoming)}${unblockable.max > 0 ? `+${spanText(unblockable)}` : ''} (${outcome})`;
}

interface PlayerLineProps {
  readonly y: number;
  readonly battle: BattleView;
  readonly forecast: Forecast | undefined;
}

export const PlayerLine = memo(function PlayerLine({ y, battle, forecast }: PlayerLineProps): ReactNode {
  const content = useContent();
  const paint = usePaint();
  const width = useSize().columns - 2;
  const { energy, block, draw, discard, exhausted } = battle;
  const pips = repeat('◆', Math.min(energy, MOST_PIPS)) + repeat('◇', content.tuning.energy - energy);
  const danger =
    forecast && forecast.fatal !== 'no'
      ? (text: string) => paint.inverse(paint.red(text))
      : forecast?.hpLost
        ? paint.red
        : paint.grey;
  const vitals = [
    paint.bold(paint.gold(`Energy ${pips} ${energy}`)),
    (block > 0 ? paint.blue : paint.grey)(`Block ${block}`),
    ...(forecast ? [danger(incomingText(forecast))] : []),
  ].join('  ');

  const chips = chipsOf(content, paint, { ...battle, block: 0 });
  const room = width - widthOf(vitals) - 2;
  const piles = `  Draw ${draw.length}  Discard ${discard.length}${exhausted.length > 0 && width > 100 ? `  Exhausted ${exhausted.length}` : ''}`;
  // The piles give way to statuses, which matter more.
  const hasPiles = chips.length * (width > 100 ? 11 : 6) + piles.length <= room;
  const [statuses = ''] = chipLines(chips, room - (hasPiles ? piles.length : 0), 1);
  return <Print x={1} y={y} lines={[spread(`${vitals}  ${statuses}`, hasPiles ? paint.grey(piles) : '', width)]} />;
});
