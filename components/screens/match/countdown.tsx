import type { ReactNode } from 'react';
import { useContent } from '../../hooks/use-session.ts';
import { useSize } from '../../hooks/use-size.ts';
import type { MatchView } from '../../matches.ts';
import { Draw, type Surface } from '../../surface/index.ts';
import { Backdrop } from '../../widgets/backdrop.tsx';
import { drawFigure } from '../../widgets/figure.ts';
import { Spoken } from '../../widgets/print.tsx';
import { Banner } from './banner.tsx';
import { characterOf, drawCentred, drawHeadline, firstDungeon } from './pieces.ts';
import { useMatch } from './use-match.ts';
import { joinLine, rulesText } from './words.ts';

const GOAL = 'One dungeon, the same for all. The first one through it wins.';
const COLOURS = ['green', 'gold', 'red'] as const;
const LARGE_FROM_ROWS = 30;

/** The racers on the starting line. */
export function Countdown({ view }: { readonly view: MatchView }): ReactNode {
  const state = useMatch(view, ({ secondsLeft }) => secondsLeft);
  const content = useContent();
  const { columns, rows } = useSize();
  const count = Math.max(1, state.secondsLeft);
  const goal = state.rules.length === 'run' ? GOAL.replace('One dungeon', 'One run') : GOAL;
  const ground = rows - 6;
  const [size, step, tall] = rows >= LARGE_FROM_ROWS ? (['large', 23, 10] as const) : (['small', 13, 5] as const);
  const racers = state.entrants.filter(({ isHere, isRacing }) => isHere && isRacing);
  const inSight = racers.slice(0, Math.floor(columns / step));
  const numeral = { x: Math.floor(columns / 2) - 6, y: 1, width: 12, height: ground - tall - 1 };

  const draw = (surface: Surface): void => {
    drawHeadline(surface.area(numeral), `${count}`, { fg: COLOURS[count - 1] ?? 'red' });
    for (const [index, { character }] of inSight.entries()) {
      const x = columns / 2 + (index - (inSight.length - 1) / 2) * step;
      drawFigure(surface, characterOf(content, character), { x, ground, size });
    }
    drawCentred(surface, columns / 2, ground + 2, goal, { fg: 'bright', bold: true });
    drawCentred(surface, columns / 2, ground + 3, rulesText(state), { fg: 'dim' });
  };
  return (
    <>
      <Backdrop
        dungeon={firstDungeon(content)}
        area={{ x: 0, y: 1, width: columns, height: rows - 2 }}
        ground={ground}
        keepClear={[numeral]}
      />
      <Banner title={`Round ${state.round}`} middle={joinLine(state)} aside={`${racers.length} racing`} />
      <Draw>{draw}</Draw>
      <Spoken lines={() => [goal, `Starting in ${count}.`]} />
    </>
  );
}
