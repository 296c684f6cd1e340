import { type Content, lookUp } from '../content/content.ts';
import type { TellId } from '../content/schemas/primitives.ts';
import type { Depth, Tuning } from '../content/schemas/world.ts';
import type { Status } from '../state/fighters.ts';
import type { RunState } from '../state/run.ts';

/** The perks that a tell can give under a tuning: two to choose from, one, or none. */
export function perksOn({ tells }: Content, { file }: Tuning, tell: TellId): readonly string[] {
  const { perk, perks = [] } = lookUp(tells, tell);
  if (file?.perks === false) return [];
  return perk ? [perk] : perks;
}

/** The steps by which a tell's perk deepens. A lone `perk` was not written to, and so pays no higher price either. */
export const depthsOn = (content: Content, tuning: Tuning, tell: TellId): readonly Depth[] =>
  (perksOn(content, tuning, tell).length > 1 && tuning.file?.depths) || [];

/** Those of them that its marks have reached. */
export const depthsReached = (content: Content, { rules, file }: RunState, tell: TellId): Depth[] =>
  depthsOn(content, rules.tuning, tell).filter(({ marks }) => marks <= (file?.marks[tell] ?? 0));

/** What a tell gives while it is Known. Until one is chosen, that is the first of its perks. */
export function perkOf(content: Content, run: RunState, tell: TellId): Status | undefined {
  const perks = perksOn(content, run.rules.tuning, tell);
  const id = perks.find((it) => it === run.file?.perks?.[tell]) ?? perks[0];
  return id === undefined ? undefined : { id, stacks: 1 + depthsReached(content, run, tell).length };
}
