import { sayLine } from '../content/lines.ts';
import type { Revenge, Wound } from '../content/schemas/rivals.ts';
import { placeRivalBeyond } from '../map/rival-rooms.ts';
import { diceFor, type RunDraft } from '../run/context.ts';
import type { BattleState } from '../state/battle.ts';
import type { Rival } from '../state/grudges.ts';
import type { MapNode } from '../state/map.ts';
import type { RunState } from '../state/run.ts';

/** A rival that got away takes a scar, a new epithet, and a room further on if there is one. */
export function letEscape({ content, run, events }: RunDraft, rival: Rival, from: MapNode, scar: Wound): void {
  const dice = diceFor(run, 'escape');
  const epithet = sayLine(content, dice, [`epithet-scar-${scar}`]) || rival.epithet;
  run.escapes = [...(run.escapes ?? []), { rival: rival.id, node: from.id, scar, epithet }];
  run.map = placeRivalBeyond(run.map, rival.id, from, dice);
  events.push({ type: 'rivalFled', rival: rival.id, scar, epithet });
}

/** Whether a rival has fled in this run. */
export const hasEscaped = ({ escapes }: RunState, { id }: Rival): boolean =>
  escapes?.some(({ rival }) => rival === id) ?? false;

/** Whether the rival of this room got away from it. */
export const hasFledFrom = ({ escapes }: RunState, node: MapNode | undefined): boolean =>
  escapes?.some((escaped) => escaped.rival === node?.rival && escaped.node === node.id) ?? false;

export function revengeOn(run: RunState, { bolt }: BattleState, rival: Rival): Revenge | undefined {
  if (!rival.scar) return bolt && 'cornered';
  return hasEscaped(run, rival) ? 'hunted' : 'scarred';
}
