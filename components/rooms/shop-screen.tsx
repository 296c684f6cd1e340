import type { ReactNode } from 'react';
import { type Content, checkAction, lookUp, type ShopView } from '../../engine/index.ts';
import type { Detail } from '../details/detail.ts';
import { DetailPane, useDetailLayout } from '../details/detail-pane.tsx';
import { cardDetail, potionDetail, relicDetail } from '../details/things.ts';
import { useGame } from '../game/game-context.ts';
import { Backdrop, Ground } from '../game/scenery.tsx';
import { useSize, within } from '../hooks/use-size.ts';
import { CardPicker } from '../run/card-picker.tsx';
import { RunScreen } from '../run/run-screen.tsx';
import { firstLines, sized, widest, wrap } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { paintArt } from '../widgets/art.ts';
import { cardSizeFor } from '../widgets/card-face.ts';
import { useNavigation } from '../widgets/layers.tsx';
import { Menu, type MenuItem, menuKeys, useCursor } from '../widgets/menu.tsx';
import { Print, Spoken } from '../widgets/print.tsx';
import { Satchel, useRoomArea } from './satchel.tsx';
import { useOfferKeys } from './use-offer-keys.tsx';

const MENU_WIDTH = 38;
const REMOVAL: Detail = {
  title: 'Remove a card',
  kind: 'once a shop',
  text: 'A thinner deck draws its best cards more often.',
};

function detailOf(content: Content, { kind, id }: ShopView['items'][number]): Detail {
  if (kind === 'card') return cardDetail(content, lookUp(content.cards, id));
  return kind === 'relic' ? relicDetail(content, id) : potionDetail(content, id);
}

export function ShopScreen({ shop: { items: wares, removal } }: { readonly shop: ShopView }): ReactNode {
  const { content, run, view, act, refuse } = useGame();
  const paint = usePaint();
  const { open, back } = useNavigation();
  const room = useRoomArea();
  const { deck, gold } = view.player;
  const details = [...wares.map((ware) => detailOf(content, ware)), REMOVAL];

  const remove = (card: number): void => {
    back();
    act({ type: 'removeCard', card });
  };
  const offerRemoval = (): void => {
    const rejection = checkAction(content, run, { type: 'removeCard', card: deck[0]?.uid ?? 0 });
    if (rejection) refuse(rejection.message);
    else
      open(
        <CardPicker
          title={`Choose a card to remove for ${removal.price} gold`}
          verb="remove"
          cards={deck}
          onPick={remove}
        />,
      );
  };
  const priced = (label: string, sort: string, price: number, isGone: boolean, choose: () => void): MenuItem => {
    const isDisabled = isGone || price > gold;
    const tag = isGone ? 'sold' : `${price > gold ? `(${price})` : `${price} `}`;
    const aside = `${paint.grey(sized(sort, 6))}${(isDisabled ? paint.grey : paint.gold)(tag.padStart(6))}`;
    return {
      label,
      aside,
      spoken: [label, sort, isGone ? 'sold' : `${price} gold`].filter(Boolean).join(', '),
      isDisabled,
      choose,
    };
  };
  const leave = (): boolean => act({ type: 'leave' });
  const items = [
    ...wares.map(({ kind, price, sold }, index) =>
      priced(details[index]?.title ?? '', kind, price, sold, () => act({ type: 'buy', index })),
    ),
    priced(REMOVAL.title, '', removal.price, removal.used, offerRemoval),
    { label: 'Leave', choose: leave },
  ];
  const [cursor, setCursor] = useCursor(items.length);
  const detail = details[cursor];

  const scene = lookUp(content.scenes, 'shop');
  const art = paintArt(paint, scene, room.width - MENU_WIDTH - 3, room.height - 16);
  const counterRows = Math.max(items.length, art.length + 1);
  const { x, y, width, height } = within(
    room,
    104,
    counterRows + 1 + cardSizeFor(useSize()).height + (room.height > 24 ? 2 : 0),
  );
  const artWidth = width - MENU_WIDTH - 3;
  const speech = view.hint ? paint.green(view.hint) : paint.grey(scene.text);
  const pane = { x, y: y + counterRows + 1, width, height: height - counterRows - 1 };
  const layout = useDetailLayout(pane, detail ?? { title: 'Leave', kind: 'back to the map', text: scene.text });
  const keys = useOfferKeys(detail, true);
  return (
    <RunScreen keys={[...menuKeys('buy'), { keys: ['escape'], hint: ['Esc', 'leave'], run: leave }, ...keys]} showsNews>
      <Backdrop rows={y - 3} />
      <Ground y={y + counterRows} />
      <Print
        x={x}
        y={y}
        lines={[
          paint.bold(paint[scene.colour]('Shop')),
          ...(view.hint ? firstLines(wrap(speech, artWidth), counterRows - 1, artWidth) : []),
        ]}
      />
      {!view.hint && (
        <Print x={x + Math.floor((artWidth - widest(art)) / 2)} y={y + counterRows - art.length} lines={art} />
      )}
      <Spoken lines={() => ['Shop.', speech]} />
      <Menu
        area={{ x: x + width - MENU_WIDTH, y: y + counterRows - items.length, width: MENU_WIDTH, height: items.length }}
        items={items}
        cursor={cursor}
        onCursor={setCursor}
      />
      <DetailPane area={pane} detail={detail} layout={layout} />
      <Satchel />
    </RunScreen>
  );
}
