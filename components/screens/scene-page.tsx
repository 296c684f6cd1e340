import type { ReactNode } from 'react';
import type { ScenePageName } from '../app-props.ts';
import { usePlayer } from '../hooks/use-session.ts';
import { Achievements } from '../profile/achievements.tsx';
import { CompendiumScreen } from '../profile/compendium.tsx';
import { GrudgesScreen } from '../profile/grudges.tsx';
import { PacksScreen } from '../profile/packs.tsx';
import { SettingsScreen } from '../profile/settings.tsx';
import { wrap } from '../theme/text.ts';
import { Reader } from '../widgets/reader.tsx';
import { DailyRun } from './daily.tsx';
import { NewRun, SavedGame } from './games.tsx';
import { Help } from './help.tsx';
import { History } from './history.tsx';
import { WatchScreen } from './watch.tsx';

function OwnAchievements(): ReactNode {
  return <Achievements session={usePlayer().profile} />;
}

/** What a scene opens over the title screen. */
export const SCENE_PAGES: Readonly<Record<ScenePageName, ReactNode>> = {
  title: null,
  game: <SavedGame telling="none" />,
  story: <SavedGame telling="whole" />,
  characters: <NewRun setup={{}} />,
  daily: <DailyRun />,
  watch: <WatchScreen />,
  grudges: <GrudgesScreen />,
  achievements: <OwnAchievements />,
  compendium: <CompendiumScreen />,
  history: <History />,
  settings: <SettingsScreen />,
  packs: <PacksScreen />,
  help: <Help />,
};

/** Shown in place of a scene for as long as it, or a pack, does not load. */
export function SceneProblems({ problems }: { readonly problems: readonly string[] }): ReactNode {
  return (
    <Reader
      title="Problems"
      aside="Save a file to try again"
      sections={(width) => problems.map((problem) => wrap(problem, width))}
      spoken={() => problems}
    />
  );
}
