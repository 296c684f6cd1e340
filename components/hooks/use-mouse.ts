import { createContext, useContext, useEffect, useEffectEvent } from 'react';
import type { AppProps, MouseEvent } from '../app-props.ts';
import { ListeningContext } from './use-keys.ts';
import type { Rect } from './use-size.ts';

export const MouseContext = createContext<AppProps['onMouse']>(() => () => {});

export function useMouse(handle: (event: MouseEvent) => void): void {
  const onMouse = useContext(MouseContext);
  const isListening = useContext(ListeningContext);
  const latest = useEffectEvent(handle);
  useEffect(() => (isListening ? onMouse((event) => latest(event)) : undefined), [isListening, onMouse]);
}

export function contains({ x, y, width, height }: Rect, { column, row }: MouseEvent): boolean {
  return column >= x && column < x + width && row >= y && row < y + height;
}

/** Reports which of the areas was clicked. */
export function useClicks(areas: readonly Rect[], onClick: (index: number) => void): void {
  useMouse((event) => {
    const index = areas.findIndex((area) => contains(area, event));
    if (event.kind === 'click' && index >= 0) onClick(index);
  });
}
