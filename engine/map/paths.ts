import type { Dice } from '../common/random.ts';

export const LANES = 7;

/** A path is the lane that it takes on each floor. */
export type Route = readonly number[];

/** Two steps cross when they swap sides between one floor and the next. */
function crosses(paths: readonly Route[], floor: number, from: number, to: number): boolean {
  return from !== to && paths.some((path) => path[floor - 1] === to && path[floor] === from);
}

/** The first three paths start in different lanes, so that there is always a first choice to make. */
export function walkPaths(dice: Dice, floors: number, count: number): Route[] {
  const lanes = Array.from({ length: LANES }, (_, lane) => lane);
  const starts = dice.shuffle(lanes).slice(0, 3);
  const paths: Route[] = [];
  for (let index = 0; index < count; index++) {
    let lane = starts[index] ?? dice.between(0, LANES - 1);
    const path = [lane];
    for (let floor = 1; floor < floors; floor++) {
      const from = lane;
      lane = dice.pick(lanes.filter((to) => Math.abs(to - from) <= 1 && !crosses(paths, floor, from, to))) ?? from;
      path.push(lane);
    }
    paths.push(path);
  }
  return paths;
}
