import type { ReactNode } from 'react';
import { clamp, clock } from '../../../engine/index.ts';
import { useContent } from '../../hooks/use-session.ts';
import { useSize } from '../../hooks/use-size.ts';
import type { Happening, MatchState } from '../../matches.ts';
import { Draw, type Surface } from '../../surface/index.ts';
import { wrap } from '../../theme/text.ts';
import { bigTextSize, drawBigText } from '../../widgets/big-text.ts';
import { Spoken } from '../../widgets/print.tsx';
import { Banner } from './banner.tsx';
import { drawLanes } from './lanes.ts';
import { drawHeadline, fitsLarge, largeName } from './pieces.ts';
import { SpotlightStage } from './spotlight.tsx';
import { HAPPENINGS, joinLine, roundTitle, spokenStanding } from './words.ts';

const LARGE_CLOCK_FROM_ROWS = 30;
const LARGE_FEED_ROWS = 10;
const SPOKEN_PLACES = 5;

interface RaceBoardProps {
  readonly state: MatchState;
  readonly own?: string | undefined;
  /** By default, whoever is in the spotlight. */
  readonly marked?: string | undefined;
  readonly headline?: string | undefined;
}

/** The newest first, and brightest. */
function drawFeed(area: Surface, feed: readonly Happening[]): void {
  let y = area.height >= LARGE_FEED_ROWS ? 1 : 0;
  for (const [age, { kind, text }] of feed.toReversed().entries()) {
    const { sign, colour } = HAPPENINGS[kind];
    if (age === 0 && area.height >= LARGE_FEED_ROWS && fitsLarge(largeName(text), area.width)) {
      drawBigText(area, 0, y, largeName(text), { fg: colour });
      y += bigTextSize(text).height + 1;
      continue;
    }
    const lines = wrap(text, area.width - 2);
    if (y + lines.length > area.height) return;
    area.text(0, y, sign, { fg: colour, bold: true });
    area.text(2, y, lines.join('\n'), age === 0 ? { fg: colour, bold: true } : { fg: 'text' });
    y += lines.length;
  }
}

/** A round as the room sees it: the standings, the game of the moment, and what has just happened. */
export function RaceBoard({ state, own, headline, marked = state.spotlight?.racer.id }: RaceBoardProps): ReactNode {
  const { standings, feed, spotlight, secondsLeft } = state;
  const content = useContent();
  const { columns, rows } = useSize();
  const split = clamp(Math.floor(columns * 0.4), 38, 90);
  const feedRows = clamp(Math.floor((rows - 16) / 3), 4, 16);
  const clockRows = rows < LARGE_CLOCK_FROM_ROWS ? 0 : rows < 45 ? 4 : 7;
  const stage = { x: split + 2, y: 1, width: columns - split - 2, height: rows - feedRows - 2 };
  const time = clock(secondsLeft * 1000);

  const draw = (surface: Surface): void => {
    const clockArea = surface.area({ x: 0, y: 2, width: split, height: clockRows - 1 });
    if (clockRows > 0) drawHeadline(clockArea, time, { fg: secondsLeft <= 60 ? 'red' : 'text' });
    const lanes = surface.area({ x: 0, y: 2 + clockRows, width: split, height: rows - 4 - clockRows });
    drawLanes(lanes, { content, standings, own, marked });
    drawFeed(surface.area({ x: stage.x + 1, y: stage.height + 1, width: stage.width - 2, height: feedRows }), feed);
  };
  return (
    <>
      <Banner
        title={roundTitle(state)}
        middle={joinLine(state)}
        aside={clockRows > 0 ? `${standings.length} racing` : time}
      />
      {spotlight && <SpotlightStage spotlight={spotlight} headline={headline} area={stage} />}
      <Draw>{draw}</Draw>
      <Spoken
        lines={() => [
          ...standings.map((it, place) => (place < SPOKEN_PLACES || it.id === own) && spokenStanding(it, place)),
          ...feed.slice(-1).map(({ text }) => `${text}.`),
        ]}
      />
    </>
  );
}
