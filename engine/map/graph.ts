import type { MapGraph, MapNode, NodeState } from '../state/map.ts';

export function findNode(map: MapGraph, id: number | null): MapNode | undefined {
  return map.nodes.find((node) => node.id === id);
}

export function nodesAbove(map: MapGraph, from: MapNode): MapNode[] {
  return map.nodes.filter((node) => node.height > from.height && from.connections.includes(node.id));
}

/** Every room that a path from this one can still reach. */
export function nodesBeyond(map: MapGraph, from: MapNode): MapNode[] {
  const reached = new Set(nodesAbove(map, from));
  for (const node of reached) for (const above of nodesAbove(map, node)) reached.add(above);
  return [...reached];
}

/** The room that the player is in, or last finished. */
export function currentNode(map: MapGraph): MapNode | undefined {
  return map.nodes.findLast(({ state }) => state === 'CURRENT' || state === 'COMPLETED');
}

function withStates(map: MapGraph, stateOf: (node: MapNode) => NodeState): MapGraph {
  return {
    nodes: map.nodes.map((node) => {
      const state = stateOf(node);
      return state === node.state ? node : { ...node, state };
    }),
  };
}

export function markEntered(map: MapGraph, id: number): MapGraph {
  return withStates(map, (node) => (node.id === id ? 'CURRENT' : node.state));
}

/** Success opens the rooms beyond and locks those passed over. Failure makes no progress. */
export function markFinished(map: MapGraph, id: number, success: boolean): MapGraph {
  const finished = findNode(map, id);
  if (finished?.state !== 'CURRENT') return map;
  if (!success) return withStates(map, (node) => (node === finished ? 'AVAILABLE' : node.state));
  const opened = nodesAbove(map, finished);
  return withStates(map, (node) => {
    if (node === finished) return 'COMPLETED';
    if (node.state === 'LOCKED' && opened.includes(node)) return 'AVAILABLE';
    return node.state === 'AVAILABLE' ? 'LOCKED' : node.state;
  });
}
