import { everWatchedBy } from '../ai/watching.ts';
import type { Content } from '../content/content.ts';
import type { TellId } from '../content/schemas/primitives.ts';
import { recordsIn } from '../content/walk.ts';

/** The enemies that a piece of content summons, and the statuses that it holds or grants, which may summon in turn. */
function broughtInBy({ enemies, statuses }: Content, part: unknown): object[] {
  return [...recordsIn(part)].flatMap(([{ type, enemy, status, id, stacks }]): object[] => {
    const found = type === 'SUMMON' ? enemies.get(String(enemy)) : statuses.get(String(stacks ? id : status));
    return found ? [found] : [];
  });
}

/** Gives the tells watched by whatever a piece of content can bring into a fight, at any remove. */
export function summonedTellsIn(content: Content): (part: unknown) => TellId[] {
  const bringers = new Map<object, object[]>();
  for (const entry of [...content.enemies.values(), ...content.statuses.values()]) {
    for (const brought of broughtInBy(content, entry)) {
      if (!bringers.get(brought)?.push(entry)) bringers.set(brought, [entry]);
    }
  }
  // Each tell spreads once, from its watchers back to whatever brings them in, so long chains and circles stay cheap.
  const carriers = new Map<TellId, Set<object>>();
  for (const enemy of content.enemies.values()) {
    for (const { tell } of everWatchedBy(enemy)) carriers.set(tell, (carriers.get(tell) ?? new Set()).add(enemy));
  }
  for (const entries of carriers.values()) {
    for (const entry of entries) for (const bringer of bringers.get(entry) ?? []) entries.add(bringer);
  }
  return (part) => {
    const brought = broughtInBy(content, part);
    return [...carriers].filter(([, entries]) => brought.some((it) => entries.has(it))).map(([tell]) => tell);
  };
}
