import { clamp } from '../../engine/index.ts';
import { bodyOf, type Rect, type Size } from '../hooks/use-size.ts';
import { divide } from '../widgets/regions.ts';
import { PORTRAIT } from './portrait.tsx';
import { type TileKind, tileSizeFor } from './tiles.ts';

const LIST_WIDTH = { least: 27, most: 36 };
const NARROWEST_PANE = 43;
/** For the words under a shelf of cards or icons, and for the most that they usually need. */
const WORD_ROWS = { least: 6, usual: 11 };
const NARROWEST_SCENE = 24;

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

interface Contents {
  readonly kind: TileKind;
  /** Before any search, so that nothing shifts as the player types. */
  readonly entries: number;
  /** A gallery has a tile for each copy if they all fit, and else one for each entry. */
  readonly copies: number;
  readonly hasSitter: boolean;
  readonly isSearchable: boolean;
}

type Arrangement = Omit<BrowserLayout, 'field' | 'list' | 'rule'>;

/** Cards and icons have little to explain, so they take the whole width, and the words go under them. */
function shelved(area: Rect, size: Size, { kind, entries, copies, hasSitter }: Contents): Arrangement {
  const tile = tileSizeFor(size, kind);
  const across = Math.floor(area.width / tile.width);
  const most = Math.floor((area.height - WORD_ROWS.least) / tile.height);
  const shelves = Math.min(most, Math.ceil((copies <= most * across ? copies : entries) / across));
  if (across < 3 || shelves < 1) return { pane: area, isShelved: false };
  const left = area.height - shelves * tile.height;
  const hasScene = hasSitter && left > WORD_ROWS.usual + PORTRAIT.height;
  const { gallery, pane, scene } = divide(area, 'rows', {
    gallery: { needs: shelves * tile.height },
    gap: { needs: left > WORD_ROWS.least ? 1 : 0 },
    pane: { information: WORD_ROWS.usual, grows: hasScene ? 0 : Infinity },
    scene: { grows: hasScene ? Infinity : 0 },
  });
  return { gallery, pane, scene: hasScene ? scene : undefined, isShelved: true };
}

/** The words in a column, and beside them the portrait over the tiles. One column of tiles would only repeat the list. */
function columned(area: Rect, size: Size, { kind, entries, hasSitter }: Contents): Arrangement {
  const tile = tileSizeFor(size, kind);
  const spare = area.width - Math.max(NARROWEST_PANE, Math.floor(size.columns / 3.5)) - 1;
  const across = Math.floor(spare / tile.width);
  const hasScene = hasSitter && spare >= NARROWEST_SCENE && area.height >= PORTRAIT.height;
  if (across < 2 && !hasScene) return { pane: area, isShelved: false };
  const { pane, side } = divide(area, 'columns', {
    pane: { grows: Infinity },
    gap: { needs: 1 },
    side: { needs: spare },
  });
  const most = across < 2 ? 0 : Math.floor((side.height - (hasScene ? PORTRAIT.height : 0)) / tile.height);
  const shelves = Math.min(most, Math.ceil(entries / across));
  const { scene, gallery } = divide(side, 'rows', {
    scene: { grows: hasScene ? Infinity : 0 },
    gallery: { needs: shelves * tile.height },
  });
  return { pane, gallery, scene: hasScene ? scene : undefined, isShelved: false };
}

export function browserLayout(size: Size, contents: Contents): BrowserLayout {
  const { kind, isSearchable } = contents;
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
  return { field: { ...bar, width: listWidth }, list, rule, ...arrange(main, size, contents) };
}
