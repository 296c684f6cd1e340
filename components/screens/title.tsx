import { memo, type ReactNode } from 'react';
import { lookUp } from '../../engine/index.ts';
import { useQuit } from '../hooks/use-quit.ts';
import { usePlayer, useSessionState } from '../hooks/use-session.ts';
import { useSize, within } from '../hooks/use-size.ts';
import { Achievements } from '../profile/achievements.tsx';
import { CompendiumScreen } from '../profile/compendium.tsx';
import { GrudgesScreen, grudgesLabel } from '../profile/grudges.tsx';
import { PacksScreen, packsLabel } from '../profile/packs.tsx';
import { SettingsScreen } from '../profile/settings.tsx';
import { centre, centreBlock, widest, wrap } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { paintArt } from '../widgets/art.ts';
import { KeyLine } from '../widgets/key-line.tsx';
import { useNavigation } from '../widgets/layers.tsx';
import { Menu, menuKeys, useCursor } from '../widgets/menu.tsx';
import { useHelpKey } from '../widgets/page.tsx';
import { Print, Spoken } from '../widgets/print.tsx';
import { centred, divide } from '../widgets/regions.ts';
import { useOtherPlayers } from './community/menu.tsx';
import { DailyRun } from './daily.tsx';
import { Demo, NewRun, SavedGame } from './games.tsx';
import { History } from './history.tsx';
import { WatchScreen } from './watch.tsx';

const MENU_WIDTH = 22;
const GAP = 6;

export function Title(): ReactNode {
  const { profile } = usePlayer();
  const { run, isNewcomer, grudges } = useSessionState(profile);
  const canContinue = run?.ending === null;
  // The key brings a fresh menu, with Continue selected, whenever a run begins.
  return (
    <TitleMenu
      key={`${canContinue} ${isNewcomer}`}
      canContinue={canContinue}
      isNewcomer={isNewcomer}
      grudges={grudgesLabel(grudges)}
      packs={packsLabel(profile)}
    />
  );
}

const TitleMenu = memo(function TitleMenu({
  canContinue,
  isNewcomer,
  grudges,
  packs,
}: {
  canContinue: boolean;
  isNewcomer: boolean;
  grudges: string;
  packs: string;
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
  const others = useOtherPlayers();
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
      about: 'The same dungeons, character and twists for everyone today.',
      choose: () => open(<DailyRun />),
    },
    { label: 'Watch a bot', about: 'See the planner play a run.', choose: () => open(<WatchScreen />) },
    ...others.items,
    { label: grudges, about: 'Those who have slain you, and what they took.', choose: () => open(<GrudgesScreen />) },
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
    { label: 'History', about: 'Past runs, their replays, and your statistics.', choose: () => open(<History />) },
    {
      label: 'Settings',
      about: 'How the game looks and sounds, and whether it makes rivals.',
      choose: () => open(<SettingsScreen />),
    },
    ...(profile.shelf()
      ? [{ label: packs, about: 'Switch content packs on and off.', choose: () => open(<PacksScreen />) }]
      : []),
    { label: 'Quit', about: 'They will remember that you left.', choose: quit },
  ];
  const [cursor, setCursor] = useCursor(items.length, !canContinue && isNewcomer ? 1 : 0);

  const { scenes } = profile.content;
  const logoScene = lookUp(scenes, 'logo');
  const logo = paintArt(paint, logoScene, columns - 2, rows - 26);
  const motto = wrap(logoScene.text, columns - 2);
  const keep = paintArt(paint, lookUp(scenes, 'title'), columns - MENU_WIDTH - GAP, rows - logo.length - 9);
  const area = { x: 0, y: 0, width: columns, height: rows - 1 };
  const { banner, saying, middle, about } = centred(
    area,
    divide(area, 'rows', {
      banner: { needs: 1, flavour: logo.length - 1 },
      aboveSaying: { art: 1 },
      saying: { flavour: motto.length },
      aboveMenu: { frames: 1 },
      middle: { needs: items.length, art: Math.max(0, keep.length - items.length) },
      aboveAbout: { frames: 1 },
      about: { needs: 1 },
      aboveKeys: { art: 1 },
    }),
  );
  const { x } = within(middle, widest(keep) + GAP + MENU_WIDTH, Infinity);
  const menu = { ...within(middle, MENU_WIDTH, items.length), x: x + widest(keep) + GAP };
  return (
    <>
      <Print x={0} y={banner.y} lines={centreBlock(banner.has.flavour ? logo : [paint.bold('Grudgekeep')], columns)} />
      {saying.has.flavour && <Print x={0} y={saying.y} lines={motto.map((line) => centre(line, columns))} />}
      <Spoken lines={() => [`Grudgekeep. ${logoScene.text}`]} />
      {middle.has.art && <Print x={x} y={middle.y + middle.height - keep.length} lines={keep} />}
      <Menu area={menu} items={items} cursor={cursor} onCursor={setCursor} />
      <Print x={0} y={about.y} lines={[centre(paint.grey(items[cursor]?.about ?? ''), columns)]} />
      <KeyLine bindings={[...menuKeys('confirm'), ...others.keys, { keys: [], hint: ['Q', 'quit'] }, useHelpKey()]} />
    </>
  );
});
