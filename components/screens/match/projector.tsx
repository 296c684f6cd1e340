import type { ReactNode } from 'react';
import { useSize } from '../../hooks/use-size.ts';
import type { MatchView } from '../../matches.ts';
import { KeyLine } from '../../widgets/key-line.tsx';
import { Message } from '../../widgets/prompt.tsx';
import { Countdown } from './countdown.tsx';
import { Gathering } from './gathering.tsx';
import { Podium } from './podium.tsx';
import { RaceBoard } from './race-board.tsx';
import { useMatch } from './use-match.ts';

/** A match for the whole room to see. It takes no seat and no part. */
export function Projector({ view }: { readonly view: MatchView }): ReactNode {
  const state = useMatch(view);
  const { rows } = useSize();
  const { phase, code } = state;
  if (phase === 'over') return <Message title={`Match ${code}`} text="The match has ended." />;
  return (
    <>
      {phase === 'lobby' && <Gathering state={state} bottom={rows - 2} />}
      {phase === 'countdown' && <Countdown view={view} />}
      {phase === 'racing' && <RaceBoard state={state} />}
      {phase === 'podium' && <Podium state={state} />}
      <KeyLine bindings={[{ keys: [], hint: ['Q', 'quit'] }]} />
    </>
  );
}
