import { tellsByStage } from '../ai/summons.ts';
import { formLine } from '../battle/setup.ts';
import { mostTellsHere, watchedTells } from '../battle/watching.ts';
import { firstWitnesses } from '../battle/witnesses.ts';
import { lookUp } from '../content/content.ts';
import type { TellId } from '../content/schemas/primitives.ts';
import { lineupOf } from '../rooms/battle-room.ts';
import { encounterAt } from '../rooms/flow.ts';
import { rivalIn } from '../rooms/rivals.ts';
import type { RunContext } from '../run/context.ts';
import { isTipOffSpentBefore } from '../run/informing.ts';
import type { EnemyState, Status } from '../state/fighters.ts';
import type { Rival } from '../state/grudges.ts';
import type { MapNode } from '../state/map.ts';
import type { RunState } from '../state/run.ts';

/** A rival as it will stand in its room. `moves` are the cards that it plays. */
interface RivalNumbers {
  readonly hp: number;
  readonly statuses: readonly Status[];
  readonly moves: NonNullable<EnemyState['rival']>['cards'];
}

/** What is known of a fight before it is entered. */
export interface FightAhead {
  readonly node: number;
  /** The tells that it will watch from the start, with those of anything that it can summon. */
  readonly watches: readonly TellId[];
  /** Those of them that it comes prepared for. */
  readonly prepared: readonly TellId[];
  /** Whether later stages watch others. */
  readonly watchesMoreLater: boolean;
  /** The id of a boss. */
  readonly boss?: string | undefined;
  readonly rival?: (Rival & RivalNumbers) | undefined;
}

export function lookInto({ content, run }: RunContext, node: MapNode): FightAhead {
  const tipOff = isTipOffSpentBefore({ content, run }, node) ? undefined : run.tipOff;
  // Other fights will have changed the talk by the time that a distant room is reached.
  const gossip = node.state === 'LOCKED' ? undefined : run.gossip;
  const context = { content, run: { ...run, activeNode: node.id, tipOff, gossip } };
  const lineup = lineupOf(context, encounterAt(context, node));
  const line = formLine(context, lineup);
  const stages = line.map(({ id }) => lookUp(tellsByStage(content), id));
  const atFirst = watchedTells(context, [...line, ...line.flatMap((enemy) => firstWitnesses(context, enemy))]);
  const watches = [...new Set([...atFirst, ...stages.flatMap(([first = []]) => first)])].slice(
    0,
    Math.max(atFirst.length, mostTellsHere(context)),
  );
  const rival = rivalIn(run, node);
  const { hp = 0, statuses = [], rival: own } = lineup.leader ?? {};
  return {
    node: node.id,
    watches,
    prepared: line.flatMap(({ prepared = [] }) => prepared).filter((tell) => watches.includes(tell)),
    watchesMoreLater: stages.flatMap((all) => all.slice(1).flat()).some((tell) => !watches.includes(tell)),
    boss:
      node.roomType === 'FINAL'
        ? (line.find(({ id }) => lookUp(content.enemies, id).tier === 'boss') ?? line[0])?.id
        : undefined,
    rival: rival && { ...rival, hp, statuses, moves: own?.cards ?? [] },
  };
}

/** The fights that can be entered next, and wherever they stand, the boss and any rival. */
export function roomsInSight({ map, activeNode }: RunState): MapNode[] {
  const isFight = ({ roomType }: MapNode): boolean => roomType === 'COMBAT' || roomType === 'ELITE';
  return map.nodes
    .filter(({ state }) => state === 'AVAILABLE' || state === 'LOCKED')
    .filter(
      (node) =>
        node.roomType === 'FINAL' ||
        node.rival !== undefined ||
        (activeNode === null && node.state === 'AVAILABLE' && isFight(node)),
    );
}

export const viewFightsAhead = (context: RunContext): FightAhead[] =>
  roomsInSight(context.run).map((node) => lookInto(context, node));
