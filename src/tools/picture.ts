// Plays the real game up to a telling moment, and draws that screen as the README's picture.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import xterm from '@xterm/headless';
import { App } from '../../components/app.tsx';
import { type Action, cardDef, legalActions, type RunState, viewOf } from '../../engine/index.ts';
import { PACKAGE_ROOT } from '../cli/installation.ts';
import { loadContent } from '../content/load.ts';
import { createAsyncPlanner } from '../planner/index.ts';
import { createMemorySession } from '../session/index.ts';
import { mount } from '../terminal/mount.tsx';
import { screenToSvg } from './svg.ts';

const SIZE = { columns: 120, rows: 40 };
const SETUP = {
  seed: 'portrait',
  fight: ['void-knight', 'dark-acolyte'],
  deck: [
    'old-faithful',
    'strike',
    'strike',
    'strike',
    'strike',
    'strike',
    'crack',
    'guard',
    'deploy-mender',
    'pocket-sand',
  ],
};
const DRAWING_MS = 500;

const content = loadContent();
const session = createMemorySession(content);

/** Droids, attacks and nothing else: the habit that the picture is about. */
function rush(run: RunState): Action {
  const { hand = [] } = viewOf(content, run).battle ?? {};
  const isRash = (action: Action): boolean =>
    action.type === 'playCard' &&
    hand.some((card) => card.uid === action.card && cardDef(content, card).type !== 'SKILL');
  return legalActions(content, run).find(isRash) ?? { type: 'endTurn' };
}

const terminal = new xterm.Terminal({ cols: SIZE.columns, rows: SIZE.rows, allowProposedApi: true });
const display = { colourLevel: 3, ascii: 'no', animation: false } as const;
const props = {
  session: { ...session, throwaway: () => session },
  start: { screen: 'practice', setup: SETUP },
} as const;
const app = mount(
  App,
  { ...props, display, planner: createAsyncPlanner(undefined).planner },
  { input: new PassThrough(), output: terminal, size: SIZE },
);

await sleep(DRAWING_MS);
for (let { run } = session.snapshot(); run && !run.tellsCaught.aggressive; { run } = session.snapshot()) {
  if (session.act(rush(run))) throw new Error('The fight ended before the Acolyte adapted. Change the set-up.');
}
await sleep(DRAWING_MS);
writeFileSync(join(PACKAGE_ROOT, 'docs/battle.svg'), screenToSvg(terminal));
app.end();
