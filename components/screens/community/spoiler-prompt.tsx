import type { ReactNode } from 'react';
import { useCommunity } from '../../game/use-community.ts';
import { useNavigation } from '../../widgets/layers.tsx';
import { Prompt } from '../../widgets/prompt.tsx';

/** Stands before another's daily, for a player who could still be ranked in it. */
export function SpoilerPrompt({ daily, onForfeit }: { readonly daily: string; onForfeit?(): void }): ReactNode {
  const { forfeit } = useCommunity();
  const { back } = useNavigation();
  const watch = (): void => {
    forfeit(daily);
    onForfeit?.();
  };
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
