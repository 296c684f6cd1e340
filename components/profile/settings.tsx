import type { ReactNode } from 'react';
import { type Content, cardText, type Settings } from '../../engine/index.ts';
import { DIGITS } from '../hooks/use-keys.ts';
import { usePlayer, useSessionState } from '../hooks/use-session.ts';
import { flow } from '../theme/flow.ts';
import type { Paint } from '../theme/palette.ts';
import { centreBlock, sideBySide } from '../theme/text.ts';
import { INTENT_COLOURS, STATUS_COLOURS, TELL_COLOUR, usePaint } from '../theme/theme.ts';
import { bar } from '../widgets/bar.ts';
import { cardFace } from '../widgets/card-face.ts';
import type { MenuItem } from '../widgets/menu.tsx';
import type { Panel } from '../widgets/panels.ts';
import { Prompt } from '../widgets/prompt.tsx';

const SAMPLE_CARD = { width: 17, height: 9 };

/** A little of a battle, drawn as the settings now stand. */
function samplePanel(content: Content, paint: Paint): Panel {
  const cards = [...content.cards.values()];
  const [tell] = content.tells.values();
  const faces = (['ATTACK', 'SKILL', 'POWER'] as const)
    .flatMap((type) => cards.find((card) => card.type === type) ?? [])
    .map((card, index) =>
      cardFace(paint, {
        ...SAMPLE_CARD,
        card,
        text: cardText(content, card),
        hotkey: DIGITS[index],
        isSelected: index === 0,
      }),
    );
  const words = [
    paint[INTENT_COLOURS.ATTACK]('Attack 6x2'),
    paint[INTENT_COLOURS.DEFEND]('Defend 8'),
    paint[STATUS_COLOURS.buff]('Strength 2'),
    paint[STATUS_COLOURS.debuff]('Weak 1'),
    ...(tell ? [paint[TELL_COLOUR](`! ${tell.name}`)] : []),
    paint.gold('Gold 99'),
  ];
  const wordings = (width: number): string[][] => {
    const lines = [`HP 41/70 ${bar(paint, paint.green, width - 9, 41 / 70, 30 / 70)}`, ...flow(words, width)];
    const hand = sideBySide(faces.slice(0, Math.floor(width / SAMPLE_CARD.width)), SAMPLE_CARD.width, '');
    return [[...lines, '', ...centreBlock(hand, width)], lines];
  };
  return { title: 'Sample', wordings };
}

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
      choose: () =>
        profile.changeSettings({ [key]: values[(values.indexOf(value) + 1) % values.length] }),
    };
  };
  return (
    <Prompt
      title="Settings"
      text="A flag outranks a setting."
      panels={[samplePanel(profile.content, paint)]}
      items={[
        item('animation', 'Animation', 'Cards, blows and flames move.', [true, false]),
        item('bell', 'Bell', 'Rings when an achievement unlocks.', [true, false]),
        item('colour', 'Colour', 'Nothing is told by colour alone.', ['auto', 'off']),
        item('glyphs', 'Glyphs', 'Use ascii if the borders look broken.', ['auto', 'ascii', 'unicode']),
        item('screenReader', 'Screen reader', 'Writes each screen as sentences.', [true, false]),
        item('rivals', 'Rivals', 'Your killers wait in later runs.', [true, false]),
        item('background', 'Background', "The game's own, or your terminal's.", ['game', 'terminal']),
      ]}
    />
  );
}
