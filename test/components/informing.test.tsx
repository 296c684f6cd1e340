import { expect, onTestFinished, test, vi } from 'vitest';
import { SPRINT_MODE } from '../../engine/index.ts';
import { createMemorySession } from '../../src/session/index.ts';
import { changeRun, driftUntil } from '../support/community.ts';
import { shipped } from '../support/game.ts';
import { click, KEYS, openTerminal } from '../support/terminal.ts';

const { enter } = KEYS;
const onMap = ({ encounter, picks }) => !encounter && picks.length === 0;

async function open(session, start) {
  const terminal = await openTerminal({ session, start });
  onTestFinished(() => terminal.close());
  const clickOn = (text) => {
    const { column, row } = terminal.screen.find(text);
    return terminal.send(click(column, row));
  };
  return { ...terminal, clickOn, text: () => terminal.screen.text() };
}

/** A racer on the first map, whose first rooms are of this type. */
async function racer(roomType, informing) {
  const session = Object.assign(createMemorySession(shipped), { informing });
  session.startRun({ seed: 'race', mode: SPRINT_MODE, informing: true });
  driftUntil(session, onMap);
  const nodes = session.snapshot().run.map.nodes.map((node) => (node.height === 1 ? { ...node, roomType } : node));
  changeRun(session, { map: { nodes }, file: { marks: { flurry: 1 }, known: [] } });
  session.act({ type: 'enterNode', node: nodes.find(({ height }) => height === 1).id });
  return { ...(await open(session, { screen: 'scene', page: 'game' })), session };
}

test('a rest offers informing only in a race, and says so when nobody is ahead', async () => {
  expect((await racer('REST')).text()).not.toContain('Inform');
  const game = await racer('REST', { suspects: () => [] });
  await game.clickOn('Inform on someone');
  expect(game.text()).toContain('Nobody ahead of you');
});

test('the informer picks from the nearest and the leader, and hears if it is too late', async () => {
  const suspects = Array.from({ length: 99 }, (_, index) => ({
    id: `id ${index}`,
    name: `Racer ${index}`,
    place: 99 - index,
  }));
  const inform = vi.fn(() => ({ code: 'not-now', message: 'They are too near the end.' }));
  const game = await racer('REST', { suspects: () => suspects, inform });
  await game.clickOn('Inform on someone');
  expect(game.text()).toMatch(/Racer 0 +\(99th\)/);
  await game.clickOn('Racer 98');
  expect(inform).toHaveBeenCalledExactlyOnceWith('id 98');
  expect(game.text()).toMatch(/Inform on someone[\s\S]*They are too near the end/);
});

test.each(['COMBAT', 'REST'])(
  'the victim is told who did it, and for which tell, in a room of %s',
  async (roomType) => {
    const game = await racer(roomType);
    game.session.act({ type: 'informedOn', by: 'Sly Hornet' });
    await game.screen.waitFor(/Sly Hornet informed on you[\s\S]*prepared for[\s\S]*Flurry/);
  },
);

test('the title screen starts a sprint, and the saved run stays as it was', async () => {
  const session = createMemorySession(shipped);
  session.startRun({ seed: 'mine' });
  const game = await open(session, { screen: 'title' });
  await game.clickOn('Sprint');
  await game.send(enter);
  expect(game.text()).toContain('The Express Desk');
  expect(session.snapshot().run).toMatchObject({ seed: 'mine', mode: 'standard', ending: null });
});
