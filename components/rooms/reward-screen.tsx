import type { ReactNode } from 'react';
import { type Action, lookUp, type Reward } from '../../engine/index.ts';
import { type Detail, spokenDetail } from '../details/detail.ts';
import { detailLines } from '../details/detail-pane.tsx';
import { cardDetail, potionDetail, relicDetail } from '../details/things.ts';
import { DIGITS } from '../hooks/use-keys.ts';
import { useClicks } from '../hooks/use-mouse.ts';
import { useSize, within } from '../hooks/use-size.ts';
import { useGame } from '../run/game-context.ts';
import { RunScreen } from '../run/run-screen.tsx';
import { centreBlock, clamp, firstLines, wrap } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { paintArt } from '../widgets/art.ts';
import { cardFace, cardSizeFor } from '../widgets/card-face.ts';
import { Menu, menuKeys, useCursor } from '../widgets/menu.tsx';
import { Print, Spoken } from '../widgets/print.tsx';
import { gainParagraphs } from './gains.ts';
import { Satchel, useRoomArea } from './satchel.tsx';
import { useOfferKeys } from './use-offer-keys.tsx';

const MENU_WIDTH = 30;

interface Offer {
  readonly sort: string;
  readonly detail: Detail;
  readonly action: Action;
}

export function RewardScreen({ reward }: { readonly reward: Reward }): ReactNode {
  const { content, act } = useGame();
  const paint = usePaint();
  const area = within(useRoomArea(), 110, 34);
  const offers: Offer[] = [
    ...reward.cards.map(
      (id, index): Offer => ({
        sort: 'card',
        detail: cardDetail(content, lookUp(content.cards, id)),
        action: { type: 'takeCard', index },
      }),
    ),
    ...reward.relics.map(
      (id, index): Offer => ({ sort: 'relic', detail: relicDetail(content, id), action: { type: 'takeRelic', index } }),
    ),
    ...(reward.potion
      ? [{ sort: 'potion', detail: potionDetail(content, reward.potion), action: { type: 'takePotion' } as const }]
      : []),
  ];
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

  const wanted = [reward.cards.length > 0 && 'a card', reward.relics.length > 0 && 'a relic']
    .filter(Boolean)
    .join(' and ');
  const gains = gainParagraphs(content, paint, reward.gains);
  const heading = `${paint.bold('The fight is won.')}${wanted && ` Choose ${wanted}.`}`;
  const top = firstLines(
    [heading, ...gains.flatMap((it) => wrap(it, area.width))],
    area.height > 24 ? 6 : 4,
    area.width,
  );

  const size = cardSizeFor(useSize());
  const count = reward.cards.length;
  const step = Math.min(size.width + 2, Math.floor(area.width / Math.max(1, count)));
  const air = area.height > 24 ? 2 : 1;
  const row = {
    x: area.x + Math.floor((area.width - step * count) / 2),
    y: area.y + top.length + air,
    height: size.height,
  };
  const faces = reward.cards.map((_, index) => ({
    ...row,
    x: row.x + index * step,
    width: Math.min(step, size.width),
  }));
  useClicks(faces, (index) => act({ type: 'takeCard', index }));

  const y = row.y + row.height + air;
  const menu = { x: area.x, y, width: MENU_WIDTH, height: clamp(area.y + area.height - y, 1, Infinity) };
  const textWidth = area.width - MENU_WIDTH - 3;
  return (
    <RunScreen keys={[...menuKeys('take'), ...useOfferKeys(detail, reward.potion !== null)]}>
      <Print x={area.x} y={area.y} lines={top} />
      <Spoken lines={() => [heading, ...gains]} />
      {faces.map(({ x, y, width, height }, index) => {
        const { card, text = '' } = offers[index]?.detail ?? {};
        const lines = card
          ? cardFace(paint, { card, text, width, height, hotkey: DIGITS[index], isSelected: index === cursor })
          : [];
        return <Print key={x} x={x} y={y} lines={lines} />;
      })}
      {count === 0 && (
        <Print
          x={area.x}
          y={row.y}
          lines={centreBlock(
            paintArt(paint, lookUp(content.scenes, 'reward'), area.width, row.height),
            area.width,
          ).slice(-row.height)}
        />
      )}
      <Menu area={menu} items={items} cursor={cursor} onCursor={setCursor} isSideways />
      <Print
        x={area.x + MENU_WIDTH + 3}
        y={y}
        lines={detail ? firstLines(detailLines(paint, detail, textWidth, false), menu.height, textWidth) : []}
      />
      <Spoken lines={() => (detail ? spokenDetail(detail) : [])} />
      <Satchel />
    </RunScreen>
  );
}
