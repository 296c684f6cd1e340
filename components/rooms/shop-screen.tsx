import type { ReactNode } from 'react';
import {
  type Content,
  cardDef,
  checkAction,
  couldBeCover,
  lookUp,
  markedHabits,
  plural,
  type ShopView,
} from '../../engine/index.ts';
import { type Detail, spokenDetail } from '../details/detail.ts';
import { habitsInOrder } from '../details/habits.ts';
import { useGame } from '../game/game-context.ts';
import { useParts } from '../hooks/use-parts.ts';
import { useSize } from '../hooks/use-size.ts';
import { CardPicker } from '../run/card-picker.tsx';
import { Forger, NO_MARKS } from '../run/file.tsx';
import { RunScreen } from '../run/run-screen.tsx';
import { useStampOffer } from '../run/stamp-picker.tsx';
import { wrap } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { useNavigation } from '../widgets/layers.tsx';
import { useCursor } from '../widgets/menu.tsx';
import { priceTag } from '../widgets/price-tag.ts';
import { Spoken } from '../widgets/print.tsx';
import { Caption, captionOf, RoomScenery, useRoomArea } from './room-parts.tsx';
import { type Button, Buttons, Shelf, shelfKeys } from './shelf.tsx';
import { captionWidth, layOutShop, rackOf } from './shop-layout.ts';
import { LitFigure, standIn, useHero } from './standing.tsx';
import { UnlistedMenu } from './unlisted-menu.tsx';
import { useOfferKeys } from './use-offer-keys.tsx';
import { cardWare, potionWare, relicWare, stampWare, type Ware } from './wares.ts';

const REMOVAL: Detail = {
  title: 'Remove a card',
  kind: 'once a shop',
  text: 'A thinner deck draws its best cards more often.',
};

const forgerDetail = (marks: number, sellsCover: boolean): Detail => ({
  title: 'Forge your File',
  kind: 'once a shop',
  text: `Move up to ${plural(marks, 'mark')} from one tell to another, to choose what you are Known for.${sellsCover ? ' A tell with none can be your cover story.' : ''}`,
});

/** What is sold besides things. */
interface Service {
  readonly verb: string;
  readonly detail: Detail;
  readonly price: number;
  readonly used: boolean;
  choose(): void;
}

function wareOf(content: Content, { kind, id, upgraded }: ShopView['items'][number]): Ware {
  if (kind === 'card') return cardWare(content, cardDef(content, { id, upgraded }));
  return kind === 'relic' ? relicWare(content, id) : potionWare(content, id);
}

function useServices({ removal, forger }: ShopView): Service[] {
  const { content, run, view, act, refuse } = useGame();
  const { open, back } = useNavigation();
  const { deck } = view.player;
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
  const sellsCover = habitsInOrder(content, run).some((tell) => couldBeCover(run, tell));
  const offerForgery = (): void => {
    const [from, to = ''] = habitsInOrder(content, run);
    const rejection = from && checkAction(content, run, { type: 'forge', from, to });
    if (markedHabits(run).length === 0) refuse(NO_MARKS);
    else if (rejection) refuse(rejection.message);
    else open(<Forger />);
  };
  return [
    { ...removal, verb: REMOVAL.title, detail: REMOVAL, choose: offerRemoval },
    ...(forger
      ? [{ ...forger, verb: 'Forge File', detail: forgerDetail(forger.marks, sellsCover), choose: offerForgery }]
      : []),
  ];
}

const spokenPrice = (price: number, isSold: boolean): string => (isSold ? 'sold' : `${price} gold`);

export function ShopScreen({ shop }: { readonly shop: ShopView }): ReactNode {
  const { content, view, act } = useGame();
  const paint = usePaint();
  const room = useRoomArea();
  const hero = useHero();
  const services = useServices(shop);
  const scene = lookUp(content.scenes, 'shop');
  const { gold } = view.player;
  const leave = (): boolean => act({ type: 'leave' });
  const offerStamp = useStampOffer();
  const wares = [
    ...shop.items.map((item, index) => ({
      ...item,
      ...wareOf(content, item),
      choose: () => act({ type: 'buy', index }),
    })),
    ...(shop.stamps ?? []).map((item, index) => ({
      ...item,
      ...stampWare(content, item.id),
      choose: () => offerStamp(item.id, index, item.price),
    })),
  ].map((ware) => ({ ...ware, gold: ware.price, isDimmed: ware.price > gold, isSold: ware.sold }));
  const buttons: Button[] = [
    ...services.map(
      ({ verb, price, used }): Button => ({
        label: `${verb} ${used ? 'sold' : priceTag(price, price > gold, 0).trim()}`,
        colour: used || price > gold ? 'grey' : 'gold',
      }),
    ),
    { label: 'Leave', colour: 'blue' },
  ];
  const items = [
    ...wares.map(({ sort, detail, price, isSold, choose }) => ({
      label: `${detail.title}, ${sort}, ${spokenPrice(price, isSold)}`,
      choose,
    })),
    ...services.map(({ detail, price, used, choose }) => ({
      label: `${detail.title}, ${spokenPrice(price, used)}`,
      choose,
    })),
    { label: 'Leave', choose: leave },
  ];
  const [cursor, setCursor] = useCursor(items.length);
  const details = [...wares, ...services].map(({ detail }) => detail);
  const detail = details[cursor];

  const width = captionWidth(room);
  const hint = view.hint ? wrap(paint.green(view.hint), width) : [];
  const captionRows = Math.max(...details.map((it) => captionOf(paint, it, width).length));
  const layout = layOutShop(useSize(), room, captionRows + hint.length);
  const patter = wrap(paint.gold(scene.text), width);
  const caption = detail ? captionOf(paint, detail, width, layout.caption.height - hint.length) : patter;
  const [keeper, customer] = [standIn(scene, layout.keeper), standIn(hero, layout.hero)];
  const cards = wares.filter(({ sort }) => sort === 'card');
  const { shelf, rack } = rackOf(layout.goods, wares.slice(cards.length));
  const firstOnRack = wares.length - rack.length;
  // Gold is spent only on what was already selected, so a first click can be for reading.
  const choices = {
    cursor,
    onClick: (index: number) => (index === cursor ? items[index]?.choose() : setCursor(index)),
  };
  const keys = useOfferKeys(details, cursor, true);
  useParts(() => [
    { name: 'cards', about: 'Each has its price in gold. A dashed frame is more than you have.', area: layout.cards },
    {
      name: 'goods',
      about: 'A relic works for the whole run, a potion once, and a stamp on one card.',
      area: layout.goods,
    },
    { name: 'services', about: 'Remove a card from your deck, or have your File forged.', area: layout.services },
  ]);
  return (
    <RunScreen keys={[...shelfKeys('buy'), { keys: ['escape'], hint: ['Esc', 'leave'], run: leave }, ...keys]}>
      <RoomScenery ground={layout.caption.y} keepClear={[layout.cards, layout.counter]} />
      <LitFigure standing={keeper} />
      <LitFigure standing={customer} />
      {layout.hasSign && <Caption y={layout.cards.y - patter.length - 1} lines={detail ? patter : []} />}
      <Shelf area={layout.cards} wares={cards} first={0} {...choices} />
      <Shelf area={shelf} wares={wares.slice(cards.length, firstOnRack)} first={cards.length} {...choices} />
      {rack.map((area, row) => (
        <Shelf
          key={area.y}
          area={area}
          wares={wares.slice(firstOnRack + row, firstOnRack + row + 1)}
          first={firstOnRack + row}
          {...choices}
        />
      ))}
      <Buttons area={layout.services} buttons={buttons} first={wares.length} {...choices} />
      <Caption y={layout.caption.y} lines={[...hint, ...caption]} />
      <Spoken lines={() => ['Shop.', view.hint ?? scene.text]} />
      <UnlistedMenu items={items} cursor={cursor} onCursor={setCursor} />
      <Spoken lines={() => (detail ? spokenDetail(detail) : [])} />
    </RunScreen>
  );
}
