import { Dice, deriveStream, legalActions } from '../../../engine/index.ts';

/** A random legal action that depends only on the run and the step, and that prefers playing to passing. */
export function someAction(content, run, step) {
  const actions = legalActions(content, run);
  const dice = new Dice(deriveStream(run.seed, `step ${step}`));
  return dice.weighted(actions, ({ type }) => (type === 'endTurn' ? 0.1 : 1));
}

export function playSteps(session, steps = Infinity) {
  for (let step = 0; step < steps && !session.snapshot().run.ending; step++) {
    const { content, run } = session.snapshot();
    session.act(someAction(content, run, step));
  }
}

/** One step of an endless, repeatable series of short runs. */
export function playSeries(session, step) {
  const { run } = session.snapshot();
  if (run && !run.ending) session.act(someAction(session.content, run, step));
  else session.startRun({ seed: `from ${step}`, hp: 12 });
}
