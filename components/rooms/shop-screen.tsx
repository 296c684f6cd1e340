import type { ReactNode } from 'react';
import { type Content, cardDef, checkAction, lookUp, markedHabits, plural, type ShopView } from '../../engine/index.ts';
import type { Detail } from '../details/detail.ts';
import { DetailPane, gistRows, useDetailLayout } from '../details/detail-pane.tsx';
import { habitsInOrder } from '../details/habits.ts';
import { cardDetail, potionDetail, relicDetail } from '../details/things.ts';
import { useGame } from '../game/game-context.ts';
import { useSize, within } from '../hooks/use-size.ts';
import { CardPicker } from '../run/card-picker.tsx';
import { Forger, NO_MARKS } from '../run/file.tsx';
import { RunScreen } from '../run/run-screen.tsx';
import { centreBlock, sized, wrap } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { paintArt } from '../widgets/art.ts';
import { cardSizeFor } from '../widgets/card-face.ts';
import { useNavigation } from '../widgets/layers.tsx';
import { Menu, type MenuItem, menuKeys, menuRows, useCursor } from '../widgets/menu.tsx';
import { Print, Spoken } from '../widgets/print.tsx';
import { centred, divide } from '../widgets/regions.ts';
import { CardRow, fitInRow } from './card-row.tsx';
import { Surroundings, useRoomArea } from './surroundings.tsx';
import { useOfferKeys } from './use-offer-keys.tsx';

const WIDEST = 130;
const MENU_WIDTH = 42;
const PANE_ROWS = 6;
const REMOVAL: Detail = {
  title: 'Remove a card',
  kind: 'once a shop',
  text: 'A thinner deck draws its best cards more often.',
};

const forgerDetail = (marks: number): Detail => ({
  title: 'Forge your File',
  kind: 'once a shop',
  text: `Move up to ${plural(marks, 'mark')} from one habit to another, to choose what you are Known for.`,
});

function detailOf(content: Content, { kind, id, upgraded }: ShopView['items'][number]): Detail {
  if (kind === 'card') return cardDetail(content, cardDef(content, { id, upgraded }));
  return kind === 'relic' ? relicDetail(content, id) : potionDetail(content, id);
}

export function ShopScreen({ shop: { items: wares, removal, forger } }: { readonly shop: ShopView }): ReactNode {
  const { content, run, view, act, refuse } = useGame();
  const paint = usePaint();
  const { open, back } = useNavigation();
  const room = useRoomArea();
  const { deck, gold } = view.player;
  const details = [
    ...wares.map((ware) => detailOf(content, ware)),
    REMOVAL,
    ...(forger ? [forgerDetail(forger.marks)] : []),
  ];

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
  const offerForgery = (): void => {
    const [from, to = ''] = habitsInOrder(content, run);
    const rejection = from && checkAction(content, run, { type: 'forge', from, to });
    if (markedHabits(run).length === 0) refuse(NO_MARKS);
    else if (rejection) refuse(rejection.message);
    else open(<Forger />);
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
  const forgery = forger && priced(forgerDetail(forger.marks).title, '', forger.price, forger.used, offerForgery);
  const leave = (): boolean => act({ type: 'leave' });
  const items = [
    ...wares.map(({ kind, price, sold }, index) =>
      priced(details[index]?.title ?? '', kind, price, sold, () => act({ type: 'buy', index })),
    ),
    priced(REMOVAL.title, '', removal.price, removal.used, offerRemoval),
    ...(forgery ? [{ ...forgery, isDisabled: forgery.isDisabled || markedHabits(run).length === 0 }] : []),
    { label: 'Leave', choose: leave },
  ];
  const [cursor, setCursor] = useCursor(items.length);
  const detail = details[cursor];

  const scene = lookUp(content.scenes, 'shop');
  const area = within(room, WIDEST, Infinity);
  const stallWidth = area.width - MENU_WIDTH - 3;
  const cardRows = cardSizeFor(useSize()).height;
  const cards = details.slice(0, wares.filter(({ kind }) => kind === 'card').length);
  const listRows = menuRows(items, MENU_WIDTH);
  const gist = Math.max(...details.map((it) => gistRows(paint, it, area.width))) + 1;
  const art = paintArt(paint, scene, stallWidth, room.height - cardRows - 12);
  const speech = view.hint ? paint.green(view.hint) : paint.grey(scene.text);
  const sign = [paint.bold(paint[scene.colour]('Shop')), ...wrap(speech, stallWidth)];
  const { counter, ground, shelf, pane } = centred(
    area,
    divide(area, 'rows', {
      counter: { information: listRows, art: Math.max(0, sign.length + art.length - listRows) },
      ground: { frames: 1 },
      shelf: { art: fitInRow(cards.length, area.width) ? cardRows : undefined },
      pane: { needs: gist, flavour: Math.max(0, PANE_ROWS - gist), grows: cardRows - PANE_ROWS },
    }),
  );
  const { stall, list } = divide(counter, 'columns', {
    stall: { needs: stallWidth },
    gap: { needs: 3 },
    list: { needs: MENU_WIDTH },
  });
  const foot = counter.y + counter.height;
  const menu = { ...list, y: Math.max(list.y, foot - listRows), height: Math.min(list.height, listRows) };
  // A lesson stays, but the keeper's patter gives way to the stall.
  const said = view.hint || sign.length + art.length <= stall.height ? sign : sign.slice(0, 1);
  const layout = useDetailLayout(
    pane,
    detail ?? { title: 'Leave', kind: 'back to the map', text: scene.text },
    !shelf.has.art,
  );
  const keys = useOfferKeys(details, cursor, true);
  return (
    <RunScreen keys={[...menuKeys('buy'), { keys: ['escape'], hint: ['Esc', 'leave'], run: leave }, ...keys]}>
      <Surroundings top={counter.y} ground={ground} />
      <Print x={stall.x} y={stall.y} lines={said} />
      {said.length + art.length <= stall.height && (
        <Print x={stall.x} y={foot - art.length} lines={centreBlock(art, stall.width)} />
      )}
      <Spoken lines={() => ['Shop.', speech]} />
      <Menu area={menu} items={items} cursor={cursor} onCursor={setCursor} />
      {shelf.has.art && (
        <CardRow
          area={shelf}
          offers={cards}
          gone={wares.map(({ sold }) => sold)}
          selected={cursor}
          onClick={setCursor}
        />
      )}
      <DetailPane area={pane} detail={detail} layout={layout} moreKey="I" />
    </RunScreen>
  );
}
