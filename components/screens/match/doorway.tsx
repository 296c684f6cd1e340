import type { ReactNode } from 'react';
import type { Community } from '../../community.ts';
import type { Matches, MatchSeat, OrRefusal } from '../../matches.ts';
import { useNavigation } from '../../widgets/layers.tsx';
import { Message, Prompt } from '../../widgets/prompt.tsx';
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

function Reopening({ matches, text }: { readonly matches: Matches; readonly text: string }): ReactNode {
  const { replace } = useNavigation();
  const reopen = (): void => replace(seated(matches.open()));
  return <Prompt title="Matches" text={text} items={[{ label: 'Open a new match', choose: reopen }]} />;
}

/** A host who has dropped comes back by the line that they opened the match with. */
function hosting(matches: Matches): ReactNode {
  const seat = matches.resume();
  return seat && 'refusal' in seat ? (
    <Reopening matches={matches} text={seat.refusal} />
  ) : (
    seated(seat ?? matches.open())
  );
}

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
  if (!('code' in door)) return hosting(matches);
  if (door.to === 'lobby') return seated(matches.join(door.code));
  const view = matches.project(door.code);
  return 'refusal' in view ? refused(view.refusal) : <Projector view={view} />;
}
