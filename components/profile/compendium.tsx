import { type ReactNode, useState } from 'react';
import { type Content, capitalise, lookUp } from '../../engine/index.ts';
import { Browser, itemFor } from '../details/browser.tsx';
import type { Detail } from '../details/detail.ts';
import { cardDetail, enemyDetail, relicDetail, termDetails } from '../details/things.ts';
import { usePlayer, useSessionState } from '../hooks/use-session.ts';
import { usePaint } from '../theme/theme.ts';

const FOUND = ['cards', 'relics', 'enemies'] as const;
/** The terms are open from the start. */
const SHELVES = [...FOUND, 'terms'] as const;
type Found = (typeof FOUND)[number];

const DETAILS: Readonly<Record<Found, (content: Content, id: string) => Detail>> = {
  cards: (content, id) => cardDetail(content, lookUp(content.cards, id)),
  relics: relicDetail,
  enemies: enemyDetail,
};

export function CompendiumScreen(): ReactNode {
  const { profile } = usePlayer();
  const { content } = profile;
  const paint = usePaint();
  const { compendium } = useSessionState(profile);
  const [turns, setTurns] = useState(0);
  const shelf = SHELVES[turns % SHELVES.length] ?? 'cards';
  // What was met in a pack that is no longer loaded is kept, but cannot be shown.
  const met = (kind: Found): { id: string; name: string }[] =>
    [...content[kind].values()].filter(({ id }) => compendium[kind].includes(id));
  const items =
    shelf === 'terms'
      ? termDetails(content).map((detail) => itemFor(detail, paint.grey(detail.kind)))
      : met(shelf).map(({ id, name }) => ({ label: name, detail: () => DETAILS[shelf](content, id) }));
  return (
    <Browser
      key={shelf}
      areCards={shelf === 'cards'}
      title={`Compendium: ${shelf}`}
      aside={FOUND.map((kind) => `${capitalise(kind)} ${met(kind).length}/${content[kind].size}`).join('   ')}
      items={items.sort((a, b) => a.label.localeCompare(b.label, 'en'))}
      unmet={shelf === 'terms' ? 0 : content[shelf].size - items.length}
      whenEmpty={`The ${shelf} that you meet in a run are written down here.`}
      keys={[
        { keys: ['v'], hint: ['V', SHELVES[(turns + 1) % SHELVES.length] ?? ''], run: () => setTurns(turns + 1) },
        { keys: ['left', 'right'], run: (key) => setTurns(turns + (key === 'right' ? 1 : SHELVES.length - 1)) },
      ]}
    />
  );
}
