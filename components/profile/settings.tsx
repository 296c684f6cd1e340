import type { ReactNode } from 'react';
import type { Settings } from '../../engine/index.ts';
import { usePlayer, useSessionState } from '../hooks/use-session.ts';
import { usePaint } from '../theme/theme.ts';
import type { MenuItem } from '../widgets/menu.tsx';
import { Prompt } from '../widgets/prompt.tsx';

export function SettingsScreen(): ReactNode {
  const { profile } = usePlayer();
  const { settings } = useSessionState(profile);
  const paint = usePaint();
  const item = <Key extends keyof Settings>(
    key: Key,
    label: string,
    about: string,
    values: readonly Settings[Key][],
  ): MenuItem => {
    const value = settings[key];
    return {
      label,
      aside: paint.gold(value === true ? 'on' : value === false ? 'off' : String(value)),
      below: paint.grey(about),
      choose: () => profile.changeSettings({ [key]: values[(values.indexOf(value) + 1) % values.length] }),
    };
  };
  return (
    <Prompt
      title="Settings"
      text="Choose a setting to change it. A flag on the command line outranks it."
      items={[
        item('animation', 'Animation', 'Enemies act one by one, and hits flash.', [true, false]),
        item('bell', 'Bell', 'Rings when an achievement unlocks.', [true, false]),
        item('colour', 'Colour', 'Nothing is told by colour alone.', ['auto', 'off']),
        item('glyphs', 'Glyphs', 'Use ascii if the borders look broken.', ['auto', 'ascii', 'unicode']),
        item('screenReader', 'Screen reader', 'Writes each screen as sentences.', [true, false]),
      ]}
    />
  );
}
