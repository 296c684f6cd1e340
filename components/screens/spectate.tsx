import { createContext, type ReactNode, useContext, useState } from 'react';
import { clamp } from '../../engine/index.ts';
import { CommunityContext } from '../community.ts';
import type { Binding } from '../hooks/use-keys.ts';
import { useSize } from '../hooks/use-size.ts';
import { repeat } from '../theme/text.ts';
import { KeyLine } from '../widgets/key-line.tsx';
import { useNavigation } from '../widgets/layers.tsx';
import { Print } from '../widgets/print.tsx';
import type { Autoplay } from './game-screen.tsx';

const SPEEDS = [0.5, 1, 2, 4, 8] as const;
const DELAY_MS = 500;

export interface Spectating {
  readonly autoplay: Autoplay;
  readonly isPaused: boolean;
  readonly speed: number;
  setPaused(isPaused: boolean): void;
  changeSpeed(by: 1 | -1): void;
}

/** The pace of a game that someone else plays. `advance` takes one step, and says whether there was one to take. */
export function useSpectating(advance: () => Promise<boolean> | boolean, startsPaused = false): Spectating {
  const community = useContext(CommunityContext);
  const [isPaused, setPaused] = useState(startsPaused);
  const [gear, setGear] = useState(1);
  const [failure, setFailure] = useState<unknown>();
  if (failure) throw failure;

  const speed = SPEEDS[gear] ?? 1;
  const step = (): void => {
    Promise.resolve(advance()).then((hasMoved) => hasMoved && community?.stayAwake(), setFailure);
  };
  return {
    autoplay: { delayMs: isPaused ? null : DELAY_MS / speed, isAnimated: speed <= 1, step },
    isPaused,
    speed,
    setPaused,
    changeSpeed: (by) => setGear(clamp(gear + by, 0, SPEEDS.length - 1)),
  };
}

/** Set while a recording is made, whose viewers have no keys to press. It is shown in their place. */
export const CaptionContext = createContext<string | null>(null);

interface SpectatorKeysProps {
  readonly spectating: Spectating;
  readonly caption: string;
  /** The ways to move through the game. Each pauses it. */
  readonly moves: readonly Binding[];
}

/** Takes the place of the player's own line of keys. */
export function SpectatorKeys({ spectating, caption, moves }: SpectatorKeysProps): ReactNode {
  const { isPaused, speed, setPaused, changeSpeed } = spectating;
  const { back } = useNavigation();
  const { columns, rows } = useSize();
  const credit = useContext(CaptionContext);
  if (credit) return <KeyLine bindings={[{ keys: [], hint: [credit, ''] }]} />;
  const pausing = (move: Binding): Binding => ({
    ...move,
    run(key) {
      setPaused(true);
      move.run?.(key);
    },
  });
  return (
    <>
      <Print x={0} y={rows - 1} lines={[repeat(' ', columns)]} />
      <KeyLine
        bindings={[
          { keys: [], hint: [caption, ''] },
          { keys: ['enter'], hint: ['Space', isPaused ? 'play' : 'pause'], run: () => setPaused(!isPaused) },
          ...moves.map(pausing),
          {
            keys: ['up', 'down', '+', '-'],
            hint: ['↑↓', `speed x${speed}`],
            run: (key) => changeSpeed(key === 'up' || key === '+' ? 1 : -1),
          },
          { keys: ['escape'], hint: ['Esc', 'back'], run: back },
        ]}
      />
    </>
  );
}
