// A real process for tests to kill and suspend. It plays a step for each line that it reads, and then names the step.
import { createInterface } from 'node:readline';
import { loadContent } from '../../../src/content/load.ts';
import { openSavedSession } from '../../../src/session/index.ts';
import { playSeries } from './play.ts';

const session = await openSavedSession(loadContent(), process.argv[2]);
session.subscribe(() => session.snapshot().notice && console.log(session.snapshot().notice));
console.log('ready');
for await (const step of createInterface({ input: process.stdin })) {
  // This asks for no save. It only waits for the one that the last move began.
  if (step === 'wait') await session.saveNow();
  else playSeries(session, Number(step));
  console.log(step);
}
await session.close();
