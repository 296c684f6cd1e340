import type { ReactNode } from 'react';
import { type Action, type Content, lookUp, type Reward } from '../../engine/index.ts';
import { type Detail, spokenDetail } from '../details/detail.ts';
import { detailLines } from '../details/detail-pane.tsx';
import { cardDetail, potionDetail, relicDetail } from '../details/things.ts';
import { useGame } from '../game/game-context.ts';
import { Backdrop } from '../game/scenery.tsx';
import { useSize, within } from '../hooks/use-size.ts';
import { RunScreen } from '../run/run-screen.tsx';
import { centre, centreBlock, firstLines, wrap } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { paintArt } from '../widgets/art.ts';
import { cardSizeFor } from '../widgets/card-face.ts';
import { Menu, menuKeys, useCursor } from '../widgets/menu.tsx';
import { Print, Spoken } from '../widgets/print.tsx';
import { CardRow } from './card-row.tsx';
import { gainParagraphs } from './gains.ts';
import { Satchel, useRoomArea } from './satchel.tsx';
import { useOfferKeys } from './use-offer-keys.tsx';

const MENU_WIDTH = 30;
const MENU_ROWS = 8;

interface Offer {
  readonly sort: 'card' | 'relic' | 'potion';
  readonly detail: Detail;
  readonly action: Action;
}

function offersOf(content: Content, { cards, relics, potion }: Reward): Offer[] {
  const offer = (sort: Offer['sort'], detail: Detail, action: Action): Offer => ({ sort, detail, action });
  return [
    ...cards.map((id, index) =>
      offer('card', cardDetail(content, lookUp(content.cards, id)), { type: 'takeCard', index }),
    ),
    ...relics.map((id, index) => offer('relic', relicDetail(content, id), { type: 'takeRelic', index })),
    ...(potion ? [offer('potion', potionDetail(content, potion), { type: 'takePotion' })] : []),
  ];
}

export function RewardScreen({ reward }: { readonly reward: Reward }): ReactNode {
  const { content, act } = useGame();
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
  const words = [`${paint.bold('The fight is won.')} ${ask}`, ...gainParagraphs(content, paint, reward.gains)];
  const width = Math.min(room.width, 100);
  const told = firstLines(
    words.flatMap((it) => wrap(it, width)),
    room.height > 24 ? 6 : 4,
    width,
  );
  const art = paintArt(paint, lookUp(content.scenes, 'reward'), width, 0);
  const crest =
    art.length + told.length + cardRows + MENU_ROWS + 3 <= room.height ? [...centreBlock(art, width), ''] : [];
  const top = [...crest, ...told.map((line) => centre(line, width))];

  const area = within(room, width, top.length + cardRows + MENU_ROWS + 2);
  const row = { ...area, y: area.y + top.length + 1, height: cardRows };
  const y = row.y + cardRows + 1;
  const menu = { x: area.x, y, width: MENU_WIDTH, height: area.y + area.height - y };
  const textWidth = width - MENU_WIDTH - 3;
  const explained = detail ? firstLines(detailLines(paint, detail, textWidth, false), menu.height, textWidth) : [];
  return (
    <RunScreen keys={[...menuKeys('take'), ...useOfferKeys(detail, reward.potion !== null)]}>
      <Backdrop rows={area.y - 3} />
      <Print x={area.x} y={area.y} lines={top} />
      <Spoken lines={() => words} />
      <CardRow
        area={row}
        offers={offers.slice(0, reward.cards.length > 0 ? reward.cards.length : undefined).map((it) => it.detail)}
        selected={cursor}
        onClick={(index) => items[index]?.choose()}
      />
      <Menu area={menu} items={items} cursor={cursor} onCursor={setCursor} isSideways />
      <Print x={area.x + MENU_WIDTH + 3} y={y} lines={explained} />
      <Spoken lines={() => (detail ? spokenDetail(detail) : [])} />
      <Satchel />
    </RunScreen>
  );
}
