import { createContext, useContext } from 'react';

/** Hands text to the player's terminal, for its clipboard. A terminal never says whether it took it. */
export const ClipboardContext = createContext<((text: string) => void) | null>(null);
export const useClipboard = (): ((text: string) => void) | null => useContext(ClipboardContext);
