import type { ReactNode } from 'react';
import { lookUp } from '../../engine/index.ts';
import type { Binding } from '../hooks/use-keys.ts';
import { useContent } from '../hooks/use-session.ts';
import { bodyOf, useSize, within } from '../hooks/use-size.ts';
import { Draw, type Surface } from '../surface/index.ts';
import { boxed, padRows, wrap } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { drawFigure, sizeToFit } from './figure.ts';
import { useNavigation } from './layers.tsx';
import { Menu, type MenuItem, menuKeys, menuRows, useCursor } from './menu.tsx';
import { Page } from './page.tsx';
import { type Panel, stackPanels } from './panels.ts';
import { Prose } from './print.tsx';
import { centred, divide } from './regions.ts';
import { spriteOf } from './sprites.ts';

const NARROWEST_COLUMN = 38;
const WIDEST_COLUMN = 74;

interface PromptProps {
  readonly title: string;
  readonly text: string;
  readonly items: readonly MenuItem[];
  readonly keys?: readonly Binding[];
  /** Set around the menu, in this order, as far as there is room for each to be whole. */
  readonly panels?: readonly Panel[];
}

/** A few words and a short menu, in the middle of the window. */
export function Prompt({ title, text, items, keys = [], panels = [] }: PromptProps): ReactNode {
  const paint = usePaint();
  const body = bodyOf(useSize());
  const scene = lookUp(useContent().scenes, 'title');
  const [cursor, setCursor] = useCursor(items.length);
  const widthAt = (across: number): number => Math.min(Math.floor(body.width / across), WIDEST_COLUMN);
  const rowsAt = (width: number): number => wrap(text, width - 4).length + 1 + menuRows(items, width - 4);
  // Panels never cost the menu an item.
  const most = Math.min(Math.floor(body.width / NARROWEST_COLUMN), panels.length + 1);
  const across = [3, 2].find((count) => count <= most && rowsAt(widthAt(count)) <= body.height - 2) ?? 1;
  const width = widthAt(across);

  const words = wrap(text, width - 4);
  const inner = Math.min(rowsAt(width), body.height - 2);
  const frame = boxed('', padRows([], inner), width, paint.gold);
  const columns = stackPanels(paint, panels, [frame, ...Array(across - 1).fill([])], width, body.height);
  const rows = Math.max(...columns.map(({ length }) => length));
  const area = within(body, width * columns.length, Infinity);
  const size = sizeToFit(scene, area.width, body.height - rows);
  const crestRows = size ? spriteOf(scene, size).rows.length : 0;
  const { crest, boxes } = centred(area, divide(area, 'rows', { crest: { art: crestRows }, boxes: { needs: rows } }));
  const draw = (surface: Surface): void => {
    if (size && crest.has.art) drawFigure(surface, scene, { x: crest.x + crest.width / 2, ground: boxes.y, size });
    for (const [index, lines] of columns.entries()) {
      const column = surface.area({ x: boxes.x + index * width, y: boxes.y, width, height: lines.length });
      column.fill({ bg: 'panel' });
      column.text(0, 0, lines.join('\n'));
    }
  };
  const menu = { x: boxes.x + 2, y: boxes.y + words.length + 2, width: width - 4, height: inner - words.length - 1 };
  return (
    <Page title={title} keys={[...menuKeys('confirm'), ...keys]}>
      <Draw>{draw}</Draw>
      <Prose x={menu.x} y={boxes.y + 1} lines={words} />
      <Menu area={menu} items={items} cursor={cursor} onCursor={setCursor} />
    </Page>
  );
}

/** Something to be read, and then left. */
export function Message({
  title,
  text,
  onRead,
}: Omit<PromptProps, 'items'> & { readonly onRead?: () => void }): ReactNode {
  const { back } = useNavigation();
  const close = onRead ?? back;
  return (
    <Prompt
      title={title}
      text={text}
      items={[{ label: 'Continue', choose: close }]}
      keys={[{ keys: ['escape'], run: close }]}
    />
  );
}
