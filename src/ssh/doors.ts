import type { Door } from '../../components/screens/match/doorway.tsx';
import { isCode } from '../matches/codes.ts';

const SCREEN = 'screen-';

/** Where a user name leads. Most lead nowhere, and so to the title screen. */
export function doorOf(userName: string): Door | null {
  const name = userName.toLowerCase();
  if (name === 'demo' || name === 'watch' || name === 'match') return { to: name };
  if (isCode(name)) return { to: 'lobby', code: name };
  const code = name.slice(SCREEN.length);
  return name.startsWith(SCREEN) && isCode(code) ? { to: 'projector', code } : null;
}
