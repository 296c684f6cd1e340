import { memoize } from '../common/helpers.ts';
import { type Content, lookUp } from '../content/content.ts';
import type { Entry } from '../content/kinds.ts';
import type { ModeDef } from '../content/schemas/world.ts';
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

/** The one place where a setup becomes rules. Whatever makes one run differ from another is folded in here. */
export function resolveRules(content: Content, setup: RunSetup): RunRules {
  const mode = modeOf(content, setup);
  return {
    tuning: mode.tuning ? { ...content.tuning, ...mode.tuning } : content.tuning,
    pools: allPools(content),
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
