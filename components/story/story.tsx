import { useInput } from 'ink';
import { createContext, type ReactNode, useContext, useEffect, useState } from 'react';
import { type Passage, passagesAt, wordsOf } from '../../engine/index.ts';
import { useGame } from '../game/game-context.ts';
import { keyName, ListeningContext } from '../hooks/use-keys.ts';
import { useMouse } from '../hooks/use-mouse.ts';
import { usePace } from '../hooks/use-pace.ts';
import { usePlayer, useSessionState } from '../hooks/use-session.ts';
import { KeyLine } from '../widgets/key-line.tsx';
import { useHelpKey } from '../widgets/page.tsx';
import { PassageScreen } from './passage-screen.tsx';

/** Whether a game tells its story. One that is `resumed` leaves out what was due where it stopped. */
export type Telling = 'whole' | 'resumed' | 'none';
export const TellingContext = createContext<Telling>('none');

/** Keys count once a passage has been on the screen for this long with none pressed, or in any case after the longer time. */
const QUIET_MS = 400;
const SEEN_MS = 2000;
/** These quit and open the help, as they do everywhere. */
const OWN_KEYS = ['q', '?'];

/** Calls `onDone` for a key or a click that was meant for this screen, and not for the one before it. */
function AnyKey({ onDone }: { readonly onDone: () => void }): ReactNode {
  const pace = usePace();
  const isListening = useContext(ListeningContext);
  const [isReady, setReady] = useState(usePlayer().isStill);
  const [strayKeys, setStrayKeys] = useState(0);
  const help = useHelpKey();
  const isWaiting = isListening && !isReady;
  useEffect(() => (isWaiting ? pace.after(SEEN_MS, () => setReady(true)) : undefined), [pace, isWaiting]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each stray key begins the wait again.
  useEffect(() => (isWaiting ? pace.after(QUIET_MS, () => setReady(true)) : undefined), [pace, isWaiting, strayKeys]);

  const hear = (): void => (isReady ? onDone() : setStrayKeys(strayKeys + 1));
  useInput((input, key) => !OWN_KEYS.includes(keyName(input, key)) && hear(), { isActive: isListening });
  useMouse(({ kind }) => kind === 'click' && hear());
  return isReady && <KeyLine bindings={[{ keys: [], hint: ['Enter', 'continue'] }, help]} />;
}

function Told({ passage, onDone }: { readonly passage: Passage; readonly onDone: () => void }): ReactNode {
  const { content, run, session, setPaused } = useGame();
  const [words] = useState(() => wordsOf(content, run, passage, session.snapshot().lessons.includes(passage.id)));
  // Reading costs a run no time.
  useEffect(() => {
    setPaused(true);
    return () => setPaused(false);
  }, [setPaused]);
  const finish = (): void => {
    session.markLessonShown(passage.id);
    onDone();
  };
  return (
    <>
      <PassageScreen passage={passage} words={words} />
      <AnyKey onDone={finish} />
    </>
  );
}

/** Tells whatever is due, in the place of the run's screen, so that no key can act on that meanwhile. */
export function Story({ children }: { readonly children: ReactNode }): ReactNode {
  const telling = useContext(TellingContext);
  const { content, run, session } = useGame();
  const { aftermath, settings } = useSessionState(session);
  const isTold = telling !== 'none' && settings.story !== false;
  const due = isTold ? passagesAt(content, run, settings.rivals ? aftermath : null) : [];
  const keyOf = ({ id, rival }: Passage): string => `${run.dungeonIndex} ${id} ${rival?.id}`;
  const [told, setTold] = useState(telling === 'resumed' ? due.map(keyOf) : []);
  const passage = due.find((it) => !told.includes(keyOf(it)));
  if (!passage) return children;
  return <Told key={keyOf(passage)} passage={passage} onDone={() => setTold([...told, keyOf(passage)])} />;
}
