// A real process for a test to kill. It starts one plain run after another, and dies in the first fight of each.
import { setTimeout } from 'node:timers/promises';
import { legalActions } from '../../../engine/index.ts';
import { loadContent } from '../../../src/content/load.ts';
import { openSavedSession } from '../../../src/session/index.ts';

const session = await openSavedSession(loadContent(), process.argv[2]);
for (;;) {
  if (session.snapshot().run?.ending !== null) session.startRun({});
  const actions = legalActions(session.content, session.snapshot().run);
  session.act(actions.find(({ type }) => type === 'endTurn') ?? actions[0]);
  if (session.snapshot().run.ending) console.log('died');
  await setTimeout(2);
}
