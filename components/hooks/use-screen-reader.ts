import { createContext, useContext } from 'react';

/** Ink has a flag for this, but it cannot change while the app runs, and the player's setting can. */
export const ScreenReaderContext = createContext(false);
export const useIsScreenReader = (): boolean => useContext(ScreenReaderContext);
