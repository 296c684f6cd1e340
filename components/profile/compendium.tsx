import { type ReactNode, useState } from 'react';
import { type Content, capitalise, createRun, listed, lookUp, memoize } from '../../engine/index.ts';
import { Browser, type BrowserItem, itemFor } from '../details/browser.tsx';
import type { Detail } from '../details/detail.ts';
import { cardDetail, enemyDetail, relicDetail, termDetails } from '../details/things.ts';
import { usePlayer, useSessionState } from '../hooks/use-session.ts';
import type { Paint } from '../theme/palette.ts';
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

/** What each character starts with or may be offered, read from a run begun as it. */
const belongings = memoize((content: Content) =>
  [...content.characters.values()].map(({ id, name }) => {
    const { deck, relics, rules } = createRun(content, { seed: 'sample', character: id }).state;
    const cards = [...deck.map((card) => card.id), ...rules.pools.cards];
    return { id, name, cards: new Set(cards), relics: new Set([...relics, ...rules.pools.relics]) };
  }),
);

/** The names of the characters whose card or relic this is. None, for one that only an event or an enemy brings. */
function ownersOf(content: Content, shelf: Found, id: string): string[] {
  if (shelf === 'enemies' || content.characters.size < 2) return [];
  const character = content[shelf].get(id)?.character;
  return belongings(content).flatMap((it) => (it.id === character || it[shelf].has(id) ? [it.name] : []));
}

function entryFor(content: Content, paint: Paint, shelf: Found, id: string, label: string): BrowserItem {
  const owners = ownersOf(content, shelf, id);
  const isShared = owners.length === content.characters.size;
  const whose = owners.length > 0 ? [{ term: 'Whose', text: `${isShared ? 'Every character' : listed(owners)}.` }] : [];
  return {
    label,
    aside: owners.length === 1 ? paint.grey(owners[0]?.replace(/^The /, '') ?? '') : undefined,
    detail: () => {
      const detail = DETAILS[shelf](content, id);
      return { ...detail, notes: [...whose, ...(detail.notes ?? [])] };
    },
  };
}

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
      : met(shelf).map(({ id, name }) => entryFor(content, paint, shelf, id, name));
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
