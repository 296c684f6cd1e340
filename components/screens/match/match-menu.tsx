import type { ReactNode } from 'react';
import type { MatchSeat } from '../../matches.ts';
import { useNavigation } from '../../widgets/layers.tsx';
import type { MenuItem } from '../../widgets/menu.tsx';
import { Prompt } from '../../widgets/prompt.tsx';
import { useMatch } from './use-match.ts';
import { joinLine, projectorText } from './words.ts';

interface MatchMenuProps {
  readonly seat: MatchSeat;
  /** What it was opened from. */
  readonly screen: ReactNode;
  leave(): void;
}

function RemovePlayer({ seat }: Pick<MatchMenuProps, 'seat'>): ReactNode {
  const { back } = useNavigation();
  // The list holds still, so that a newcomer cannot slip under the cursor.
  const { entrants } = useMatch(seat, () => null);
  const items = entrants
    .filter(({ id }) => id !== seat.id)
    .map(({ id, name }) => ({
      label: name,
      choose(): void {
        seat.remove(id);
        back();
      },
    }));
  const text = 'They lose their seat and their points, and their key cannot come back.';
  return <Prompt title="Remove a player" text={text} items={[{ label: 'Nobody', choose: back }, ...items]} />;
}

/** Lies beneath each of a match's screens, so that going back from one does not leave the match. */
export function MatchMenu({ seat, screen, leave }: MatchMenuProps): ReactNode {
  const state = useMatch(seat, ({ host }) => host === seat.id);
  const { open } = useNavigation();
  const resume = (): void => open(screen);
  const forHost: MenuItem[] = [
    ...(state.phase === 'racing' ? [{ label: 'End this round now', choose: seat.endRound }] : []),
    { label: 'Remove a player', choose: () => open(<RemovePlayer seat={seat} />) },
  ];
  return (
    <Prompt
      title={`Match ${state.code}`}
      text={`To join: ${joinLine(state)}\n${projectorText(state)}`}
      items={[
        { label: 'Back to the match', choose: resume },
        ...(state.host === seat.id ? forHost : []),
        { label: 'Leave the match', choose: leave },
      ]}
      keys={[{ keys: ['escape'], hint: ['Esc', 'back'], run: resume }]}
    />
  );
}
