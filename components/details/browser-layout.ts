import { clamp } from '../../engine/index.ts';
import { bodyOf, type Rect, type Size } from '../hooks/use-size.ts';
import { divide } from '../widgets/regions.ts';
import { PORTRAIT } from './portrait.tsx';
import { type TileKind, tileSizeFor } from './tiles.ts';

const LIST_WIDTH = { least: 27, most: 36 };
const NARROWEST_PANE = 43;
/** For the words under a shelf of cards or icons, and for the most that they usually need. */
const WORD_ROWS = { least: 6, usual: 11 };
const TALLEST_PORTRAIT = 20;

export interface BrowserLayout {
  readonly field: Rect;
  readonly list: Rect;
  readonly rule: Rect;
  readonly pane: Rect;
  readonly gallery?: Rect | undefined;
  /** For a figure in its dungeon. */
  readonly scene?: Rect | undefined;
  /** Whether the words lie under the gallery, and not beside it. */
  readonly isShelved: boolean;
}

/** A gallery has a tile for each copy if they all fit, and else one for each kind. */
interface Count {
  readonly kinds: number;
  readonly copies: number;
}

type Arrangement = Omit<BrowserLayout, 'field' | 'list' | 'rule'>;

/** Cards and icons have little to explain, so they take the whole width, and the words go under them. */
function shelved(area: Rect, size: Size, kind: TileKind, { kinds, copies }: Count): Arrangement {
  const tile = tileSizeFor(size, kind);
  const across = Math.floor(area.width / tile.width);
  const most = Math.floor((area.height - WORD_ROWS.least) / tile.height);
  const shelves = Math.min(most, Math.ceil((copies <= most * across ? copies : kinds) / across));
  if (across < 3 || shelves < 1) return { pane: area, isShelved: false };
  const { gallery, pane, scene } = divide(area, 'rows', {
    gallery: { needs: shelves * tile.height },
    gap: { needs: area.height - shelves * tile.height > WORD_ROWS.usual ? 1 : 0 },
    pane: { information: WORD_ROWS.usual, grows: Infinity },
    scene: { art: PORTRAIT.height },
  });
  return { gallery, pane, scene: scene.has.art ? scene : undefined, isShelved: true };
}

/** The words in a column, and beside them a portrait over the tiles. Figures put the portrait first, and notes the tiles. */
function columned(area: Rect, size: Size, kind: TileKind, { copies }: Count): Arrangement {
  const tile = tileSizeFor(size, kind);
  const paneWidth = Math.max(kind === 'notes' ? 50 : NARROWEST_PANE, Math.floor(size.columns / 3.5));
  const spare = area.width - paneWidth - 1;
  const across = Math.floor(spare / tile.width);
  if (across < 1) return { pane: area, isShelved: false };
  const { pane, side } = divide(area, 'columns', {
    pane: { grows: Infinity },
    gap: { needs: 1 },
    side: { needs: kind === 'notes' ? across * tile.width : spare },
  });
  const room = side.height - (kind === 'figures' ? PORTRAIT.height : 0);
  const shelves = clamp(Math.floor(room / tile.height), 0, Math.ceil(copies / across));
  const left = side.height - shelves * tile.height;
  const { scene, gallery } = divide(side, 'rows', {
    scene: { needs: kind === 'figures' ? Math.min(left, TALLEST_PORTRAIT) : 0 },
    gallery: { grows: Infinity },
  });
  const beneath = { ...side, y: side.y + side.height - left, height: left };
  const portrait = kind === 'figures' ? scene : beneath;
  return { pane, gallery, scene: portrait.height >= PORTRAIT.height ? portrait : undefined, isShelved: false };
}

/** `count` is of all the tiles, however a search narrows them, so that nothing shifts as the player types. */
export function browserLayout(size: Size, kind: TileKind, count: Count, isSearchable: boolean): BrowserLayout {
  const body = bodyOf(size);
  const listWidth = clamp(Math.floor(size.columns / 6), LIST_WIDTH.least, LIST_WIDTH.most);
  // A page has no message line, so the search costs the list no row.
  const { bar, rest } = divide({ ...body, height: body.height + Number(isSearchable) }, 'rows', {
    bar: { needs: Number(isSearchable) },
    rest: { grows: Infinity },
  });
  const { list, rule, main } = divide(rest, 'columns', {
    list: { needs: listWidth },
    rule: { needs: 3 },
    main: { grows: Infinity },
  });
  const arrange = kind === 'cards' || kind === 'icons' ? shelved : columned;
  return { field: { ...bar, width: listWidth }, list, rule, ...arrange(main, size, kind, count) };
}
