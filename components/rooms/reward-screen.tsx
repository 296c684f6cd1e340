import type { ReactNode } from 'react';
import {
  type Action,
  type Content,
  cardDef,
  currentNode,
  gainText,
  hasFledFrom,
  lookUp,
  rivalIn,
  type TellId,
  type View,
} from '../../engine/index.ts';
import { type Note, spokenDetail, spokenNote } from '../details/detail.ts';
import { habitName, knownNotes } from '../details/habits.ts';
import { escapeText, rivalName } from '../details/rivals.ts';
import { useGame } from '../game/game-context.ts';
import { useVictimName } from '../game/use-community.ts';
import { useParts } from '../hooks/use-parts.ts';
import { useSize, within } from '../hooks/use-size.ts';
import { RunScreen } from '../run/run-screen.tsx';
import { useStampOffer } from '../run/stamp-picker.tsx';
import { Draw } from '../surface/index.ts';
import type { Paint } from '../theme/palette.ts';
import { widest, withMore, wrapAll } from '../theme/text.ts';
import { TELL_COLOUR, usePaint, useTheme } from '../theme/theme.ts';
import { cardSizeFor } from '../widgets/card-face.ts';
import { useCursor } from '../widgets/menu.tsx';
import { drawPanel } from '../widgets/panel.ts';
import { Spoken } from '../widgets/print.tsx';
import { centred, divide } from '../widgets/regions.ts';
import { type Block, bannerBlock, linesBlock, placeOf, stack, textBlock } from './blocks.ts';
import { type GainsForm, gainsBlock } from './gain-blocks.ts';
import { explain, gainParagraphs, useFileLesson } from './gains.ts';
import { Caption, captionOf, RoomScenery, useRoomArea } from './room-parts.tsx';
import { Buttons, Shelf, shelfKeys } from './shelf.tsx';
import { LitFigure, standIn, useHero } from './standing.tsx';
import { UnlistedMenu } from './unlisted-menu.tsx';
import { useOfferKeys } from './use-offer-keys.tsx';
import { cardWare, potionWare, relicWare, SHORTEST_WARE, stampWare, type Ware } from './wares.ts';

const WIDEST_WORDS = 104;
const STAMP_WIDTH = 78;
/** Enough for most cards to show their pictures. */
const PICTURED_CARD_ROWS = 12;
const LEGIBLE_CARD_ROWS = 9;
const WIDEST_FLANK = 44;

type RewardView = NonNullable<View['reward']>;
/** A stamp has no action until its card is picked. */
type Offer = Ware & { readonly action?: Action };

const offersOf = (content: Content, { cards, upgraded, relics, potion, stamp }: RewardView): Offer[] => [
  ...cards.map(
    (id, index): Offer => ({
      ...cardWare(content, cardDef(content, { id, upgraded: upgraded[index] === true })),
      action: { type: 'takeCard', index },
    }),
  ),
  ...(stamp ? [stampWare(content, stamp)] : []),
  ...relics.map((id, index): Offer => ({ ...relicWare(content, id), action: { type: 'takeRelic', index } })),
  ...(potion ? [{ ...potionWare(content, potion), action: { type: 'takePotion' } } as const] : []),
];

const knownTitle = (content: Content, tell: TellId): string => `You are now Known for ${habitName(content, tell)}`;

function filePanel(paint: Paint, title: string, all: readonly Note[]): Block {
  const notes = all.map(({ term, text }) => (term ? `${paint[TELL_COLOUR](`${term}:`)} ${text}` : text));
  const lines = wrapAll(notes, STAMP_WIDTH - 4);
  const size = { width: widest([...lines, title]) + 4, height: lines.length + 2 };
  return {
    ...size,
    draw: (surface, x, y) =>
      drawPanel(surface, { x, y, ...size }, { title, colour: TELL_COLOUR }).text(0, 0, lines.join('\n')),
  };
}

/** Who was beaten, and what there is to choose. */
function useNews(reward: RewardView): string[] {
  const { content, run, view } = useGame();
  const paint = usePaint();
  const node = currentNode(view.map);
  const rival = rivalIn(run, node);
  const fled = rival && hasFledFrom(run, node) ? rival : undefined;
  const avenged = useVictimName(rival);
  const settled =
    rival && (avenged ? `You have avenged ${avenged}.` : `Your grudge with ${rivalName(rival)} is settled.`);
  const { takes = 1, tookCard } = reward;
  const cards = takes > 1 ? `${takes} cards` : tookCard ? 'another card' : 'a card';
  const wanted = [
    reward.cards.length > 0 && (reward.stamp ? `${cards} or the stamp` : cards),
    reward.relics.length > 0 && 'a relic',
  ].filter(Boolean);
  const ask = wanted.length > 0 ? `Choose ${wanted.join(' and ')}.` : 'A potion is left, if you have room.';
  const wonBack = rival?.relic && reward.relics.includes(rival.relic) && lookUp(content.relics, rival.relic).name;
  return [
    `${paint.bold(paint.bright(fled ? `${rivalName(fled)} got away.` : (settled ?? 'The fight is won.')))} ${ask}`,
    ...(fled ? [paint[TELL_COLOUR](escapeText(content, view.map, fled))] : []),
    ...(wonBack ? [paint.gold(`Yours to take back: ${wonBack}.`)] : []),
  ];
}

export function RewardScreen({ reward }: { readonly reward: RewardView }): ReactNode {
  const game = useGame();
  const { content, run, act } = game;
  const theme = useTheme();
  const { paint } = theme;
  const size = useSize();
  const room = useRoomArea();
  const hero = useHero();
  const news = useNews(reward);
  const lesson = useFileLesson(reward.gains);
  const offerStamp = useStampOffer();
  const offers = offersOf(content, reward);
  const items = [
    ...offers.map(({ sort, detail, action }) => ({
      label: `Take ${detail.title}, ${sort}`,
      choose: () => (action ? act(action) : offerStamp(reward.stamp ?? '', 0)),
    })),
    { label: 'Skip', choose: () => act({ type: 'leave' }) },
  ];
  const [cursor, setCursor] = useCursor(items.length);
  const details = offers.map((offer) => offer.detail);
  const detail = details[cursor];
  const known = reward.gains.flatMap((gain) => (gain.type === 'habitKnown' ? [gain.tell] : []));
  const named = reward.gains.filter(({ type }) => type === 'reputationGained');
  const gains = reward.gains.filter((gain) => gain.type !== 'habitKnown' && !named.includes(gain));
  // A perk that was chosen has just had a screen to itself, so it makes way for a reputation.
  const filed = [
    ...known
      .filter((tell) => !run.file?.perks?.[tell] || named.length === 0)
      .map((tell) => ({ title: knownTitle(content, tell), notes: knownNotes(content, tell, run) })),
    ...named.map((gain) => ({ title: gainText(content, gain), notes: [{ text: explain(game, gain) }] })),
  ];

  const width = Math.min(room.width, WIDEST_WORDS);
  const card = cardSizeFor(size);
  const cardRows = Math.max(card.height + 1, PICTURED_CARD_ROWS);
  const captionRows = Math.max(1, ...details.map((it) => captionOf(paint, it, width).length));
  const spare = room.height - captionRows - 1;
  const storyOf = (form: GainsForm, gap: number, banner?: Block): Block => {
    const gained = gainsBlock(game, paint, gains, { width, alignment: 'centre', form, gap });
    const stamps = filed.map(({ title, notes }) => filePanel(paint, title, notes));
    const blocks = [textBlock(news, width, 'centre'), gained, ...stamps, textBlock(lesson, width, 'centre')];
    return stack(banner ? [banner, ...blocks] : blocks, 'centre', gap);
  };
  const spoken = (): string[] => [
    ...news,
    ...gainParagraphs(game, paint, gains),
    ...filed.flatMap(({ title, notes }) => [`${title}.`, ...notes.map(spokenNote)]),
    ...lesson,
  ];
  const banner = bannerBlock(
    theme,
    known.length > 0 ? 'Known' : 'Spoils',
    known.length > 0 ? TELL_COLOUR : 'gold',
    width,
  );
  const leaves =
    (rows: number) =>
    ({ height }: Block): boolean =>
      height + rows <= spare;
  const story =
    [storyOf('pictured', 1, banner), storyOf('pictured', 1)].find(leaves(cardRows + 2)) ??
    [storyOf('pictured', 0), storyOf('explained', 0)].find(leaves(LEGIBLE_CARD_ROWS)) ??
    [storyOf('named', 0)].find(leaves(SHORTEST_WARE)) ??
    linesBlock(withMore(wrapAll(spoken(), width), spare - SHORTEST_WARE, 'I'));
  const { told, shelf, skip, caption } = centred(
    room,
    divide(room, 'rows', {
      aboveStory: { art: 1 },
      told: { needs: story.height },
      aboveShelf: { flavour: 1, grows: 2 },
      shelf: { needs: SHORTEST_WARE, information: cardRows - SHORTEST_WARE },
      caption: { needs: captionRows, grows: 2 },
      skip: { needs: 1 },
    }),
  );
  const row = within({ ...shelf, x: 0, width: size.columns }, offers.length * (card.width + 2), Infinity);
  const words = placeOf(story, room, told.y);
  const flankWidth = Math.min(WIDEST_FLANK, row.x - 2);
  const flank = { y: words.y + words.height, width: flankWidth, height: caption.y - words.y - words.height };
  const victor = standIn(hero, { ...flank, x: row.x - 1 - flankWidth });
  const heap = victor && standIn(lookUp(content.scenes, 'reward'), { ...flank, x: row.x + row.width + 1 });
  const choices = { cursor, onClick: (index: number) => items[index]?.choose() };
  useParts(() => [
    { name: 'what you won', about: 'These are yours already.', area: words },
    { name: 'on offer', about: 'A card that you take joins your deck for the rest of the run.', area: row },
    { name: 'or take none', about: 'A small deck draws its best cards more often.', area: skip },
  ]);
  return (
    <RunScreen keys={[...shelfKeys('take'), ...useOfferKeys(details, cursor, reward.potion !== null)]}>
      <RoomScenery ground={caption.y} keepClear={[words, row, victor?.place, heap?.place]} />
      <LitFigure standing={victor} />
      <LitFigure standing={heap} />
      <Draw>{(surface) => story.draw(surface, words.x, words.y)}</Draw>
      <Shelf area={row} wares={offers} first={0} {...choices} />
      <Caption
        y={caption.y + Number(caption.height > captionRows + 1)}
        lines={detail ? captionOf(paint, detail, width, Math.min(caption.height, captionRows + 1)) : []}
      />
      <Buttons area={skip} buttons={[{ label: 'Skip', colour: 'blue' }]} first={offers.length} {...choices} />
      <Spoken lines={spoken} />
      <UnlistedMenu items={items} cursor={cursor} onCursor={setCursor} />
      <Spoken lines={() => (detail ? spokenDetail(detail) : [])} />
    </RunScreen>
  );
}
