import type { ModeDef } from '../content/schemas/world.ts';
import { currentNode } from '../map/graph.ts';
import { diceFor, type RunDraft } from '../run/context.ts';
import { drawFromGroups } from '../run/twists.ts';
import { disabledReasons } from './requirements.ts';

/** A chance event at the first map's start, whose choices are drawn from the offers that the player could take. */
export function openBargain(draft: RunDraft, { event, offers }: NonNullable<ModeDef['bargain']>): void {
  const { content, run } = draft;
  run.activeNode = currentNode(run.map)?.id ?? null;
  const pool = [...content.offers.values()].filter(({ pooled }) => pooled !== false);
  const reasons = disabledReasons(draft, pool);
  const open = pool.filter((_, index) => reasons[index] === null);
  const drawn = drawFromGroups(diceFor(run, 'bargain'), open, offers).map(({ id }) => id);
  run.encounter = { kind: 'chance', event, result: null, ...(drawn.length > 0 && { offers: drawn }) };
}
