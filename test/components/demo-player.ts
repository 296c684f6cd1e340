import { onTestFinished } from 'vitest';
import { App } from '../../components/app.tsx';
import { createMemorySession } from '../../src/session/index.ts';
import { openHeadless } from '../../src/terminal/headless.ts';
import { SteppedClock } from '../../src/terminal/stepped-clock.ts';
import { shipped } from '../support/game.ts';

export const ENTER = '\r';

/** The shipped demo on the real screens. */
export async function openDemo({ start = { screen: 'demo' }, columns = 80, rows = 24, ...display } = {}) {
  const profile = createMemorySession(shipped);
  const demo = profile.throwaway();
  const session = { ...profile, throwaway: () => demo };
  const clock = new SteppedClock();
  const props = { session, start, display: { ascii: 'no', colourLevel: 3, animation: false, ...display } };
  const game = await openHeadless(App, props, { columns, rows }, clock);
  onTestFinished(game.close);
  const events = [];
  demo.subscribe((latest) => events.push(...latest));
  const screen = () => game.surface().lines().join('\n');
  return { ...game, clock, events, profile, screen, run: () => demo.snapshot().run };
}

/** The key that the screen asks for. */
export function keyAskedFor({ screen }) {
  const text = screen();
  if (text.includes('Press E to end')) return 'e';
  const [, pressed, bracketed] = text.match(/Press (\d) or|Play \w+\+? \((\d)\)\./) ?? [];
  return pressed ?? bracketed ?? ENTER;
}

/** Presses what `choose` says until the demo is over. Returns every screen that was seen, the dossier last. */
export async function playThrough(demo, choose, mostKeys) {
  const screens = [demo.screen()];
  while (!demo.run().ending && screens.length <= mostKeys) {
    await demo.press(choose(demo));
    screens.push(demo.screen());
  }
  return screens;
}
