import type { ReactNode } from 'react';
import type { Settings } from '../../engine/index.ts';
import { usePlayer, useSessionState } from '../hooks/use-session.ts';
import { bodyOf, useSize, within } from '../hooks/use-size.ts';
import { usePaint } from '../theme/theme.ts';
import { Menu, type MenuItem, menuKeys, menuRows, useCursor } from '../widgets/menu.tsx';
import { Page } from '../widgets/page.tsx';
import { SettingsSample } from './settings-sample.tsx';

const MENU_WIDTH = 42;
const GAP = 2;

export function SettingsScreen(): ReactNode {
  const { profile } = usePlayer();
  const { settings } = useSessionState(profile);
  const paint = usePaint();
  const item = <Key extends keyof Settings>(
    key: Key,
    label: string,
    about: string,
    values: readonly [Settings[Key], ...Settings[Key][]],
  ): MenuItem => {
    const value = settings[key] ?? values[0];
    return {
      label,
      aside: paint.gold(value === true ? 'on' : value === false ? 'off' : String(value)),
      below: paint.grey(about),
      choose: () => profile.changeSettings({ [key]: values[(values.indexOf(value) + 1) % values.length] }),
    };
  };
  const items = [
    item('animation', 'Animation', 'Cards, blows and flames move.', [true, false]),
    item('bell', 'Bell', 'Rings when an achievement unlocks.', [true, false]),
    item('colour', 'Colour', 'Nothing is told by colour alone.', ['auto', 'off']),
    item('glyphs', 'Glyphs', 'Use ascii if the borders look broken.', ['auto', 'ascii', 'unicode']),
    item('screenReader', 'Screen reader', 'Writes each screen as sentences.', [true, false]),
    item('rivals', 'Rivals', 'Your killers wait in later runs.', [true, false]),
    item('background', 'Background', "The game's own, or your terminal's.", ['game', 'terminal']),
    item('story', 'Story', 'Arrivals, last words and endings.', [true, false]),
  ];
  const [cursor, setCursor] = useCursor(items.length);
  const page = within(bodyOf(useSize()), 132, 30);
  const menu = within({ ...page, width: MENU_WIDTH }, MENU_WIDTH, menuRows(items, MENU_WIDTH));
  return (
    <Page title="Settings" aside="A flag on the command line outranks these" keys={menuKeys('change')}>
      <SettingsSample area={{ ...page, x: page.x + MENU_WIDTH + GAP, width: page.width - MENU_WIDTH - GAP }} />
      <Menu area={menu} items={items} cursor={cursor} onCursor={setCursor} />
    </Page>
  );
}
