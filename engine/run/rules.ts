import { memoize, memoizePair, remembered } from '../common/helpers.ts';
import { type Content, lookUp } from '../content/content.ts';
import type { Entry } from '../content/kinds.ts';
import type { CardDef } from '../content/schemas/cards.ts';
import type { RelicDef } from '../content/schemas/items.ts';
import type { TwistDef } from '../content/schemas/twists.ts';
import type { CharacterDef, ModeDef, Tuning } from '../content/schemas/world.ts';
import type { Grudges } from '../state/grudges.ts';
import type { RunRules, RunSetup } from '../state/run.ts';
import type { RunContext } from './context.ts';
import { routeFor } from './route.ts';
import { type Daily, dailyOf, highestNotoriety, twistsOf, withTwist } from './twists.ts';

export const STANDARD_MODE = 'standard';
export const DEMO_MODE = 'demo';
export const SPRINT_MODE = 'sprint';
export const DUNGEON_MODE = 'dungeon';
export const PRACTICE_MODE = 'practice';

export const DEFAULT_CHARACTER = 'wanderer';

/** A daily's seed means nothing special to a practice battle or the demo. */
const dailyFor = (content: Content, { seed, fight, mode = STANDARD_MODE }: RunSetup): Daily | null =>
  fight || mode !== STANDARD_MODE ? null : dailyOf(content, seed);

export function characterOf(content: Content, setup: RunSetup): CharacterDef | undefined {
  const id = setup.character ?? dailyFor(content, setup)?.character;
  return id === undefined ? content.characters.get(DEFAULT_CHARACTER) : lookUp(content.characters, id);
}

export const modeOf = (content: Content, setup: RunSetup): ModeDef =>
  lookUp(content.modes, setup.mode ?? STANDARD_MODE);

const idsOf = <Entry extends { readonly pooled?: boolean | undefined }>(
  table: ReadonlyMap<string, Entry>,
  fits: (entry: Entry) => unknown,
): string[] => [...table].flatMap(([id, entry]) => (entry.pooled !== false && fits(entry) ? [id] : []));

type Drafter = Partial<Pick<CharacterDef, 'id' | 'styles'>>;
const ANYONE: Drafter = {};

function isOfferedTo({ id, styles }: Drafter, { rarity, character, style }: CardDef | RelicDef): boolean {
  if (!rarity) return false;
  return character ? character === id : !style || !styles || styles.includes(style);
}

const poolsFor = memoizePair((content: Content, drafter: Drafter): RunRules['pools'] => ({
  cards: idsOf(content.cards, (card) => isOfferedTo(drafter, card)),
  relics: idsOf(content.relics, (relic) => isOfferedTo(drafter, relic)),
  potions: idsOf(content.potions, ({ rarity }) => rarity),
  events: idsOf(content.events, () => true),
  encounters: idsOf(content.encounters, ({ dungeon }) => dungeon),
}));

/** A rival may have been made under other content, and names only what that had. Nor can it hold what this run starts with. */
function grudgesThatFit(
  { enemies, dungeons, tells, relics }: Content,
  { rivals, bosses }: Grudges,
  owned: readonly string[],
): Grudges {
  const fitting = rivals
    .filter(({ enemy, dungeon }) => enemies.has(enemy) && dungeons.get(dungeon)?.rival)
    .map((rival) => ({
      ...rival,
      habit: tells.has(rival.habit ?? '') ? rival.habit : null,
      relic: rival.relic && relics.has(rival.relic) && !owned.includes(rival.relic) ? rival.relic : null,
    }));
  return { rivals: fitting, bosses };
}

/** All that some twists give of one kind, if they give any. */
function gathered<Item>(twists: TwistDef[], partOf: (twist: TwistDef) => Item | readonly Item[]): Item[] | undefined {
  const items = twists.length > 0 ? twists.flatMap(partOf) : [];
  return items.length > 0 ? items : undefined;
}

/** The one place where a setup becomes rules. Whatever makes one run differ from another is folded in here. */
export function resolveRules(content: Content, setup: RunSetup): RunRules {
  const { notoriety } = setup;
  const highest = highestNotoriety(content);
  if (notoriety !== undefined && !(Number.isInteger(notoriety) && notoriety >= 0 && notoriety <= highest)) {
    throw new Error(`Notoriety is a whole number from 0 to ${highest}`);
  }
  const daily = dailyFor(content, setup);
  const twists = setup.twists ?? daily?.twists;
  const inForce = twistsOf(content, { notoriety, twists });
  const mode = modeOf(content, setup);
  const character = characterOf(content, setup);
  const changes = character?.tuning || mode.tuning ? { ...character?.tuning, ...mode.tuning } : undefined;
  const tuning = inForce.reduce(withTwist, changes ? { ...content.tuning, ...changes } : content.tuning);
  const grudges = tuning.rivals && setup.grudges && grudgesThatFit(content, setup.grudges, character?.relics ?? []);
  const pools = poolsFor(content, character ?? ANYONE);
  const isHeld = (id: string): boolean => grudges?.rivals.some(({ relic }) => relic === id) === true;
  return {
    tuning,
    grudges,
    pools: grudges ? { ...pools, relics: pools.relics.filter((id) => !isHeld(id)) } : pools,
    ...routeFor(content, mode, setup),
    ...(mode.script && { script: mode.script }),
    ...(setup.deeds && { deeds: setup.deeds }),
    ...(setup.informing && { informing: true }),
    ...(setup.eased && tuning.firstRun && { easedTells: tuning.firstRun.tells }),
    enemiesRemember: setup.enemiesRemember ?? true,
    notoriety,
    daily: daily?.date,
    twists,
    enemyBoosts: gathered(inForce, ({ enemies }) => enemies ?? []),
    playerStatuses: gathered(inForce, ({ statuses }) => statuses),
  };
}

const tunedContents = memoize((content: Content) => new Map([[JSON.stringify(content.tuning), content]]));

/** The content with a run's tuning for its own, so that words made from it give that run's numbers. */
export function tunedTo(content: Content, tuning: Tuning): Content {
  return remembered(tunedContents(content), JSON.stringify(tuning), () => ({ ...content, tuning }));
}

type Pooled = keyof RunRules['pools'];

/** The definitions of all that chance may bring in this run. */
export function poolOf<Kind extends Pooled>({ content, run }: RunContext, kind: Kind): Entry<Kind>[] {
  const table = content[kind] as ReadonlyMap<string, Entry<Kind>>;
  return run.rules.pools[kind].map((id) => lookUp(table, id));
}
