import type { ReactNode } from 'react';
import { lookUp, PRACTICE_MODE, type View } from '../../engine/index.ts';
import { useSize } from '../hooks/use-size.ts';
import { bestFit, spread, widthOf } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { bar } from '../widgets/bar.ts';
import { Print, Spoken } from '../widgets/print.tsx';
import { useGame } from './game-context.ts';
import { Rule } from './scenery.tsx';

export function Header({ view }: { readonly view: View }): ReactNode {
  const { content, run } = useGame();
  const { columns } = useSize();
  const paint = usePaint();
  const { hp, maxHp, gold, potions, potionSlots, relics } = view.player;
  const dungeon = lookUp(content.dungeons, view.dungeon);
  const isPractice = run.mode === PRACTICE_MODE;
  const name = isPractice ? 'Practice' : dungeon.name;
  const floor = isPractice ? [] : [view.floor === 0 ? 'entrance' : `floor ${view.floor}`];
  const turn = view.screen === 'battle' ? [`Turn ${view.battle?.turn}`] : [];

  const health = hp <= maxHp * content.tuning.lowHp ? paint.red : paint.green;
  const meter = columns >= 100 ? ` ${bar(paint, health, Math.floor(columns / 8), hp / maxHp)}` : '';
  const purse = [
    paint.bold(health(`HP ${hp}/${maxHp}`)) + meter,
    paint.gold(`Gold ${gold}`),
    `Potions ${potions.length}/${potionSlots}`,
    `Relics ${relics.length}`,
  ];
  const right = purse.join(columns >= 100 ? '    ' : '  ');
  const title = paint.bold(paint[dungeon.colour](name));
  const places = [[title, ...floor, ...turn], [title, ...turn], turn.length > 0 ? turn : [title]];
  const left = bestFit(
    places.map((parts) => parts.join(' · ')),
    columns - 3 - widthOf(right),
  );
  return (
    <>
      <Print x={1} y={0} lines={[spread(left, right, columns - 2)]} />
      <Rule y={1} dungeon={dungeon} edge="ceiling" />
      <Spoken
        lines={() => [
          `${[name, ...floor, ...turn].join(', ')}. HP ${hp} of ${maxHp}, gold ${gold}, potions ${potions.length}, relics ${relics.length}.`,
        ]}
      />
    </>
  );
}
