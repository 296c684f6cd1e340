import type { ReactNode } from 'react';
import { useCommunity } from '../../game/use-community.ts';
import { useNavigation } from '../../widgets/layers.tsx';
import { Message } from '../../widgets/prompt.tsx';

/** What has happened to the player since their last visit. */
export function NewsScreen(): ReactNode {
  const { snapshot, dismissNews } = useCommunity();
  const { back } = useNavigation();
  const onRead = (): void => {
    dismissNews();
    back();
  };
  return <Message title="While you were away" text={snapshot().news.join('\n')} onRead={onRead} />;
}
