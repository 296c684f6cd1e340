// The tells as one player's relics leave them. Only thresholds move, so every count is kept as it always is.
import { memoizePair, remembered } from '../common/helpers.ts';
import { lookUp } from '../content/content.ts';
import type { RelicDef, ThresholdBend } from '../content/schemas/items.ts';
import type { TellId } from '../content/schemas/primitives.ts';
import type { TellDef } from '../content/schemas/tells.ts';
import type { Tells } from '../memory/tells.ts';
import type { RunContext } from './context.ts';
import { fileOf } from './file.ts';

const bendersAmong = memoizePair((content: RunContext['content'], relics: readonly string[]): RelicDef[] =>
  relics.map((id) => lookUp(content.relics, id)).filter(({ thresholds }) => thresholds),
);

const isAbout = ({ tells, known }: ThresholdBend, tell: TellId, knownTells: readonly TellId[]): boolean =>
  (tells?.includes(tell) ?? true) && (!known || knownTells.includes(tell));

/** The player's relics that move this tell's threshold. */
export const relicsBending = ({ content, run }: RunContext, tell: TellId): RelicDef[] =>
  bendersAmong(content, run.relics).filter(({ thresholds }) =>
    thresholds?.some((bend) => isAbout(bend, tell, fileOf(run).known)),
  );

/** Sums come before factors, so the order in which relics were found does not matter. The File is fed as before. */
function bent(def: TellDef, bends: readonly ThresholdBend[]): TellDef {
  const moved = bends.reduce((total, { add }) => total + add, def.threshold);
  const threshold = Math.max(1, Math.ceil(bends.reduce((total, { times }) => total * times, moved)));
  return { ...def, threshold, fedAt: def.fedAt ?? def.threshold };
}

const bentByKnown = memoizePair((_: Tells, _benders: readonly RelicDef[]) => new Map<string, Tells>());

export function bendTells(usual: Tells, { content, run }: RunContext): Tells {
  if (run.relics.length === 0) return usual;
  const benders = bendersAmong(content, run.relics);
  if (benders.length === 0) return usual;
  const { known } = fileOf(run);
  return remembered(bentByKnown(usual, benders), `${known}`, () => {
    const bends = benders.flatMap(({ thresholds = [] }) => thresholds);
    const bendsOf = (tell: TellId): ThresholdBend[] => bends.filter((bend) => isAbout(bend, tell, known));
    return new Map([...usual].map(([tell, def]) => [tell, bent(def, bendsOf(tell))]));
  });
}
