import { clamp, sum } from '../../engine/index.ts';
import { type Rect, type Size, within } from '../hooks/use-size.ts';
import { cardSizeFor } from '../widgets/card-face.ts';
import { centred, divide } from '../widgets/regions.ts';
import { narrowestWare, SHORTEST_WARE, type Ware } from './wares.ts';

const WIDEST = 170;
const WIDEST_CAPTION = 110;
const KEEPER = { small: { width: 22, height: 9 }, large: { width: 42, height: 14 } };
const NARROWEST_GOODS = 58;
const ROOMY_GOODS = 96;
const HERO_WIDTH = 26;
const SIGN_ROWS = 3;

/** Cards hang on the wall. Under them stands the keeper, with the other goods and the services beside the stall. */
export interface ShopLayout
  extends Readonly<Record<'cards' | 'counter' | 'keeper' | 'goods' | 'services' | 'hero' | 'caption', Rect>> {
  /** Whether the keeper's patter has rows above the cards. */
  readonly hasSign: boolean;
}

export const captionWidth = (room: Rect): number => Math.min(room.width, WIDEST_CAPTION);

export function layOutShop(size: Size, room: Rect, captionRows: number): ShopLayout {
  const area = within({ ...room, x: 0, width: size.columns }, WIDEST, Infinity);
  const cardRows = Math.max(9, cardSizeFor(size).height + 1);
  const isWide = area.width >= KEEPER.large.width + NARROWEST_GOODS;
  const { sign, cards, counter, caption } = centred(
    area,
    divide(area, 'rows', {
      sign: { art: size.rows >= 40 ? SIGN_ROWS : undefined },
      above: { grows: 1 },
      cards: { needs: SHORTEST_WARE, information: 9 - SHORTEST_WARE, flavour: cardRows - 9 },
      air: { grows: 2 },
      counter: {
        needs: SHORTEST_WARE + 1,
        frames: KEEPER.small.height - SHORTEST_WARE - 1,
        art: isWide ? KEEPER.large.height - KEEPER.small.height : undefined,
        grows: 2,
      },
      caption: { needs: captionRows, grows: 2 },
    }),
  );
  const { keeper, goods, hero } = divide(counter, 'columns', {
    keeper: { needs: KEEPER[isWide && counter.height >= KEEPER.large.height ? 'large' : 'small'].width },
    goods: { needs: NARROWEST_GOODS, information: ROOMY_GOODS - NARROWEST_GOODS, grows: Infinity },
    hero: { art: HERO_WIDTH },
  });
  const foot = counter.y + counter.height;
  const gap = clamp(counter.height - SHORTEST_WARE - 3, 0, 1);
  const goodsRows = Math.min(counter.height - 1 - 2 * gap, cardRows);
  const services = { ...goods, y: foot - 1 - gap, height: 1 };
  return {
    cards,
    counter,
    keeper,
    goods: { ...goods, y: services.y - gap - goodsRows, height: goodsRows },
    services,
    hero,
    caption,
    hasSign: sign.has.art,
  };
}

/** Where the goods do not fit side by side, the stamps hang one over another at the end of their row. */
export function rackOf(goods: Rect, wares: readonly Ware[]): { readonly shelf: Rect; readonly rack: readonly Rect[] } {
  const stamps = wares.filter(({ sort }) => sort === 'stamp').map(narrowestWare);
  if (stamps.length < 2 || sum(wares.map(narrowestWare)) <= goods.width) return { shelf: goods, rack: [] };
  const [width, height] = [Math.max(...stamps), Math.floor(goods.height / stamps.length)];
  const x = goods.x + goods.width - width;
  return {
    shelf: { ...goods, width: goods.width - width },
    rack: stamps.map((_, row) => ({ x, y: goods.y + row * height, width, height })),
  };
}
