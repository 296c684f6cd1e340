import { type ReactNode, useMemo } from 'react';
import { HeaderSlotContext } from '../../game/header.tsx';
import { RaceContext } from '../../game/race-context.ts';
import type { Binding } from '../../hooks/use-keys.ts';
import type { MatchSeat } from '../../matches.ts';
import { KeyLine } from '../../widgets/key-line.tsx';
import { Stack, useNavigation } from '../../widgets/layers.tsx';
import { Message } from '../../widgets/prompt.tsx';
import { GameScreen } from '../game-screen.tsx';
import { Presented } from '../presented.tsx';
import { Countdown } from './countdown.tsx';
import { Lobby } from './lobby.tsx';
import { MatchMenu } from './match-menu.tsx';
import { RacePlace } from './place.tsx';
import { Podium } from './podium.tsx';
import { Sidelines } from './sidelines.tsx';
import { useMatch } from './use-match.ts';
import { hostName } from './words.ts';

interface SeatProps {
  readonly seat: MatchSeat;
}

function Starting({ seat }: SeatProps): ReactNode {
  return (
    <>
      <Countdown view={seat} />
      <KeyLine bindings={[{ keys: ['escape'], hint: ['Esc', 'menu'], run: useNavigation().back }]} />
    </>
  );
}

function Racing({ seat }: SeatProps): ReactNode {
  useMatch(seat, seat.game);
  const { back } = useNavigation();
  const place = useMemo(() => <RacePlace seat={seat} />, [seat]);
  const sidelines = useMemo(() => <Sidelines seat={seat} openMenu={back} />, [seat, back]);
  const game = seat.game();
  if (!game) return sidelines;
  return (
    <RaceContext value={sidelines}>
      <HeaderSlotContext value={place}>
        <Presented session={game} side="player">
          <GameScreen session={game} />
        </Presented>
      </HeaderSlotContext>
    </RaceContext>
  );
}

function Results({ seat }: SeatProps): ReactNode {
  const state = useMatch(seat);
  const { back } = useNavigation();
  const forHost: Binding[] = [
    { keys: ['enter'], hint: ['Enter', 'another round'], run: seat.startRound },
    { keys: ['s'], hint: ['S', 'set-up'], run: seat.backToLobby },
  ];
  const waiting: Binding[] = [{ keys: [], hint: [`Waiting for ${hostName(state)}.`, ''] }];
  const keys = state.secondsLeft > 0 ? [] : state.host === seat.id ? forHost : waiting;
  return (
    <>
      <Podium state={state} own={seat.id} />
      <KeyLine bindings={[...keys, { keys: ['escape'], hint: ['Esc', 'menu'], run: back }]} />
    </>
  );
}

const SCREENS = { lobby: Lobby, countdown: Starting, racing: Racing, podium: Results };

/** A player's way through a match. Each new phase closes whatever they had open. */
export function MatchScreen({ seat }: SeatProps): ReactNode {
  const { phase, round, code } = useMatch(seat, (state) => `${state.phase} ${state.round} ${seat.isRemoved()}`);
  const { back } = useNavigation();
  const leave = (): void => {
    seat.leave();
    back();
  };
  if (phase === 'over' || seat.isRemoved()) {
    const text = phase === 'over' ? 'The match has ended.' : 'The host has removed you from the match.';
    return <Message title={`Match ${code}`} text={text} onRead={leave} />;
  }
  const Screen = SCREENS[phase];
  const screen = <Screen seat={seat} />;
  return (
    <Stack key={`${phase} ${round}`} first={screen}>
      <MatchMenu seat={seat} screen={screen} leave={leave} />
    </Stack>
  );
}
