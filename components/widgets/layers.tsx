import { Box } from 'ink';
import { createContext, type ReactNode, useContext, useEffect, useMemo, useRef, useState } from 'react';
import { ListeningContext } from '../hooks/use-keys.ts';
import { type PartSource, PartsContext } from '../hooks/use-parts.ts';
import { PresentingContext, usePresented } from '../hooks/use-presented.ts';
import { useIsScreenReader } from '../hooks/use-screen-reader.ts';
import { useRequired } from '../hooks/use-session.ts';

interface SheetProps {
  readonly isShown: boolean;
  readonly isListening: boolean;
  readonly children: ReactNode;
}

/** A whole window of content that stays mounted while out of sight, and so keeps its cursor. */
export function Sheet({ isShown, isListening, children }: SheetProps): ReactNode {
  const outerIsListening = useContext(ListeningContext);
  return (
    <Box position="absolute" width="100%" height="100%" flexDirection="column" display={isShown ? 'flex' : 'none'}>
      <ListeningContext value={outerIsListening && isListening}>{children}</ListeningContext>
    </Box>
  );
}

export interface Navigation {
  open(screen: ReactNode): void;
  /** Opens a screen through which the one beneath is still seen. */
  overlay(screen: ReactNode): void;
  /** Opens a screen in place of the top one. */
  replace(screen: ReactNode): void;
  back(): void;
}

const NavigationContext = createContext<Navigation | null>(null);
export const useNavigation = (): Navigation => useRequired(NavigationContext);

/** Opens a screen that takes time to load, unless another has been opened meanwhile or the player has gone back. */
export function useOpenWhenReady(): (screen: Promise<ReactNode>) => void {
  const { open } = useNavigation();
  const isListening = useContext(ListeningContext);
  const isOnTop = useRef(false);
  useEffect(() => {
    isOnTop.current = isListening;
    return () => {
      isOnTop.current = false;
    };
  }, [isListening]);
  return (screen) =>
    void screen.then((ready) => {
      if (isOnTop.current) open(ready);
      isOnTop.current = false;
    });
}

interface PresentedPageProps {
  readonly id: number;
  readonly isPublic: boolean;
  readonly children: ReactNode;
}

function PresentedPage({ id, isPublic, children }: PresentedPageProps): ReactNode {
  const outer = useContext(PresentingContext);
  const inner = useMemo(() => (outer && isPublic ? { ...outer, page: id } : null), [outer, isPublic, id]);
  const [parts] = useState(() => new Set<PartSource>());
  return (
    <PresentingContext value={inner}>
      <PartsContext value={parts}>{children}</PartsContext>
    </PresentingContext>
  );
}

interface Opened {
  readonly id: number;
  readonly screen: ReactNode;
  readonly isClear?: boolean;
}

interface StackProps {
  readonly children: ReactNode;
  /** Opened over the children from the start. */
  readonly first?: ReactNode;
}

/** Screens opened over a base. Only the top one is seen and heard. */
export function Stack({ children, first }: StackProps): ReactNode {
  const [own, setOpened] = useState<readonly Opened[]>(first ? [{ id: 1, screen: first }] : []);
  const presenting = useContext(PresentingContext);
  // Watchers get the pages up to the first that is not for them.
  const publicPages = useMemo(() => {
    const end = own.findIndex(({ screen }) => !presenting?.isPublic(screen));
    return end < 0 ? own : own.slice(0, end);
  }, [own, presenting]);
  const presented = usePresented('pages', publicPages);
  const opened = presenting?.role === 'watcher' ? presented : own;
  const navigation = useMemo((): Navigation => {
    const put = (screen: ReactNode, kept: number | undefined, isClear = false): void =>
      setOpened((all) => [...all.slice(0, kept), { id: (all.at(-1)?.id ?? 0) + 1, screen, isClear }]);
    return {
      open: (screen) => put(screen, undefined),
      overlay: (screen) => put(screen, undefined, true),
      replace: (screen) => put(screen, -1),
      back: () => setOpened((all) => all.slice(0, -1)),
    };
  }, []);
  const lowestShown = opened.length - Number(!useIsScreenReader() && opened.at(-1)?.isClear === true);
  return (
    <NavigationContext value={navigation}>
      {[{ id: 0, screen: children }, ...opened].map(({ id, screen }, depth) => (
        <Sheet key={id} isShown={depth >= lowestShown} isListening={depth === opened.length}>
          <PresentedPage id={id} isPublic={depth <= presented.length}>
            {screen}
          </PresentedPage>
        </Sheet>
      ))}
    </NavigationContext>
  );
}
