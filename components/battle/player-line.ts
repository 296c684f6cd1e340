import type { BattleView, Content, Forecast } from '../../engine/index.ts';
import { incomingText } from '../details/outlook-words.ts';
import { holdings } from '../details/words.ts';
import { flow, mostOf } from '../theme/flow.ts';
import type { Paint } from '../theme/palette.ts';
import { repeat, spread, widthOf } from '../theme/text.ts';

const MOST_PIPS = 6;

function incomingPhrase(paint: Paint, forecast: Forecast): string {
  const text = incomingText(forecast);
  if (forecast.fatal !== 'no') return paint.bold(paint.inverse(paint.red(text)));
  return forecast.hpLost.max > 0 ? paint.bold(paint.red(text)) : paint.grey(text);
}

/** Energy, Block, what is coming and why, and the player's statuses. The piles take a corner, if one is free. */
export function playerLines(
  content: Content,
  paint: Paint,
  battle: BattleView,
  forecast: Forecast | undefined,
  width: number,
  rows = Infinity,
): string[] {
  const { energy, block, draw, discard, exhausted } = battle;
  const pips = repeat('◆', Math.min(energy, MOST_PIPS)) + repeat('◇', content.tuning.energy - energy);
  const vitals = [
    paint.bold(paint.gold(`Energy ${pips} ${energy}`)),
    (block > 0 ? paint.blue : paint.grey)(`Block ${block}`),
    ...(forecast ? [incomingPhrase(paint, forecast)] : []),
  ];
  const reasons = (forecast?.reasons ?? []).map((reason, index, all) =>
    paint.orange(`${index === 0 ? '← ' : ''}${reason}${index < all.length - 1 ? ',' : ''}`),
  );
  const held = holdings(content, paint, { ...battle, block: 0 });
  const lines = mostOf([...reasons, ...held], rows, (kept) => flow([...vitals, ...kept], width));

  const piles = `Draw ${draw.length}  Discard ${discard.length}`;
  const wordings = [...(exhausted.length > 0 ? [`${piles}  Exhausted ${exhausted.length}`] : []), piles];
  for (const [row, line] of lines.entries()) {
    const corner = wordings.find((text) => widthOf(line) + 2 + text.length <= width);
    if (corner) return lines.with(row, spread(line, paint.grey(corner), width));
  }
  return lines;
}
