import { createContext, type ReactNode } from 'react';

/** Set around a player's own run in a match: what they see once it has ended, in the place of its ending and its seed. */
export const RaceContext = createContext<ReactNode>(null);
