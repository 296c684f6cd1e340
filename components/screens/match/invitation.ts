import { sum } from '../../../engine/index.ts';
import type { MatchState } from '../../matches.ts';
import type { Surface } from '../../surface/index.ts';
import { bigTextSize, drawBigText, type Scale } from '../../widgets/big-text.ts';
import { drawCentred } from './pieces.ts';
import { joinLine } from './words.ts';

/** The line to join in large letters, broken to fit. */
export interface Invitation {
  readonly lines: readonly string[];
  readonly scale: Scale;
  readonly width: number;
  /** With the row of small letters beneath. */
  readonly height: number;
}

function measured(lines: readonly string[], scale: Scale): Invitation {
  const sizes = lines.map((line) => bigTextSize(line, scale));
  const height = sum(sizes.map((size) => size.height + scale - 1)) + 1;
  return { lines, scale, width: Math.max(...sizes.map(({ width }) => width)), height };
}

/** The whole line as large as it can be, or else the code alone. */
export function invitationFor(state: MatchState, columns: number, rows: number): Invitation {
  const whole = joinLine(state);
  const split = whole.lastIndexOf(' ');
  const breaks = [[whole], [whole.slice(0, split), whole.slice(split + 1)], whole.split(/(?<=@)/)];
  const forms = [breaks, [[state.code]]].flatMap((all) =>
    ([2, 1] as const).flatMap((scale) => all.map((lines) => measured(lines, scale))),
  );
  return forms.find(({ width, height }) => width <= columns && height <= rows) ?? measured([state.code], 1);
}

export function drawInvitation(surface: Surface, y: number, invitation: Invitation, state: MatchState): void {
  const { lines, scale, height } = invitation;
  const step = (height - 1) / lines.length;
  for (const [index, line] of lines.entries()) {
    const x = Math.floor((surface.width - bigTextSize(line, scale).width) / 2);
    const at = line.indexOf(state.code);
    const before = at > 0 ? bigTextSize(line.slice(0, at), scale).width + scale : 0;
    drawBigText(surface, x, y + index * step, line, { fg: 'bright' }, scale);
    if (at >= 0) drawBigText(surface, x + before, y + index * step, state.code, { fg: 'gold' }, scale);
  }
  drawCentred(surface, surface.width / 2, y + height - 1, `  ${joinLine(state)}  `, { fg: 'gold', bold: true });
}
