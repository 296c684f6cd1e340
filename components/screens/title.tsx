import { memo, type ReactNode } from 'react';
import { lookUp } from '../../engine/index.ts';
import { useQuit } from '../hooks/use-quit.ts';
import { usePlayer, useSessionState } from '../hooks/use-session.ts';
import { useSize, within } from '../hooks/use-size.ts';
import { Achievements } from '../profile/achievements.tsx';
import { CompendiumScreen } from '../profile/compendium.tsx';
import { SettingsScreen } from '../profile/settings.tsx';
import { centre, centreBlock, widest } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { paintArt } from '../widgets/art.ts';
import { KeyLine } from '../widgets/key-line.tsx';
import { useNavigation } from '../widgets/layers.tsx';
import { Menu, menuKeys, useCursor } from '../widgets/menu.tsx';
import { useHelpKey } from '../widgets/page.tsx';
import { Print, Spoken } from '../widgets/print.tsx';
import { Demo, NewRun, SavedGame } from './games.tsx';
import { History } from './history.tsx';
import { WatchScreen } from './spectate.tsx';

const MENU_WIDTH = 22;
const GAP = 6;

export function Title(): ReactNode {
  const { run, isNewcomer } = useSessionState(usePlayer().profile);
  const canContinue = run?.ending === null;
  // The key brings a fresh menu, with Continue selected, whenever a run begins.
  return <TitleMenu key={`${canContinue} ${isNewcomer}`} canContinue={canContinue} isNewcomer={isNewcomer} />;
}

const TitleMenu = memo(function TitleMenu({
  canContinue,
  isNewcomer,
}: {
  canContinue: boolean;
  isNewcomer: boolean;
}): ReactNode {
  const { profile } = usePlayer();
  const { columns, rows } = useSize();
  const paint = usePaint();
  const { open } = useNavigation();
  const quit = useQuit(profile);
  const startDemo = (): void => {
    // Any change marks the profile as used, so the demo is offered first only once.
    profile.changeSettings({});
    open(<Demo />);
  };
  const items = [
    ...(canContinue
      ? [{ label: 'Continue', about: 'Go back to exactly where you stopped.', choose: () => open(<SavedGame />) }]
      : []),
    {
      label: 'New run',
      about: 'Three dungeons, and the Keeper at the end of them.',
      choose: () => open(<NewRun setup={{}} />),
    },
    { label: 'Quick demo', about: 'Learn the game in five minutes. It leaves your saves alone.', choose: startDemo },
    {
      label: 'Daily run',
      about: 'The same dungeons for everyone today.',
      choose: () => open(<NewRun setup={{ seed: profile.dailySeed() }} />),
    },
    { label: 'Watch a bot', about: 'See the planner play a run.', choose: () => open(<WatchScreen />) },
    {
      label: 'Achievements',
      about: 'What you have done, and what is left.',
      choose: () => open(<Achievements session={profile} />),
    },
    {
      label: 'Compendium',
      about: 'The cards, relics and enemies that you have met.',
      choose: () => open(<CompendiumScreen />),
    },
    { label: 'History', about: 'Past runs, and their replays.', choose: () => open(<History />) },
    { label: 'Settings', about: 'Animation, bell, colour and glyphs.', choose: () => open(<SettingsScreen />) },
    { label: 'Quit', about: 'They will remember that you left.', choose: quit },
  ];
  const [cursor, setCursor] = useCursor(items.length, !canContinue && isNewcomer ? 1 : 0);

  const logoScene = lookUp(profile.content.scenes, 'logo');
  const logo = paintArt(paint, logoScene, columns - 2, rows - 26);
  const banner = [...centreBlock(logo, columns), '', centre(logoScene.text, columns), ''];
  const keep = paintArt(
    paint,
    lookUp(profile.content.scenes, 'title'),
    columns - MENU_WIDTH - GAP,
    rows - banner.length - 6,
  );
  const middleRows = Math.max(keep.length, items.length);
  const { x, y } = within(
    { x: 0, y: 0, width: columns, height: rows - 2 },
    widest(keep) + GAP + MENU_WIDTH,
    banner.length + middleRows + 2,
  );
  const top = y + banner.length;
  const menu = {
    x: x + widest(keep) + GAP,
    y: top + Math.floor((middleRows - items.length) / 2),
    width: MENU_WIDTH,
    height: items.length,
  };
  return (
    <>
      <Print x={0} y={y} lines={banner} />
      <Spoken lines={() => [`Grudgekeep. ${logoScene.text}`]} />
      <Print x={x} y={top + middleRows - keep.length} lines={keep} />
      <Menu area={menu} items={items} cursor={cursor} onCursor={setCursor} />
      <Print x={0} y={top + middleRows + 1} lines={[centre(paint.grey(items[cursor]?.about ?? ''), columns)]} />
      <KeyLine bindings={[...menuKeys('confirm'), { keys: [], hint: ['Q', 'quit'] }, useHelpKey()]} />
    </>
  );
});
