import { type ComponentType, type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import { App } from '../../components/app.tsx';
import type { AppProps } from '../../components/app-props.ts';
import type { Session } from '../../components/session.ts';
import { plainText } from '../../engine/index.ts';
import { loadContent } from '../content/load.ts';
import { createAsyncPlanner, type Pilot } from '../planner/index.ts';
import { createMemorySession } from '../session/index.ts';
import { UserError } from '../system/user-error.ts';
import { isInline, readSource, SceneError } from './read.ts';
import { type StagedScene, stageScene } from './stage.ts';
import { watchFiles } from './watch-files.ts';

/** The game at a scene, begun again whenever the scene's file or a pack is saved. */
export interface LiveScene extends Pilot, Pick<AppProps, 'session' | 'start'> {
  readonly App: ComponentType<AppProps>;
}

interface Load extends StagedScene, Pilot {
  readonly count: number;
}

/** Presses the scene's keys, and then keeps time still until the player presses one. */
function LoadedApp({ load, ...props }: AppProps & { readonly load: Load }): ReactNode {
  const [isStill, setStill] = useState(true);
  useEffect(() => {
    const { stdin } = process;
    const wake = (): void => setStill(false);
    // By the next turn of the event loop the terminal is listening.
    const turn = setImmediate(() => {
      stdin.emit('data', Buffer.from(load.keys.join('')));
      stdin.once('data', wake);
    });
    return () => {
      clearImmediate(turn);
      stdin.off('data', wake);
    };
  }, [load]);
  return <App {...props} session={load.session} start={load.start} planner={load.planner} isStill={isStill} />;
}

/** Throws if the scene is bad from the start. Problems in a pack, and any that come later, are shown instead. */
export function openLiveScene(scene: string, packs: readonly string[] = []): LiveScene {
  const listeners = new Set<Parameters<Session['subscribe']>[0]>();
  const notify = (): void => {
    for (const listener of [...listeners]) listener([]);
  };
  const subscribe: Session['subscribe'] = (listener) => {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  };

  function stage(isFirst: boolean): StagedScene {
    try {
      const source = readSource(scene);
      return stageScene(loadContent(packs), source);
    } catch (error) {
      if (!(error instanceof UserError) || (isFirst && error instanceof SceneError)) throw error;
      const problems = error.message.split('\n').map(plainText);
      return { session: createMemorySession(loadContent()), start: { screen: 'problems', problems }, keys: [] };
    }
  }

  function load(count: number): Load {
    const staged = stage(count === 0);
    staged.session.subscribe(notify);
    return { ...staged, ...createAsyncPlanner(packs), count };
  }

  // The watch begins first, so that a file that is saved during the first load is not missed. It keeps no process alive.
  const stopWatching = watchFiles(isInline(scene) ? packs : [scene, ...packs], () => {
    void current.close();
    current = load(current.count + 1);
    notify();
  });
  let current = load(0);

  return {
    App(props): ReactNode {
      const shown = useSyncExternalStore(subscribe, () => current);
      return <LoadedApp key={shown.count} {...props} load={shown} />;
    },
    // The terminal follows the settings of whichever session is on it.
    session: { ...current.session, snapshot: () => current.session.snapshot(), subscribe },
    start: current.start,
    planner: current.planner,
    close(): Promise<void> {
      stopWatching();
      return current.close();
    },
  };
}
