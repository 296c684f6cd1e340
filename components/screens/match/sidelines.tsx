import { type ReactNode, useMemo, useState } from 'react';
import { clamp, ordinal } from '../../../engine/index.ts';
import { CommunityContext } from '../../community.ts';
import { HeaderSlotContext } from '../../game/header.tsx';
import { useCommunity } from '../../game/use-community.ts';
import type { Binding } from '../../hooks/use-keys.ts';
import type { MatchSeat } from '../../matches.ts';
import { KeyLine } from '../../widgets/key-line.tsx';
import { useNavigation } from '../../widgets/layers.tsx';
import { SELECTED, Spoken } from '../../widgets/print.tsx';
import { LiveGame } from '../community/live-game.tsx';
import { RaceBoard } from './race-board.tsx';
import { asSpectator, useMatch } from './use-match.ts';
import { resultText } from './words.ts';

/** For this long, a player whose run has just ended has the spotlight to themselves. */
const BOW_SECONDS = 5;

interface SidelinesProps {
  readonly seat: MatchSeat;
  openMenu(): void;
}

function RacersGame({ seat, id }: { readonly seat: MatchSeat; readonly id: string }): ReactNode {
  const community = useCommunity();
  const inMatch = useMemo(() => ({ ...community, watch: seat.watch }), [community, seat]);
  return (
    <CommunityContext value={inMatch}>
      <HeaderSlotContext value={null}>
        <LiveGame id={id} />
      </HeaderSlotContext>
    </CommunityContext>
  );
}

/** For one who is not racing. Whoever is out may open any game. A latecomer could still race, and so sees only the board. */
export function Sidelines({ seat, openMenu }: SidelinesProps): ReactNode {
  const state = useMatch(seat, asSpectator);
  const { open } = useNavigation();
  const [chosen, choose] = useState<string>();
  const { standings, spotlight } = state;
  const place = standings.findIndex(({ id }) => id === seat.id);
  const own = standings[place];
  const others = standings.filter((standing) => standing !== own);
  const marked = others.find(({ id }) => id === (chosen ?? spotlight?.racer.id)) ?? others[0];

  const [arrivedAt] = useState(state.secondsLeft);
  const isBowing = own && spotlight && arrivedAt - state.secondsLeft < BOW_SECONDS;
  const shown = isBowing ? { ...state, spotlight: { ...spotlight, racer: own, foes: [] } } : state;
  const headline = own?.status === 'won' ? `${ordinal(place + 1)}!` : 'You fell';

  const move = (key: string): void => {
    const index = others.findIndex(({ id }) => id === marked?.id) + (key === 'up' ? -1 : 1);
    choose(others[clamp(index, 0, others.length - 1)]?.id);
  };
  const watching: Binding[] = marked
    ? [
        { keys: ['enter'], hint: ['Enter', 'watch'], run: () => open(<RacersGame seat={seat} id={marked.id} />) },
        { keys: ['up', 'down'], hint: ['↑↓', 'choose'], run: move },
      ]
    : [];
  const keys: Binding[] = own
    ? [{ keys: [], hint: [`You ${resultText(own)}, and are ${ordinal(place + 1)}.`, ''] }, ...watching]
    : [
        { keys: [], hint: ['The race is on.', ''] },
        { keys: ['enter'], hint: ['Enter', 'join it, and be shown here'], run: seat.joinRace },
      ];
  return (
    <>
      <RaceBoard state={shown} headline={isBowing ? headline : undefined} own={seat.id} marked={own && marked?.id} />
      <Spoken lines={() => [own && marked && `${SELECTED}${marked.name}`]} />
      <KeyLine bindings={[...keys, { keys: ['escape'], hint: ['Esc', 'menu'], run: openMenu }]} />
    </>
  );
}
