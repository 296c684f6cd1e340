import { memoize } from '../common/helpers.ts';
import { type Content, lookUp } from '../content/content.ts';
import type { Entry } from '../content/kinds.ts';
import type { ModeDef } from '../content/schemas/world.ts';
import type { Grudges } from '../state/grudges.ts';
import type { RunRules, RunSetup } from '../state/run.ts';
import type { RunContext } from './context.ts';

export const STANDARD_MODE = 'standard';
export const DEMO_MODE = 'demo';
export const PRACTICE_MODE = 'practice';

export const modeOf = (content: Content, setup: RunSetup): ModeDef =>
  lookUp(content.modes, setup.mode ?? STANDARD_MODE);

const idsOf = <Entry>(table: ReadonlyMap<string, Entry>, isPooled: (entry: Entry) => unknown): string[] =>
  [...table].flatMap(([id, entry]) => (isPooled(entry) ? [id] : []));

const allPools = memoize((content: Content): RunRules['pools'] => ({
  cards: idsOf(content.cards, ({ rarity }) => rarity),
  relics: idsOf(content.relics, ({ rarity }) => rarity),
  potions: idsOf(content.potions, ({ rarity }) => rarity),
  events: [...content.events.keys()],
  encounters: idsOf(content.encounters, ({ dungeon }) => dungeon),
}));

/** A rival may have been made under other content, and names only what that had. */
function grudgesThatFit({ enemies, dungeons, tells, relics }: Content, { rivals, bosses }: Grudges): Grudges {
  const fitting = rivals
    .filter(({ enemy, dungeon }) => enemies.has(enemy) && dungeons.get(dungeon)?.rival)
    .map((rival) => ({
      ...rival,
      habit: tells.has(rival.habit ?? '') ? rival.habit : null,
      relic: relics.has(rival.relic ?? '') ? rival.relic : null,
    }));
  return { rivals: fitting, bosses };
}

/** The one place where a setup becomes rules. Whatever makes one run differ from another is folded in here. */
export function resolveRules(content: Content, setup: RunSetup): RunRules {
  const mode = modeOf(content, setup);
  const tuning = mode.tuning ? { ...content.tuning, ...mode.tuning } : content.tuning;
  const grudges = tuning.rivals && setup.grudges && grudgesThatFit(content, setup.grudges);
  const pools = allPools(content);
  const isHeld = (id: string): boolean => grudges?.rivals.some(({ relic }) => relic === id) === true;
  return {
    tuning,
    grudges,
    pools: grudges ? { ...pools, relics: pools.relics.filter((id) => !isHeld(id)) } : pools,
    dungeons: mode.dungeons,
    enemiesRemember: setup.enemiesRemember ?? true,
  };
}

type Pooled = keyof RunRules['pools'];

/** The definitions of all that chance may bring in this run. */
export function poolOf<Kind extends Pooled>({ content, run }: RunContext, kind: Kind): Entry<Kind>[] {
  const table = content[kind] as ReadonlyMap<string, Entry<Kind>>;
  return run.rules.pools[kind].map((id) => lookUp(table, id));
}
