import { type ReactNode, useState } from 'react';
import { ordinal } from '../../engine/index.ts';
import { useGame } from '../game/game-context.ts';
import type { Informing, Suspect } from '../session.ts';
import { usePaint } from '../theme/theme.ts';
import { useNavigation } from '../widgets/layers.tsx';
import type { MenuItem } from '../widgets/menu.tsx';
import { Prompt } from '../widgets/prompt.tsx';

const NOBODY = 'Nobody ahead of you can be informed on.';
const MOST_SUSPECTS = 8;
const TERMS =
  'Their next elite or boss will come prepared for their leading tell, and be sure enough of itself to leave one more ' +
  'opening. They will be told that it was you.';

/** The nearest few and the leader. */
const shortlist = (all: readonly Suspect[]): readonly Suspect[] =>
  all.filter((_, index) => index < MOST_SUSPECTS - 1 || index === all.length - 1);

function SuspectPicker({ informing }: { readonly informing: Informing }): ReactNode {
  const { refuse } = useGame();
  const { back } = useNavigation();
  // The race goes on, but the list must not move under the cursor.
  const [suspects] = useState(() => shortlist(informing.suspects()));
  const items = suspects.map(({ id, name, place }) => ({
    label: name,
    aside: `(${ordinal(place)})`,
    choose(): void {
      back();
      const rejection = informing.inform(id);
      if (rejection) refuse(rejection.message);
    },
  }));
  return <Prompt title="Inform on whom?" text={TERMS} items={items} />;
}

/** The rest's extra choice, in a race that allows it. */
export function useInformItem(): MenuItem[] {
  const { session, run, isWatching, refuse } = useGame();
  const paint = usePaint();
  const { open } = useNavigation();
  const { informing } = session;
  // A watcher has nobody to inform on, but must see the menu that the player's cursor is in.
  if (!informing && !(isWatching && run.rules.informing)) return [];
  return [
    {
      label: 'Inform on someone',
      below: paint.violet('Hand the File of a player ahead to their next elite or boss.'),
      choose: () => (informing?.suspects().length ? open(<SuspectPicker informing={informing} />) : refuse(NOBODY)),
    },
  ];
}
