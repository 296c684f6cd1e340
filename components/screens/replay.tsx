import { Component, type ReactNode, useState } from 'react';
import { clamp, notesOf, type Replay, type ReplayMoment } from '../../engine/index.ts';
import { usePlayer } from '../hooks/use-session.ts';
import { Mirror } from '../mirror.ts';
import { Message } from '../widgets/prompt.tsx';
import { GameScreen } from './game-screen.tsx';
import { SpectatorKeys, useSpectating } from './spectate.tsx';

const entersRoom = ({ events }: ReplayMoment): boolean => events.some(({ type }) => type === 'roomEntered');

/** The moments at which a room begins, with the first and the last. */
const stopsIn = (moments: readonly ReplayMoment[]): number[] =>
  moments.flatMap((moment, index) =>
    entersRoom(moment) || index === 0 || index === moments.length - 1 ? [index] : [],
  );

/** A stretch that is shown without a jump. Each jump begins another, on screens of its own. */
interface Stretch {
  readonly id: number;
  readonly mirror: Mirror;
  /** What led up to its first moment in that room, for the log. */
  readonly earlier: readonly ReplayMoment[];
}

interface ReplayProps {
  readonly replay: Replay;
  /** Starts paused, after this many actions. */
  readonly at?: number | undefined;
}

function ReplayPlayer({ replay: { content, actions, moments }, at }: ReplayProps): ReactNode {
  const { profile } = usePlayer();
  const [stops] = useState(() => stopsIn(moments));
  const [notes] = useState(() => notesOf(content, moments));
  const stopBefore = (index: number): number => stops.findLast((stop) => stop < index) ?? 0;
  const stretchFrom = (index: number, id: number): Stretch => ({
    id,
    mirror: new Mirror(profile.throwaway(content), {
      run: moments[index]?.state ?? null,
      content,
      notes,
      ranking: null,
    }),
    earlier: moments.slice(Math.max(0, stopBefore(index + 1) - 1), index + 1),
  });
  const [index, setIndex] = useState(() =>
    Math.max(
      0,
      moments.findLastIndex((moment) => moment.at <= (at ?? 0)),
    ),
  );
  const [stretch, setStretch] = useState(() => stretchFrom(index, 0));
  const [failure, setFailure] = useState<unknown>();
  if (failure) throw failure;

  const jumpTo = (wanted: number): void => {
    const to = clamp(wanted, 0, moments.length - 1);
    setIndex(to);
    setStretch(stretchFrom(to, stretch.id + 1));
  };
  const advance = (): boolean => {
    const [now, next] = [moments[index], moments[index + 1]];
    if (!now || !next) return false;
    try {
      if (next.at > now.at + 1) jumpTo(index + 1);
      else stretch.mirror.take({ run: next.state, content, events: next.events });
    } catch (error) {
      setFailure(error);
    }
    setIndex(index + 1);
    return true;
  };
  const spectating = useSpectating(advance, at !== undefined);
  const { autoplay } = spectating;
  const toRoom = (key: string): void =>
    jumpTo(key === 'pageUp' || key === '[' ? stopBefore(index) : (stops.find((stop) => stop > index) ?? index));
  return (
    <>
      <GameScreen key={stretch.id} session={stretch.mirror.session} earlier={stretch.earlier} autoplay={autoplay} />
      <SpectatorKeys
        spectating={spectating}
        caption={`Replay ${moments[index]?.at}/${actions.length}`}
        moves={[
          {
            keys: ['left', 'right'],
            hint: ['←→', 'step'],
            run: (key) => (key === 'left' ? jumpTo(index - 1) : autoplay.step()),
          },
          { keys: ['[', ']', 'pageUp', 'pageDown'], hint: ['[ ]', 'room'], run: toRoom },
        ]}
      />
    </>
  );
}

/** A recording may come from anyone. One that passes every schema can still name a card or a fighter that is not there. */
export class ReplayScreen extends Component<ReplayProps, { readonly isBroken: boolean }> {
  override state = { isBroken: false };

  static getDerivedStateFromError(): { readonly isBroken: boolean } {
    return { isBroken: true };
  }

  override render(): ReactNode {
    if (!this.state.isBroken) return <ReplayPlayer {...this.props} />;
    return <Message title="No replay" text="This replay's recording is damaged, and cannot be shown from here on." />;
  }
}
