import { memo, type ReactNode } from 'react';
import { lookUp, SPRINT_MODE } from '../../engine/index.ts';
import { useQuit } from '../hooks/use-quit.ts';
import { usePlayer, useSessionState } from '../hooks/use-session.ts';
import { useSize, within } from '../hooks/use-size.ts';
import { Achievements } from '../profile/achievements.tsx';
import { CompendiumScreen } from '../profile/compendium.tsx';
import { GrudgesScreen, grudgesLabel } from '../profile/grudges.tsx';
import { PacksScreen, packsLabel } from '../profile/packs.tsx';
import { SettingsScreen } from '../profile/settings.tsx';
import { Draw, type Surface } from '../surface/index.ts';
import { widest, wrap } from '../theme/text.ts';
import { useTheme } from '../theme/theme.ts';
import { drawFigure, sizeToFit } from '../widgets/figure.ts';
import { KeyLine } from '../widgets/key-line.tsx';
import { useNavigation } from '../widgets/layers.tsx';
import { Menu, menuKeys, useCursor } from '../widgets/menu.tsx';
import { useHelpKey } from '../widgets/page.tsx';
import { Print, Spoken } from '../widgets/print.tsx';
import { divide } from '../widgets/regions.ts';
import { useOtherPlayers } from './community/menu.tsx';
import { drawLogo, drawNight, logoRows } from './cover.ts';
import { DailyRun } from './daily.tsx';
import { Demo, NewRun, SavedGame, Sprint } from './games.tsx';
import { History } from './history.tsx';
import { WatchScreen } from './watch.tsx';

const MENU_WIDTH = 22;
const KEEP_WIDTH = 43;
const KEEP_ROWS = 14;
const WIDEST = 150;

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
  const { paint, isPainted } = useTheme();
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
    ...(profile.content.modes.has(SPRINT_MODE)
      ? [
          {
            label: 'Sprint',
            about: 'Nine floors and a boss in ten minutes. It leaves your saves alone.',
            choose: () => open(<Sprint />),
          },
        ]
      : []),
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

  const { scenes, characters } = profile.content;
  const [logo, keep] = [lookUp(scenes, 'logo'), lookUp(scenes, 'title')];
  const letters = logoRows(logo, columns - 2, Math.min(rows - items.length - 2, rows >> 2));
  const motto = wrap(logo.text, columns - 2);
  const { banner, saying, middle, about } = divide({ x: 0, y: 0, width: columns, height: rows - 1 }, 'rows', {
    aboveBanner: { art: 1, grows: rows >> 4 },
    banner: { needs: Math.max(1, letters.length) },
    aboveSaying: { grows: 1 },
    saying: { flavour: motto.length },
    middle: { needs: items.length, information: KEEP_ROWS - items.length, grows: Infinity },
    aboveAbout: { grows: rows >> 4 },
    about: { needs: 1 },
    aboveKeys: { grows: rows >> 4 },
  });
  const ground = middle.y + middle.height;
  const { list, road, gate } = divide(within(middle, WIDEST, Infinity), 'columns', {
    margin: { needs: 2, grows: 8 },
    list: { needs: Math.max(MENU_WIDTH, widest(items.map(({ label }) => label)) + 5) },
    road: { grows: 26 },
    gate: { needs: KEEP_WIDTH, grows: 30 },
  });
  const menu = { ...list, y: Math.max(list.y, ground - items.length - (list.height >> 3)), height: items.length };
  const [hero] = characters.values();
  const draw = (surface: Surface): void => {
    const size = sizeToFit(keep, gate.width, gate.height);
    const stance = { x: gate.x + gate.width / 2, ground, size };
    if (isPainted) drawNight(surface, keep, stance, middle.y);
    drawFigure(surface, keep, stance);
    if (hero && sizeToFit(hero, road.width - 2, road.height))
      drawFigure(surface, hero, { x: road.x + road.width - 7, ground });
    drawLogo(surface, { x: (columns - widest(letters)) >> 1, y: banner.y }, logo, letters);
    const plate = surface.area({ ...menu, x: menu.x - 1, width: menu.width + 1 });
    plate.fill({ bg: 'night' });
  };
  const middled = (y: number, lines: readonly string[]): ReactNode => (
    <Print x={(columns - widest(lines)) >> 1} y={y} lines={lines} />
  );
  return (
    <>
      <Draw>{draw}</Draw>
      {letters.length === 0 && middled(banner.y, [paint.bold('Grudgekeep')])}
      {saying.has.flavour && middled(saying.y, motto.map(paint.bright))}
      <Spoken lines={() => [`Grudgekeep. ${logo.text}`]} />
      <Menu area={menu} items={items} cursor={cursor} onCursor={setCursor} />
      {middled(about.y, [paint.dim(items[cursor]?.about ?? '')])}
      <KeyLine bindings={[...menuKeys('confirm'), ...others.keys, { keys: [], hint: ['Q', 'quit'] }, useHelpKey()]} />
    </>
  );
});
