import type { ReactNode } from 'react';
import type { Community } from '../../community.ts';
import type { MatchSeat, OrRefusal } from '../../matches.ts';
import { Message } from '../../widgets/prompt.tsx';
import { LiveGame } from '../community/live-game.tsx';
import { OpenGames } from '../community/open-games.tsx';
import { Demo } from '../games.tsx';
import { MatchScreen } from './match-screen.tsx';
import { Projector } from './projector.tsx';

/** Where an SSH user name leads. */
export type Door =
  { readonly to: 'demo' | 'watch' | 'match' } | { readonly to: 'lobby' | 'projector'; readonly code: string };

const refused = (text: string): ReactNode => <Message title="Matches" text={text} />;

export const seated = (seat: OrRefusal<MatchSeat>): ReactNode =>
  'refusal' in seat ? refused(seat.refusal) : <MatchScreen seat={seat} />;

function watching({ features, openGames }: Community): ReactNode {
  if (!features.watching) return <Message title="Watching" text="The host has switched off watching." />;
  const [only, another] = openGames();
  return only && !another ? <LiveGame id={only.id} /> : <OpenGames />;
}

/** Lets a visitor in, and returns the screen that opens over the title, if any does. */
export function throughDoor(door: Door | null, community: Community): ReactNode {
  const { matches } = community;
  if (!door) {
    const seat = matches?.resume();
    return seat && seated(seat);
  }
  if (door.to === 'demo') return <Demo />;
  if (door.to === 'watch') return watching(community);
  if (!matches) return refused('The host has switched off matches.');
  // A host who has dropped comes back by the line that they opened the match with.
  if (!('code' in door)) return seated(matches.resume() ?? matches.open());
  if (door.to === 'lobby') return seated(matches.join(door.code));
  const view = matches.project(door.code);
  return 'refusal' in view ? refused(view.refusal) : <Projector view={view} />;
}
