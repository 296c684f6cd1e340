import { createRun, reduce } from '../../engine/index.ts';
import { checkSetup } from './game.ts';

/** A replay of these actions, as today's rules play them. */
export function replayOf(content, setup, actions) {
  const moments = [{ ...createRun(content, checkSetup(setup)), at: 0 }];
  for (const action of actions) {
    const { ok, rejection, state, events } = reduce(content, moments.at(-1).state, action);
    if (!ok) throw new Error(`${JSON.stringify(action)}: ${rejection.message}`);
    moments.push({ state, events, at: moments.length });
  }
  return { content, setup, actions, moments };
}
