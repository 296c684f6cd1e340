import { type Content, createBot, createRun, legalActions, reduce, viewOf } from '../../engine/index.ts';

/** Every moment of a planner's run at which a battle waits for the player. */
export function battleMomentsOf(content: Content, character: string, seed: string) {
  const planner = createBot(content, 'planner', seed);
  const moments = [];
  for (let run = createRun(content, { seed, character }).state; !run.ending; ) {
    const view = viewOf(content, run);
    if (view.screen === 'battle') moments.push(run);
    run = reduce(content, run, planner(view, legalActions(content, run))).state;
  }
  return moments;
}
