// A real process for a test to kill. It starts one plain run after another, and dies in the first fight of each.
import { setTimeout } from 'node:timers/promises';
import { legalActions } from '../../../engine/index.ts';
import { loadContent } from '../../../src/content/load.ts';
import { openSavedSession } from '../../../src/session/index.ts';

const session = await openSavedSession(loadContent(), process.argv[2]);
// The profile remembers only so many rivals, so a kill that comes late must not find more deaths than that.
for (let deaths = 0; deaths < 6; ) {
  if (session.snapshot().run?.ending !== null) session.startRun({});
  const actions = legalActions(session.content, session.snapshot().run);
  session.act(actions.find(({ type }) => type === 'endTurn') ?? actions[0]);
  if (session.snapshot().run.ending) {
    // However slow the disk, the first two are saved before the kill.
    if (++deaths <= 2) await session.saveNow();
    console.log('died');
  }
  await setTimeout(2);
}
setInterval(() => {}, 60_000);
