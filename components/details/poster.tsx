import type { ReactNode } from 'react';
import { bodyOf, useSize, within } from '../hooks/use-size.ts';
import { wrap } from '../theme/text.ts';
import { Menu, type MenuItem, menuKeys, useCursor } from '../widgets/menu.tsx';
import { Page } from '../widgets/page.tsx';
import { Prose } from '../widgets/print.tsx';
import { centred, divide } from '../widgets/regions.ts';
import { PORTRAIT, Portrait, type Sitter } from './portrait.tsx';

const NARROWEST_WORDS = 50;
const WIDEST_WORDS = 74;

interface PosterProps {
  readonly title: string;
  readonly sitter: Sitter;
  readonly text: string;
  readonly items: readonly MenuItem[];
}

/** A figure in its dungeon, with a few words and a short menu. They go under it in a tall window, and else beside it. */
export function Poster({ title, sitter, text, items }: PosterProps): ReactNode {
  const body = bodyOf(useSize());
  const [cursor, setCursor] = useCursor(items.length);
  const rowsAt = (width: number): number => wrap(text, width).length + 1 + items.length;
  const stacked = divide(body, 'rows', {
    scene: { art: PORTRAIT.height, grows: PORTRAIT.height },
    gap: { needs: 1 },
    words: { needs: rowsAt(WIDEST_WORDS), grows: Infinity },
  });
  const beside = divide(body, 'columns', {
    scene: { art: rowsAt(NARROWEST_WORDS) <= body.height ? PORTRAIT.width : undefined },
    gap: { needs: 2 },
    words: { needs: NARROWEST_WORDS, grows: Infinity },
  });
  const { scene, words } = stacked.scene.has.art ? stacked : beside;
  const column = within(words, WIDEST_WORDS, Infinity);
  const lines = wrap(text, column.width);
  const { prose, menu } = centred(
    column,
    divide(column, 'rows', { prose: { information: lines.length + 1 }, menu: { needs: items.length } }),
  );
  return (
    <Page title={title} keys={menuKeys('confirm')}>
      {scene.has.art && <Portrait area={scene} {...sitter} />}
      <Prose x={prose.x} y={prose.y} lines={lines} />
      <Menu area={menu} items={items} cursor={cursor} onCursor={setCursor} />
    </Page>
  );
}
