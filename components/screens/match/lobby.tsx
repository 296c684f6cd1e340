import { type ReactNode, useState } from 'react';
import { useCommunity } from '../../game/use-community.ts';
import type { Binding } from '../../hooks/use-keys.ts';
import { useClicks } from '../../hooks/use-mouse.ts';
import { useContent } from '../../hooks/use-session.ts';
import { useSize } from '../../hooks/use-size.ts';
import type { MatchSeat } from '../../matches.ts';
import { Draw, type Rect, type Surface } from '../../surface/index.ts';
import { wrap } from '../../theme/text.ts';
import { KeyLine } from '../../widgets/key-line.tsx';
import { useNavigation } from '../../widgets/layers.tsx';
import { useCursor } from '../../widgets/menu.tsx';
import { Cursor, SELECTED, Spoken } from '../../widgets/print.tsx';
import { NameScreen } from '../community/name.tsx';
import { Demo } from '../games.tsx';
import { type Choice, hostChoices, ownChoices } from './choices.ts';
import { Gathering } from './gathering.tsx';
import { drawCentred } from './pieces.ts';
import { useMatch } from './use-match.ts';
import { hostName, projectorText } from './words.ts';

const CONSENT = 'Joining agrees to your name and your game being shown to the room.';
const CHOICE = { width: 26, label: 11 };
const CHOICES_TO_A_COLUMN = 3;
/** The choices, what the selected one means, the consent and the keys. */
const FOOT_ROWS = 8;

function drawChoice(area: Surface, { label, value }: Choice, isSelected: boolean): void {
  if (isSelected) area.fill({ bg: 'selection' });
  area.text(1, 0, label, { fg: isSelected ? 'text' : 'dim' });
  area.text(CHOICE.label, 0, isSelected ? `‹${value}›` : ` ${value}`, {
    fg: isSelected ? 'gold' : 'bright',
    bold: true,
  });
}

/** Where players gather. Its foot is the match's set-up for the host, and their own choices for the rest. */
export function Lobby({ seat }: { readonly seat: MatchSeat }): ReactNode {
  const state = useMatch(seat);
  const content = useContent();
  const { features } = useCommunity();
  const { columns, rows } = useSize();
  const { open, back } = useNavigation();
  const [refusal, refuse] = useState<string | null>(null);
  const isHost = state.host === seat.id;
  const choices = [...(isHost ? hostChoices(content, seat) : []), ...ownChoices(content, seat)];
  const [cursor, setCursor] = useCursor(choices.length);
  const selected = choices[cursor];

  const top = rows - FOOT_ROWS + 1;
  const [toAColumn, firstRow] = isHost ? [CHOICES_TO_A_COLUMN, top] : [1, top + 1];
  const left = Math.floor((columns - Math.ceil(choices.length / toAColumn) * CHOICE.width) / 2);
  const placeOf = (index: number): Rect => ({
    x: left + Math.floor(index / toAColumn) * CHOICE.width,
    y: firstRow + (index % toAColumn),
    width: CHOICE.width - 1,
    height: 1,
  });
  const turn = (index: number, by: 1 | -1): void => {
    refuse(null);
    setCursor(index);
    choices[index]?.turn(by);
  };
  useClicks(
    choices.map((_, index) => placeOf(index)),
    (index) => turn(index, 1),
  );

  const cue = isHost ? projectorText(state) : `Waiting for ${hostName(state)} to start`;
  const keys: Binding[] = [
    ...(isHost ? [{ keys: ['enter'], hint: ['Enter', 'start'] as const, run: () => refuse(seat.startRound()) }] : []),
    {
      keys: ['up', 'down'],
      hint: ['↑↓', 'choose'],
      run: (key) => setCursor((cursor + (key === 'up' ? choices.length - 1 : 1)) % choices.length),
    },
    { keys: ['left', 'right'], hint: ['←→', 'change'], run: (key) => turn(cursor, key === 'left' ? -1 : 1) },
    ...(features.names ? [{ keys: ['n'], hint: ['N', 'your name'] as const, run: () => open(<NameScreen />) }] : []),
    { keys: ['d'], hint: ['D', 'try the demo'], run: () => open(<Demo />) },
    { keys: ['escape'], hint: ['Esc', 'menu'], run: back },
  ];
  const about = wrap(refusal ?? selected?.about ?? '', columns - 2).slice(0, 2);
  const drawFoot = (surface: Surface): void => {
    for (const [index, choice] of choices.entries()) drawChoice(surface.area(placeOf(index)), choice, index === cursor);
    drawCentred(surface, columns / 2, top - 1, cue, isHost ? { fg: 'dim' } : { fg: 'teal', bold: true });
    for (const [row, line] of about.entries()) {
      drawCentred(surface, columns / 2, rows - 2 - about.length + row, line, { fg: refusal ? 'orange' : 'text' });
    }
    drawCentred(surface, columns / 2, rows - 2, CONSENT, { fg: 'dim' });
  };
  return (
    <>
      <Gathering state={state} own={seat.id} bottom={rows - FOOT_ROWS} />
      <Draw>{drawFoot}</Draw>
      <Cursor {...placeOf(cursor)} />
      <Spoken
        lines={() => [
          CONSENT,
          cue,
          refusal,
          selected && `${SELECTED}${selected.label}, ${selected.value}. ${selected.about}`,
        ]}
      />
      <KeyLine bindings={keys} />
    </>
  );
}
