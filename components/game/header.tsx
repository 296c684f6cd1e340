import { createContext, memo, type ReactNode, useContext } from 'react';
import { isUnderCover, lookUp, PRACTICE_MODE, type View } from '../../engine/index.ts';
import { gossipText, spokenGossip } from '../details/gossip.ts';
import { runBadges } from '../details/twists.ts';
import { useParts } from '../hooks/use-parts.ts';
import { useSize } from '../hooks/use-size.ts';
import { widthOf } from '../theme/text.ts';
import { TELL_COLOUR, usePaint } from '../theme/theme.ts';
import { pips } from '../widgets/pips.ts';
import { Print, Spoken } from '../widgets/print.tsx';
import { Strip } from '../widgets/strip.tsx';
import { TOAST_HEADING_WIDTH } from '../widgets/toast.tsx';
import { useGame } from './game-context.ts';
import { useCommunityState } from './use-community.ts';

/** Something for the middle of the header, which is then kept empty for it. */
export const HeaderSlotContext = createContext<ReactNode>(null);

const GAP = '  ';

/** One row: where the player is, and what they carry. In a battle their HP stands under the hero instead. */
export const Header = memo(function Header({ view }: { readonly view: View }): ReactNode {
  const { content, run, session, isWatching } = useGame();
  const watchers = useCommunityState('watchers') ?? null;
  const slot = useContext(HeaderSlotContext);
  const { columns } = useSize();
  const paint = usePaint();
  const { hp, maxHp, gold, potions, potionSlots, relics } = view.player;
  const dungeon = lookUp(content.dungeons, view.dungeon);
  const isPractice = run.mode === PRACTICE_MODE;
  const isBattle = view.screen === 'battle';
  const name = isPractice ? 'Practice' : dungeon.name;
  const floor = isPractice ? [] : [view.floor === 0 ? 'entrance' : `floor ${view.floor}`];
  const turn = isBattle ? [`Turn ${view.battle?.turn}`] : [];
  const badge = runBadges(run.rules, session.snapshot().ranking).join(', ');
  const tells = view.file.known.map((tell) => lookUp(content.tells, tell).name).join(', ');
  const audience = watchers === null || isWatching ? '' : `${watchers} watching`;

  // Numbers keep to the two sides where they can, since a toast comes to the middle.
  const side = Math.floor((columns - TOAST_HEADING_WIDTH) / 2) - 1;
  const titled = (title: string, rest: readonly string[]): string =>
    [paint.bold(paint[dungeon.colour](title)), ...rest.map(paint.dim)].join(paint.faint(' · '));
  const bare = name.replace(/^The /, '');
  const places = [
    titled(name, [...floor, ...turn]),
    titled(name, isBattle ? turn : floor),
    titled(bare, isBattle ? turn : floor),
  ];
  const left = places.find((text) => widthOf(text) <= side) ?? paint.dim([...floor, ...turn].join(' · '));

  const tally = (label: string, value: string): string => `${paint.dim(label)} ${paint.bold(value)}`;
  const life = isBattle
    ? ''
    : tally('HP', paint[hp <= maxHp * content.tuning.lowHp ? 'red' : 'green'](`${hp}/${maxHp}`));
  const hasGold = gold > 0 || content.tuning.gold.normal[1] > 0;
  const purse = hasGold && tally('Gold', paint.gold(`${gold}`));
  const belt =
    potionSlots > 0 && tally('Potions', pips(paint, { filled: potions.length, total: potionSlots, colour: 'teal' }));
  const hoard = relics.length > 0 && tally('Relics', paint.orange(`${relics.length}`));
  const cover = view.battle && isUnderCover(view.battle) && content.tells.get(view.file.cover ?? '')?.name;
  const known = cover ? tally('Cover', paint[TELL_COLOUR](cover)) : tells && tally('Known', paint[TELL_COLOUR](tells));
  // The File names them, so they give way to what no other screen says.
  const knownCount = tells && tally('Known', paint[TELL_COLOUR](`${view.file.known.length}`));
  // A boss's spoils come before the fork, which is where gossip is first explained.
  const talk = view.screen === 'reward' && !dungeon.gossip ? '' : gossipText(content, view);
  const gossip = talk && tally('Gossip', paint[TELL_COLOUR](talk));
  const [rules, crowd] = [badge && paint.orange(badge), audience && paint.teal(audience)];
  const numbers = [life, purse];
  const room = slot ? side : columns - 2 - widthOf(left) - GAP.length;
  const hasRoomForRelics = widthOf([hoard, ...numbers].filter(Boolean).join(GAP)) <= side;
  const tallies = [
    [gossip, known, belt, crowd, rules, hasRoomForRelics && hoard, ...numbers],
    [gossip, known, belt, crowd, rules, ...numbers],
    [gossip, known, crowd, rules, ...numbers],
    [gossip, knownCount, crowd, rules, ...numbers],
    [gossip, crowd, rules, ...numbers],
    [gossip, crowd, ...numbers],
    [crowd, rules, ...numbers],
    [crowd, ...numbers],
    numbers,
  ].map((parts) => parts.filter(Boolean).join(GAP));
  const right = tallies.find((text) => widthOf(text) <= room) ?? tallies.at(-1) ?? '';
  useParts(() => [
    !isBattle && {
      name: 'what you have',
      about: 'HP lasts from room to room, and the run ends when it is gone.',
      area: { x: columns - 1 - widthOf(right), y: 0, width: widthOf(right), height: 1 },
    },
  ]);
  return (
    <>
      <Strip y={0} />
      <Print x={1} y={0} lines={[left]} />
      <Print x={columns - 1 - widthOf(right)} y={0} lines={[right]} />
      <Spoken
        lines={() => [
          `${[name, ...floor, ...turn].join(', ')}. HP ${hp} of ${maxHp}, gold ${gold}, potions ${potions.length}, relics ${relics.length}.`,
          badge && `${badge}.`,
          tells && `Known for ${tells}.`,
          cover && `Under cover as ${cover}, with no perks and no reputation.`,
          spokenGossip(content, view),
          audience && `${audience}.`,
        ]}
      />
      {slot}
    </>
  );
});
