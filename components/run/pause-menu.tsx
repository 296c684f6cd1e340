import { type ReactNode, useContext, useEffect } from 'react';
import { clock, sentences } from '../../engine/index.ts';
import { makeUpPanel } from '../details/card-items.ts';
import { noteLines } from '../details/detail-pane.tsx';
import { fileLines } from '../details/habits.ts';
import { keysPanel } from '../details/keys.ts';
import { twistDetails } from '../details/twists.ts';
import { useGame } from '../game/game-context.ts';
import { RaceContext } from '../game/race-context.ts';
import { usePlacing, useWatchersItem } from '../game/use-community.ts';
import { usePlayer } from '../hooks/use-session.ts';
import { SettingsScreen } from '../profile/settings.tsx';
import { usePaint } from '../theme/theme.ts';
import { useNavigation } from '../widgets/layers.tsx';
import { HelpContext } from '../widgets/page.tsx';
import { Prompt } from '../widgets/prompt.tsx';
import { useFileKey } from './file.tsx';
import { belongingsPanels, runPanel } from './summary.ts';

export function PauseMenu(): ReactNode {
  const game = useGame();
  const { run, session, leave, setPaused } = game;
  const paint = usePaint();
  const { profile, hasTitle } = usePlayer();
  const toTitle = profile === session ? 'Title screen' : 'End this game and go to the title screen';
  const wayOut = useContext(RaceContext) ? 'Match menu' : toTitle;
  const { open, back } = useNavigation();
  const help = useContext(HelpContext);
  const { isRanked, placing } = usePlacing(session);
  const seed = isRanked && !run.ending ? 'The seed is hidden until the end.' : `Seed "${run.seed}".`;
  const times = `${clock(run.dungeonMs)} in this dungeon, ${clock(run.totalMs)} in all.`;
  useEffect(() => {
    setPaused(true);
    return () => setPaused(false);
  }, [setPaused]);
  return (
    <Prompt
      title="Paused"
      text={sentences([placing ?? '', seed, times])}
      items={[
        { label: 'Resume', choose: back },
        { label: 'Help', choose: () => open(help) },
        { label: 'Settings', choose: () => open(<SettingsScreen />) },
        { label: hasTitle ? wayOut : 'Quit', choose: leave },
        ...useWatchersItem(),
      ]}
      keys={useFileKey()}
      panels={[
        keysPanel(paint),
        runPanel(game, paint),
        ...twistDetails(game.content, run.rules).map(({ title, notes = [] }) => ({
          title,
          wordings: (width: number) => [notes.flatMap((note) => noteLines(paint, note, width))],
        })),
        { title: 'Your File', wordings: (width) => [fileLines(game.content, run, paint, width)] },
        ...belongingsPanels(game, paint),
        makeUpPanel(game.content, paint, run.deck),
      ]}
    />
  );
}
