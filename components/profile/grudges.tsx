import type { ReactNode } from 'react';
import { type Content, type GrudgeBook, plural, type SettledRival, threadsOf } from '../../engine/index.ts';
import { Browser, itemFor } from '../details/browser.tsx';
import type { Detail } from '../details/detail.ts';
import { rivalTerms } from '../details/grudge-terms.ts';
import { deedText, lairOf, rivalDetail } from '../details/rivals.ts';
import { threadDetail } from '../details/threads.ts';
import { usePlayer, useSessionState } from '../hooks/use-session.ts';
import { wrapAll } from '../theme/text.ts';
import { TELL_COLOUR, usePaint } from '../theme/theme.ts';
import { Message } from '../widgets/prompt.tsx';

const SWITCHED_OFF = 'Rivals are switched off in Settings';

export const grudgesLabel = ({ rivals }: GrudgeBook): string =>
  rivals.length > 0 ? `Grudges (${rivals.length})` : 'Grudges';

function settledDetail(content: Content, rival: SettledRival): Detail {
  const fate = rival.fate === 'beaten' ? 'You beat it' : 'It made way for a newer rival';
  return {
    ...rivalDetail(content, rival, ''),
    text: `${deedText(rival)} ${fate} on ${rival.on.slice(0, 10)}.`,
    notes: [],
  };
}

/** The rivals that wait, the bosses that remember, the threads that are begun, and the grudges that are over. */
export function GrudgesScreen(): ReactNode {
  const { profile } = usePlayer();
  const { content } = profile;
  const paint = usePaint();
  const { grudges, deeds, settings } = useSessionState(profile);
  const rules = rivalTerms(content).map(({ text }) => text);
  const items = [
    ...grudges.rivals.map((rival) =>
      itemFor(rivalDetail(content, rival, `in ${lairOf(content, rival)}`), paint[TELL_COLOUR](`rank ${rival.rank}`)),
    ),
    ...grudges.bosses
      .flatMap((id) => content.enemies.get(id) ?? [])
      .map((boss) => {
        const text = 'It has slain you, and will bring that up. It is no stronger for it. Beat it to be even.';
        return itemFor({ title: boss.name, kind: 'boss', text, picture: boss }, paint.red('boss'));
      }),
    ...threadsOf(content, deeds).map((thread) =>
      itemFor(threadDetail(thread), thread.isOver ? paint.green('ended') : paint.violet('thread')),
    ),
    ...grudges.settled.map((rival) =>
      itemFor(settledDetail(content, rival), rival.fate === 'beaten' ? paint.green('beaten') : paint.grey('gone')),
    ),
  ];
  if (items.length === 0) {
    const news = settings.rivals ? 'Nobody has anything against you. Yet.' : `${SWITCHED_OFF}.`;
    return <Message title="Grudges" text={[news, ...rules].join('\n\n')} />;
  }
  const beaten = grudges.settled.filter(({ fate }) => fate === 'beaten').length;
  return (
    <Browser
      title="Grudges"
      aside={settings.rivals ? `${plural(grudges.rivals.length, 'rival')} waiting, ${beaten} beaten` : SWITCHED_OFF}
      items={items}
      tiles="figures"
      panels={[{ title: 'How it works', wordings: (width) => [wrapAll(rules, width)] }]}
    />
  );
}
