// Writes an example profile in today's format: one run in the history, and one in mid-battle.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { FORMAT } from '../../../src/saves/format.ts';
import { openSavedSession } from '../../../src/session/index.ts';
import { shipped } from '../../support/game.ts';
import { playSteps } from './play.ts';

const folder = join(import.meta.dirname, 'fixtures', `format-${FORMAT}`);
rmSync(folder, { recursive: true, force: true });
const session = await openSavedSession(shipped, folder);
session.changeSettings({ bell: false });
// With no seed, the first run's death leaves a rival for the second.
session.startRun({});
playSteps(session);
session.startRun({});
const isInMidBattle = ({ encounter }) => encounter?.kind === 'battle' && encounter.turn > 1;
// Far enough in for some of its recording to be packed.
playSteps(session, 25);
await session.flush();
while (!isInMidBattle(session.snapshot().run)) playSteps(session, 1);
await session.close();
const again = await openSavedSession(shipped, folder);
again.changeSettings({});
await again.close();
rmSync(join(folder, 'save.backup.json'));
