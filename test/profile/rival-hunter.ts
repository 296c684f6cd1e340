import { createBot, legalActions, nodesAbove, viewOf } from '../../engine/index.ts';

const leadsTo = (map, node, isGoal) => isGoal(node) || nodesAbove(map, node).some((next) => leadsTo(map, next, isGoal));
const GOALS = [({ rival }) => rival, ({ roomType }) => roomType === 'SHOP'];

/** A bot that makes for any rival, and failing that for a shop. */
export function rivalHunter(content) {
  const bot = createBot(content, 'greedy', 'hunt');
  return (run) => {
    const actions = legalActions(content, run);
    const doors = actions.filter(({ type }) => type === 'enterNode');
    const roomOf = ({ node }) => run.map.nodes.find(({ id }) => id === node);
    const [wanted] = GOALS.flatMap((isGoal) => doors.filter((door) => leadsTo(run.map, roomOf(door), isGoal)));
    return wanted ?? bot(viewOf(content, run), actions);
  };
}
