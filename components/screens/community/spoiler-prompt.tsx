import type { ReactNode } from 'react';
import { useCommunity } from '../../game/use-community.ts';
import { useNavigation } from '../../widgets/layers.tsx';
import { Message, Prompt } from '../../widgets/prompt.tsx';

export const CLOSED_TO_GUESTS =
  'This is the daily, and seeing it would show what is coming in a ranked attempt. It opens to guests at midnight UTC. To see it now, connect with an SSH key.';

/** Stands before another's daily, for a player from whom it is held back. */
export function SpoilerPrompt({ daily, onForfeit }: { readonly daily: string; onForfeit?(): void }): ReactNode {
  const { forfeit, couldBeRankedIn } = useCommunity();
  const { back } = useNavigation();
  const watch = (): void => {
    forfeit(daily);
    onForfeit?.();
  };
  if (!couldBeRankedIn(daily)) return <Message title="Today's daily" text={CLOSED_TO_GUESTS} />;
  return (
    <Prompt
      title="See the daily first?"
      text="This is the daily, and you have not finished your own attempt. Watching would show you what is coming, so your attempt would not go on the board."
      items={[
        { label: 'No, I will play it first', choose: back },
        { label: 'Yes, watch, and give up my place on that board', choose: watch },
      ]}
    />
  );
}
