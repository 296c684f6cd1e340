import { useContext, useEffect, useState } from 'react';
import { ListeningContext } from '../../hooks/use-keys.ts';

const POLL_MS = 1000;

/** A list that others change, read afresh while its screen is on top. It is drawn again only if `keyOf` differs. */
export function usePolled<Item>(read: () => readonly Item[], keyOf: (item: Item) => string): readonly Item[] {
  const isListening = useContext(ListeningContext);
  const [items, setItems] = useState(read);
  useEffect(() => {
    if (!isListening) return undefined;
    const refresh = (): void => {
      const latest = read();
      setItems((shown) => (shown.map(keyOf).join() === latest.map(keyOf).join() ? shown : latest));
    };
    refresh();
    const timer = setInterval(refresh, POLL_MS);
    return () => clearInterval(timer);
  }, [read, keyOf, isListening]);
  return items;
}
