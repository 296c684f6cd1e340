import { Box } from 'ink';
import type { ReactNode } from 'react';
import { useIsScreenReader } from '../hooks/use-screen-reader.ts';
import { useSize } from '../hooks/use-size.ts';
import { Menu, type MenuProps } from '../widgets/menu.tsx';

/** For choices that are drawn as things in the scene. It takes a menu's keys, and only a screen reader gets the list. */
export function UnlistedMenu(props: Pick<MenuProps, 'items' | 'cursor' | 'onCursor'>): ReactNode {
  const { columns, rows } = useSize();
  const menu = <Menu {...props} area={{ x: 0, y: 0, width: columns, height: rows }} isSideways />;
  return useIsScreenReader() ? menu : <Box display="none">{menu}</Box>;
}
