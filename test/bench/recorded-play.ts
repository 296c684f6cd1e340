// Real play for the benchmarks, worked out beforehand. Each build records its own, with its own rules and keys.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** The parts of one checkout that it takes to play without a screen. */
export async function loadGame(root: string) {
  const load = (path: string) => import(pathToFileURL(join(root, path)).href);
  const { loadContent } = await load('src/content/load.ts');
  const { openSavedSession } = await load('src/session/index.ts');
  const { keysFor } = await load('test/components/keys-for.ts');
  return { engine: await load('engine/index.ts'), content: loadContent(), openSavedSession, keysFor };
}

export type Game = Awaited<ReturnType<typeof loadGame>>;

/** One player's part of a run. */
export interface Stretch {
  readonly setup: object;
  /** The actions that are already in their save. */
  readonly taken: readonly object[];
  /** The keys of each move that follows. */
  readonly moves: readonly string[];
  /** With a whole hand for the cursor to move along. */
  readonly startsInBattle: boolean;
  /** With rooms for the cursor to move among. */
  readonly startsOnMap: boolean;
}

/** The game asks twice before a turn that may be fatal. The first release did so only for a run's last move. */
function isAskedTwice({ engine, content }: Game, run, legal, action) {
  if (action.type !== 'endTurn' || !legal.some(({ type }) => type === 'playCard') || !engine.outlookOf) return false;
  return engine.outlookOf({ content, run, battle: run.encounter }).forecast.fatal !== 'no';
}

/** A planner's run, less its last move, after which there would be no save to check. */
export function recordRun(game: Game, setup) {
  const { engine, content, keysFor } = game;
  const planner = engine.createBot(content, 'planner', setup.seed);
  const steps = [];
  for (let run = engine.createRun(content, setup).state; !run.ending; ) {
    const [view, legal] = [engine.viewOf(content, run), engine.legalActions(content, run)];
    const planned = planner(view, legal);
    const keys = keysFor(content, view, planned, legal);
    // A list shows identical cards as one, and picks the first.
    const action = legal.find((it) => it.type === planned.type && keysFor(content, view, it, legal) === keys);
    steps.push({ action, keys: isAskedTwice(game, run, legal, action) ? keys + keys : keys, view });
    run = engine.reduce(content, run, action).state;
  }
  return steps.slice(0, -1);
}

/** Cuts runs of every character into stretches. Each begins `stride` moves after the last. */
export function recordStretches(game: Game, count: number, length: number, stride = length): Stretch[] {
  const characters = [...(game.content.characters?.keys() ?? [])];
  const stretches = [];
  for (let number = 0; stretches.length < count; number++) {
    const character = characters[number % characters.length];
    const setup = { seed: `bench-${number}`, ...(character && { character }) };
    const steps = recordRun(game, setup);
    for (let from = 0; from + length <= steps.length; from += stride) {
      const { screen, battle, map } = steps[from].view;
      stretches.push({
        setup,
        taken: steps.slice(0, from).map(({ action }) => action),
        moves: steps.slice(from, from + length).map(({ keys }) => keys),
        startsInBattle: screen === 'battle' && !battle.choice && battle.hand.length >= 5,
        startsOnMap: screen === 'map' && map.nodes.filter(({ state }) => state === 'AVAILABLE').length > 1,
      });
    }
  }
  return stretches.slice(0, count);
}

/** Leaves a profile whose run stands at the start of the stretch. */
export async function writeSave(
  { content, openSavedSession }: Game,
  { setup, taken }: Stretch,
  folder: string,
  rulesDir?: string,
) {
  const session = await openSavedSession(content, folder, { rulesDir });
  // The keys that follow are all moves.
  session.changeSettings({ story: false });
  session.startRun(setup);
  for (const action of taken) session.act(action);
  await session.close();
}
