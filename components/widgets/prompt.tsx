import type { ReactNode } from 'react';
import type { Binding } from '../hooks/use-keys.ts';
import { bodyOf, useSize, within } from '../hooks/use-size.ts';
import { wrap } from '../theme/text.ts';
import { useNavigation } from './layers.tsx';
import { Menu, type MenuItem, menuKeys, useCursor } from './menu.tsx';
import { Page } from './page.tsx';
import { Prose } from './print.tsx';

const WIDTH = 64;

interface PromptProps {
  readonly title: string;
  readonly text: string;
  readonly items: readonly MenuItem[];
  readonly keys?: readonly Binding[];
}

/** A few words and a short menu, in the middle of the window. */
export function Prompt({ title, text, items, keys = [] }: PromptProps): ReactNode {
  const [cursor, setCursor] = useCursor(items.length);
  const lines = wrap(text, WIDTH);
  const menuRows = items.length * (items.some(({ below }) => below) ? 2 : 1);
  const area = within(bodyOf(useSize()), WIDTH, lines.length + 1 + menuRows);
  const menuArea = { ...area, y: area.y + lines.length + 1, height: area.height - lines.length - 1 };
  return (
    <Page title={title} keys={[...menuKeys('confirm'), ...keys]}>
      <Prose x={area.x} y={area.y} lines={lines} />
      <Menu area={menuArea} items={items} cursor={cursor} onCursor={setCursor} />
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
