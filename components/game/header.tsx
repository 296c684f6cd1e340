import { memo, type ReactNode } from 'react';
import { lookUp, PRACTICE_MODE, type View } from '../../engine/index.ts';
import { runBadges } from '../details/twists.ts';
import { useSize } from '../hooks/use-size.ts';
import { mostOf } from '../theme/flow.ts';
import { spread, tile, widthOf } from '../theme/text.ts';
import { TELL_COLOUR, usePaint } from '../theme/theme.ts';
import { bar } from '../widgets/bar.ts';
import { Print, Spoken } from '../widgets/print.tsx';
import { useGame } from './game-context.ts';
import { Rule } from './scenery.tsx';
import { useCommunityState } from './use-community.ts';

interface CeilingProps {
  readonly view: View;
  /** What sets the run apart, such as its Notoriety. */
  readonly badge: string;
}

/** The ceiling, with the run's badge set into it, and in a battle the names of the player's potions and relics. */
const Ceiling = memo(function Ceiling({ view: { screen, player, dungeon }, badge }: CeilingProps): ReactNode {
  const { content } = useGame();
  const { columns } = useSize();
  const paint = usePaint();
  const label = (title: string, names: readonly string[], width: number): string => {
    const lay = (kept: readonly string[]): string[] => {
      const text = ` ${paint.gold(`${title}:`)} ${kept.join(', ')} `;
      return widthOf(text) <= width ? [text] : ['', ''];
    };
    return screen === 'battle' && names.length > 0 ? (mostOf(names, 1, lay)[0] ?? '') : '';
  };
  const lead = badge && ` ${paint.orange(badge)} `;
  const room = columns - widthOf(lead);
  const potionNames = player.potions.map((id) => lookUp(content.potions, id).name);
  const potions = label('Potions', potionNames, Math.floor(room * 0.6));
  const relicNames = player.relics.map((id) => lookUp(content.relics, id).name);
  const relics = label('Relics', relicNames, room - 4 - widthOf(potions));
  const { ceiling, colour } = lookUp(content.dungeons, dungeon);
  const rule = (width: number): string => paint[colour](tile(ceiling, width));
  const between = room - 2 - widthOf(relics) - widthOf(potions);
  return <Print x={0} y={1} lines={[rule(1) + lead + relics + rule(between) + potions + rule(1)]} />;
});

export const Header = memo(function Header({ view }: { readonly view: View }): ReactNode {
  const { content, run, session, isWatching } = useGame();
  const watchers = useCommunityState('watchers') ?? null;
  const { columns } = useSize();
  const paint = usePaint();
  const { hp, maxHp, gold, potions, potionSlots, relics } = view.player;
  const dungeon = lookUp(content.dungeons, view.dungeon);
  const isPractice = run.mode === PRACTICE_MODE;
  const name = isPractice ? 'Practice' : dungeon.name;
  const floor = isPractice ? [] : [view.floor === 0 ? 'entrance' : `floor ${view.floor}`];
  const badge = runBadges(run.rules, session.snapshot().ranking).join(', ');
  const turn = view.screen === 'battle' ? [`Turn ${view.battle?.turn}`] : [];

  const health = hp <= maxHp * content.tuning.lowHp ? paint.red : paint.green;
  const life = paint.bold(health(`HP ${hp}/${maxHp}`));
  const meter = bar(paint, health, Math.min(Math.floor(columns / 8), 20), hp / maxHp);
  const purse = paint.gold(`Gold ${gold}`);
  const counts = [`Potions ${potions.length}/${potionSlots}`, `Relics ${relics.length}`];
  const habits = view.file.known.map((tell) => lookUp(content.tells, tell).name).join(', ');
  const audience = watchers === null || isWatching ? '' : `${watchers} watching`;
  const standing = [
    ...(audience ? [paint.teal(audience)] : []),
    ...(habits ? [paint[TELL_COLOUR](`Known: ${habits}`)] : []),
  ];
  const title = paint.bold(paint[dungeon.colour](name));
  const places = [[title, ...floor, ...turn], [title, ...turn], turn.length > 0 ? turn : [title]].map((parts) =>
    parts.join(' · '),
  );
  const tallies = [
    ...(columns >= 100 ? [[...standing, `${life} ${meter}`, purse, ...counts].join('    ')] : []),
    [...standing, life, purse, ...counts].join('  '),
    [...standing, life, purse].join('  '),
  ];
  const right = tallies.find((text) => widthOf(`${places[0]}${text}`) + 4 <= columns) ?? tallies.at(-1) ?? '';
  const left = places.find((text) => widthOf(text + right) + 4 <= columns) ?? '';
  return (
    <>
      <Print x={1} y={0} lines={[spread(left, right, columns - 2)]} />
      {view.screen === 'battle' || badge ? (
        <Ceiling view={view} badge={badge} />
      ) : (
        <Rule y={1} dungeon={dungeon} edge="ceiling" />
      )}
      <Spoken
        lines={() => [
          `${[name, ...floor, ...turn].join(', ')}. HP ${hp} of ${maxHp}, gold ${gold}, potions ${potions.length}, relics ${relics.length}.`,
          badge && `${badge}.`,
          habits && `Known for ${habits}.`,
          audience && `${audience}.`,
        ]}
      />
    </>
  );
});
