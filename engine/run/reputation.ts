import type { Content } from '../content/content.ts';
import type { TellId } from '../content/schemas/primitives.ts';
import type { ReputationDef } from '../content/schemas/reputations.ts';
import type { RunState } from '../state/run.ts';

/** Where three Known tells would earn several, it is the first in the content. */
const reputationFor = ({ reputations }: Content, known: readonly TellId[]): ReputationDef | undefined =>
  [...reputations.values()].find(({ pairs }) => pairs.some((pair) => pair.every((tell) => known.includes(tell))));

/** What the run's Known tells add up to, if anything. */
export const reputationOf = (content: Content, { file }: Pick<RunState, 'file'>): ReputationDef | undefined =>
  file && file.known.length > 1 ? reputationFor(content, file.known) : undefined;
