import { type ReactNode, useMemo, useState } from 'react';
import {
  type Content,
  capitalise,
  createRun,
  listed,
  lookUp,
  memoize,
  relicText,
  sentences,
} from '../../engine/index.ts';
import { Browser, type BrowserItem, itemFor } from '../details/browser.tsx';
import { findableCard } from '../details/card-items.ts';
import { type Detail, spokenDetail } from '../details/detail.ts';
import { cardDetail, enemyDetail, relicDetail, stampDetail, termDetails } from '../details/things.ts';
import { usePlayer, useSessionState } from '../hooks/use-session.ts';
import type { Paint } from '../theme/palette.ts';
import { usePaint } from '../theme/theme.ts';

const FOUND = ['cards', 'relics', 'enemies'] as const;
/** The terms and the stamps are open from the start. */
const SHELVES = [...FOUND, 'terms', 'stamps'] as const;
const TILES = { cards: 'cards', relics: 'icons', enemies: 'figures', terms: 'notes', stamps: 'icons' } as const;
type Found = (typeof FOUND)[number];

const ENTRIES: Readonly<Record<Found, (content: Content, id: string) => Omit<BrowserItem, 'label'>>> = {
  cards(content, id) {
    const card = lookUp(content.cards, id);
    return { ...findableCard(content, card), detail: () => cardDetail(content, card) };
  },
  relics(content, id) {
    const relic = lookUp(content.relics, id);
    return {
      words: () => sentences([relicText(content, relic), relic.rarity]),
      facets: { rarity: relic.rarity ? [relic.rarity] : [] },
      detail: () => relicDetail(content, id),
    };
  },
  enemies(content, id) {
    const { tier } = lookUp(content.enemies, id);
    return {
      words: () => spokenDetail(enemyDetail(content, id)).join(' '),
      facets: { type: [tier] },
      detail: () => ({ ...enemyDetail(content, id), dungeon: homeOf(content, id) }),
    };
  },
};

const homeOf = ({ encounters }: Content, enemy: string): string | undefined =>
  [...encounters.values()].find(({ enemies, dungeon }) => dungeon && enemies.includes(enemy))?.dungeon;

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
  const entry = ENTRIES[shelf](content, id);
  const owners = ownersOf(content, shelf, id);
  const names = owners.map((name) => name.replace(/^The /, ''));
  const isShared = owners.length === content.characters.size;
  const whose = owners.length > 0 ? [{ term: 'Whose', text: `${isShared ? 'Every character' : listed(owners)}.` }] : [];
  return {
    ...entry,
    label,
    aside: names.length === 1 ? paint.dim(names.join()) : undefined,
    facets: { ...entry.facets, whose: names },
    detail: () => {
      const detail = entry.detail();
      return { ...detail, notes: [...whose, ...(detail.notes ?? [])] };
    },
  };
}

const OPEN = {
  terms: termDetails,
  stamps: (content: Content): Detail[] => [...content.stamps.keys()].map((id) => stampDetail(content, id)),
};

const isOpen = (shelf: string): shelf is keyof typeof OPEN => shelf in OPEN;

const openItems = (details: readonly Detail[], paint: Paint): BrowserItem[] =>
  details.map((detail) => ({
    ...itemFor(detail, paint.dim(detail.kind)),
    words: () => detail.text,
    facets: { type: [detail.kind] },
  }));

/** What was met in a pack that is no longer loaded is kept, but cannot be shown. */
const metOf = (content: Content, kind: Found, ids: readonly string[]): { id: string; name: string }[] =>
  [...content[kind].values()].filter(({ id }) => ids.includes(id));

export function CompendiumScreen(): ReactNode {
  const { profile } = usePlayer();
  const { content } = profile;
  const paint = usePaint();
  const { compendium } = useSessionState(profile);
  const [turns, setTurns] = useState(0);
  const shelf = SHELVES[turns % SHELVES.length] ?? 'cards';
  const items = useMemo(() => {
    const unsorted = isOpen(shelf)
      ? openItems(OPEN[shelf](content), paint)
      : metOf(content, shelf, compendium[shelf]).map(({ id, name }) => entryFor(content, paint, shelf, id, name));
    return unsorted.sort((a, b) => a.label.localeCompare(b.label, 'en'));
  }, [content, paint, compendium, shelf]);
  const tally = (kind: Found): string =>
    `${capitalise(kind)} ${metOf(content, kind, compendium[kind]).length}/${content[kind].size}`;
  return (
    <Browser
      key={shelf}
      tiles={TILES[shelf]}
      isSearchable
      title={`Compendium: ${shelf}`}
      aside={FOUND.map(tally).join('   ')}
      items={items}
      unmet={isOpen(shelf) ? 0 : content[shelf].size - items.length}
      whenEmpty={`The ${shelf} that you meet in a run are written down here.`}
      keys={[
        { keys: ['v'], hint: ['V', SHELVES[(turns + 1) % SHELVES.length] ?? ''], run: () => setTurns(turns + 1) },
        { keys: ['left', 'right'], run: (key) => setTurns(turns + (key === 'right' ? 1 : SHELVES.length - 1)) },
      ]}
    />
  );
}
