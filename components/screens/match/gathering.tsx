import type { ReactNode } from 'react';
import { type Content, listed, plural } from '../../../engine/index.ts';
import { useContent } from '../../hooks/use-session.ts';
import { useSize } from '../../hooks/use-size.ts';
import type { Entrant, MatchState } from '../../matches.ts';
import { Draw, type Rect, type Surface } from '../../surface/index.ts';
import { flow, flowWithin } from '../../theme/flow.ts';
import { wrap } from '../../theme/text.ts';
import { usePaint } from '../../theme/theme.ts';
import { Backdrop } from '../../widgets/backdrop.tsx';
import { drawFigure } from '../../widgets/figure.ts';
import { Spoken } from '../../widgets/print.tsx';
import { Banner } from './banner.tsx';
import { drawInvitation, invitationFor } from './invitation.ts';
import { characterOf, drawCentred, firstDungeon } from './pieces.ts';
import { hostName, joinLine, rulesText } from './words.ts';

const SMALL_FIGURE = { columns: 13, rows: 5 };
const LARGE_FIGURE = { columns: 23, rows: 10 };
/** Under the figures: a name, and a word about it. */
const FLOOR_ROWS = 3;
const NAME_GAP = '   ';

interface GatheringProps {
  readonly state: MatchState;
  /** The id of the player who is looking. */
  readonly own?: string | undefined;
  /** The row after its last. */
  readonly bottom: number;
}

function noteOn({ id, isRacing, points }: Entrant, state: MatchState, own: string | undefined): string {
  const role = [id === own && 'you', id === state.host && 'host'].filter(Boolean).join(', ');
  return isRacing ? (points > 0 ? `${role} ${points}★`.trim() : role) : 'watching';
}

function drawLineUp(area: Surface, content: Content, standing: readonly Entrant[], props: GatheringProps): void {
  const ground = area.height - FLOOR_ROWS;
  const step = Math.min(Math.floor(area.width / standing.length), LARGE_FIGURE.columns + 3);
  const isLarge = step >= LARGE_FIGURE.columns && ground >= LARGE_FIGURE.rows;
  for (const [index, entrant] of standing.entries()) {
    const character = characterOf(content, entrant.character);
    const x = area.width / 2 + (index - (standing.length - 1) / 2) * step;
    const name = wrap(entrant.name, step - 2);
    const fg = entrant.id === props.own ? 'gold' : 'bright';
    drawFigure(area, character, { x, ground, size: isLarge ? 'large' : 'small', isDimmed: !entrant.isRacing });
    for (const [row, line] of name.entries()) drawCentred(area, x, ground + row, line, { fg, bold: true });
    drawCentred(area, x, ground + name.length, noteOn(entrant, props.state, props.own), { fg: 'dim' });
  }
}

/** The line to join, and who is in. The player and the newest stand as figures, while that leaves room to name the rest. */
export function Gathering(props: GatheringProps): ReactNode {
  const { state, own, bottom } = props;
  const content = useContent();
  const paint = usePaint();
  const { columns } = useSize();
  const here = state.entrants.filter(({ isHere }) => isHere);
  const names = here.map(({ name }) => name);
  const stage = { x: 0, y: 1, width: columns, height: bottom - 1 };
  const lineUpRows = SMALL_FIGURE.rows + FLOOR_ROWS;
  const invitation = invitationFor(state, columns - 4, stage.height - lineUpRows - 2);
  const crowdTop = 2 + invitation.height;

  const painted = ({ id, name, character }: Entrant): string =>
    id === own ? paint.bold(paint.bright(`${name} (you)`)) : paint[characterOf(content, character).colour](name);
  const rankOf = ({ id, isBot }: Entrant): number => (id === own ? 0 : isBot ? 2 : 1);
  const inOrder = here.toReversed().sort((one, other) => rankOf(one) - rankOf(other));
  const places = Math.floor((columns - 2) / SMALL_FIGURE.columns);
  const rest = flow(inOrder.slice(places).map(painted), columns - 4, NAME_GAP);
  const hasFigures = crowdTop + lineUpRows + rest.length <= bottom;
  const roll = hasFigures ? rest : flowWithin(inOrder.map(painted), columns - 4, bottom - crowdTop - 1, NAME_GAP);
  const rollTop = hasFigures ? bottom - rest.length : crowdTop + 1;
  const standing = hasFigures ? here.filter((entrant) => inOrder.indexOf(entrant) < places) : [];
  const lineUp: Rect = { x: 1, y: crowdTop, width: columns - 2, height: rollTop - crowdTop };
  const letters = { x: Math.floor((columns - invitation.width) / 2), y: 1, width: invitation.width, height: crowdTop };
  return (
    <>
      <Backdrop
        dungeon={firstDungeon(content)}
        area={stage}
        ground={hasFigures ? rollTop - FLOOR_ROWS : rollTop}
        keepClear={[letters]}
      />
      <Banner title={`Match ${state.code}`} middle={rulesText(state)} aside={plural(here.length, 'player')} />
      <Draw>
        {(surface) => {
          drawInvitation(surface, 2, invitation, state);
          drawLineUp(surface.area(lineUp), content, standing, props);
          for (const [row, line] of roll.entries()) drawCentred(surface, columns / 2, rollTop + row, line);
        }}
      </Draw>
      <Spoken
        lines={() => [
          `To join: ${joinLine(state)}`,
          `${rulesText(state)}. The host is ${hostName(state)}.`,
          `In the match: ${listed(names)}.`,
        ]}
      />
    </>
  );
}
