import type { ReactNode } from 'react';
import {
  type Action,
  type Content,
  cardDef,
  currentNode,
  lookUp,
  rivalIn,
  type TellId,
  type View,
} from '../../engine/index.ts';
import { type Detail, spokenNote } from '../details/detail.ts';
import { DetailPane, detailLines, gistRows, noteLines, useDetailLayout } from '../details/detail-pane.tsx';
import { habitName, knownNotes } from '../details/habits.ts';
import { rivalName } from '../details/rivals.ts';
import { cardDetail, potionDetail, relicDetail } from '../details/things.ts';
import { useGame } from '../game/game-context.ts';
import { useVictimName } from '../game/use-community.ts';
import { useSize, within } from '../hooks/use-size.ts';
import { RunScreen } from '../run/run-screen.tsx';
import type { Paint } from '../theme/palette.ts';
import { boxed, centre, centreBlock, withMore, wrapAll } from '../theme/text.ts';
import { TELL_COLOUR, usePaint } from '../theme/theme.ts';
import { paintArt } from '../widgets/art.ts';
import { cardSizeFor } from '../widgets/card-face.ts';
import { Menu, menuKeys, menuRows, useCursor } from '../widgets/menu.tsx';
import { Print, Spoken } from '../widgets/print.tsx';
import { centred, divide } from '../widgets/regions.ts';
import { CardRow, fitInRow } from './card-row.tsx';
import { gainParagraphs, useFileLesson } from './gains.ts';
import { Surroundings, useRoomArea } from './surroundings.tsx';
import { useOfferKeys } from './use-offer-keys.tsx';

const WIDEST = 104;
const MENU_WIDTH = 34;
const STAMP_WIDTH = 78;

type RewardView = NonNullable<View['reward']>;

interface Offer {
  readonly sort: 'card' | 'relic' | 'potion';
  readonly detail: Detail;
  readonly action: Action;
}

function offersOf(content: Content, { cards, upgraded, relics, potion }: RewardView): Offer[] {
  const offer = (sort: Offer['sort'], detail: Detail, action: Action): Offer => ({ sort, detail, action });
  return [
    ...cards.map((id, index) =>
      offer('card', cardDetail(content, cardDef(content, { id, upgraded: upgraded[index] === true })), {
        type: 'takeCard',
        index,
      }),
    ),
    ...relics.map((id, index) => offer('relic', relicDetail(content, id), { type: 'takeRelic', index })),
    ...(potion ? [offer('potion', potionDetail(content, potion), { type: 'takePotion' })] : []),
  ];
}

const knownTitle = (content: Content, tell: TellId): string => `You are now Known for ${habitName(content, tell)}`;

function knownStamp(content: Content, paint: Paint, tell: TellId, width: number): string[] {
  const lines = knownNotes(content, tell).flatMap((note) => noteLines(paint, note, width - 4));
  return boxed(paint.bold(paint[TELL_COLOUR](knownTitle(content, tell))), lines, width, paint[TELL_COLOUR]);
}

export function RewardScreen({ reward }: { readonly reward: RewardView }): ReactNode {
  const game = useGame();
  const { content, run, view, act } = game;
  const paint = usePaint();
  const room = useRoomArea();
  const cardRows = cardSizeFor(useSize()).height;
  const offers = offersOf(content, reward);
  const items = [
    ...offers.map(({ sort, detail, action }) => ({
      label: `Take ${detail.title}`,
      aside: paint.grey(sort),
      choose: () => act(action),
    })),
    { label: 'Skip', choose: () => act({ type: 'leave' }) },
  ];
  const [cursor, setCursor] = useCursor(items.length);
  const detail = offers[cursor]?.detail;

  const wanted = [reward.cards.length > 0 && 'a card', reward.relics.length > 0 && 'a relic'].filter(Boolean);
  const ask = wanted.length > 0 ? `Choose ${wanted.join(' and ')}.` : 'A potion is left, if you have room.';
  const rival = rivalIn(run, currentNode(view.map));
  const avenged = useVictimName(rival);
  const settled =
    rival && (avenged ? `You have avenged ${avenged}.` : `Your grudge with ${rivalName(rival)} is settled.`);
  const known = reward.gains.flatMap((gain) => (gain.type === 'habitKnown' ? [gain.tell] : []));
  const wonBack = rival?.relic && reward.relics.includes(rival.relic) ? relicDetail(content, rival.relic) : undefined;
  const sums = reward.gains.filter(({ type }) => ['goldChanged', 'hpChanged', 'maxHpChanged'].includes(type));
  const others = reward.gains.filter((gain) => gain.type !== 'habitKnown' && !sums.includes(gain));
  const isUnmarked = run.rules.tuning.file && !reward.gains.some(({ type }) => type === 'marksChanged');
  const words = [
    `${paint.bold(settled ?? 'The fight is won.')} ${ask}`,
    ...(sums.length > 0 ? [gainParagraphs(game, paint, sums).join(' ')] : []),
    ...(wonBack ? [`${paint.gold(`Yours to take back: ${wonBack.title}.`)} ${wonBack.text}`] : []),
    ...gainParagraphs(game, paint, others),
    ...(isUnmarked ? [paint.grey('File: no mark this time.')] : []),
  ];
  const lesson = useFileLesson(reward.gains);
  const area = within(room, WIDEST, Infinity);
  const told = [
    ...wrapAll(words, area.width),
    ...known.flatMap((tell) => knownStamp(content, paint, tell, Math.min(area.width, STAMP_WIDTH))),
    ...wrapAll(lesson, area.width),
  ];
  const stamps = known.flatMap((tell) => [
    `${knownTitle(content, tell)}.`,
    ...knownNotes(content, tell).map(spokenNote),
  ]);
  const art = paintArt(paint, lookUp(content.scenes, 'reward'), area.width, room.height - 32);
  const details = offers.map((offer) => offer.detail);
  const shown = details.slice(0, reward.cards.length || undefined);
  const textWidth = area.width - MENU_WIDTH - 3;
  const needs = Math.max(menuRows(items, MENU_WIDTH), ...details.map((it) => gistRows(paint, it, textWidth) + 1));
  const wants = Math.max(needs, ...details.map((it) => detailLines(paint, it, textWidth, false).length));
  const { crest, story, row, choice } = centred(
    area,
    divide(area, 'rows', {
      crest: { art: art.length + 1 },
      story: { needs: 2, information: told.length - 2 },
      aboveRow: { flavour: 1 },
      row: { frames: fitInRow(shown.length, area.width) ? cardRows : undefined },
      belowRow: { flavour: 1 },
      choice: { needs, flavour: wants - needs, grows: wants - needs },
    }),
  );
  const { menu, pane } = divide(choice, 'columns', {
    menu: { needs: MENU_WIDTH },
    gap: { needs: 3 },
    pane: { needs: textWidth },
  });
  const layout = useDetailLayout(pane, detail, false);
  return (
    <RunScreen keys={[...menuKeys('take'), ...useOfferKeys(details, cursor, reward.potion !== null)]}>
      <Surroundings top={crest.y} />
      {crest.has.art && <Print x={crest.x} y={crest.y} lines={centreBlock(art, crest.width)} />}
      <Print
        x={story.x}
        y={story.y}
        lines={withMore(told, story.height, 'I').map((line) => centre(line, story.width))}
      />
      <Spoken lines={() => [...words, ...stamps, ...lesson]} />
      {row.has.frames && (
        <CardRow area={row} offers={shown} selected={cursor} onClick={(index) => items[index]?.choose()} />
      )}
      <Menu area={menu} items={items} cursor={cursor} onCursor={setCursor} isSideways />
      <DetailPane area={pane} detail={detail} layout={layout} moreKey="I" />
    </RunScreen>
  );
}
