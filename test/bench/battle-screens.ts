// How much a battle asks the player to read, and how often it has its pictures, over whole runs of the planner.
import { App } from '../../components/app.tsx';
import { layOutBattle } from '../../components/battle/layout.ts';
import { asksOfPile, situationOf } from '../../components/details/situation.ts';
import { type Rect, type Surface, TEXTURE } from '../../components/surface/index.ts';
import { spriteOf } from '../../components/widgets/sprites.ts';
import {
  type Content,
  createBot,
  createRun,
  legalActions,
  type RunState,
  reduce,
  tunedTo,
  viewOf,
} from '../../engine/index.ts';
import { loadContent } from '../../src/content/load.ts';
import { createMemorySession } from '../../src/session/index.ts';
import { openHeadless } from '../../src/terminal/headless.ts';
import { percentile, progress } from './figures.ts';

const SIZES = [
  { columns: 80, rows: 24 },
  { columns: 100, rows: 30 },
];
const SEEDS = ['screens-0', 'screens-1'];

/** Every moment of a planner's run at which a battle waits for the player. */
export function battleMomentsOf(content: Content, character: string, seed: string) {
  const planner = createBot(content, 'planner', seed);
  const moments = [];
  for (let run = createRun(content, { seed, character }).state; !run.ending; ) {
    const view = viewOf(content, run);
    if (view.screen === 'battle') moments.push(run);
    run = reduce(content, run, planner(view, legalActions(content, run))).state;
  }
  return moments;
}

/** The real game with no terminal, on a session that holds whichever run it is shown. */
export async function openShowcase(content: Content, size, display = {}) {
  const real = createMemorySession(content);
  real.startRun({ seed: 'showcase' });
  let state = real.snapshot();
  const listeners = new Set<(events) => void>();
  const session = {
    ...real,
    snapshot: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    startRun() {},
    throwaway: () => session,
  };
  const start = { screen: 'practice', setup: {} };
  const shown = { colourLevel: 3, ascii: 'no', animation: false, ...display };
  const game = await openHeadless(App, { session, start, display: shown, isStill: true }, size);
  async function show(run: RunState) {
    // The profile is the real one, so each lesson is taught once, as it is to a player.
    state = { ...real.snapshot(), run };
    for (const listener of [...listeners]) listener([{ type: 'battleStarted' }]);
    await game.settled();
  }
  return { ...game, show };
}

const holds = ({ x, y, width, height }: Rect, column: number, row: number) =>
  column >= x && column < x + width && row >= y && row < y + height;

function measure(content: Content, run: RunState, surface: Surface, size) {
  const situation = situationOf(tunedTo(content, run.rules.tuning), run);
  const layout = layOutBattle(situation, size);
  const { enemies, droids } = situation.battle;
  const places = layout.enemies.filter(({ uid }) => uid !== undefined);
  // Words that are written over a picture still count, so only a picture's own glyphs are left out.
  const drawn = new Set<string>();
  const inkOf = ({ figure, size: drawnSize }, picture) =>
    spriteOf(picture, drawnSize).rows.flatMap((row, y) =>
      [...row].flatMap((glyph, x) => (glyph === ' ' ? [] : [[figure.x + x, figure.y + y, glyph] as const])),
    );
  const shares = places.map((place) => {
    const ink = inkOf(place, content.enemies.get(enemies.find(({ uid }) => uid === place.uid).id));
    const seen = ink.filter(([x, y, glyph]) => surface.cell(x, y).glyph === glyph);
    for (const [x, y] of seen) drawn.add(`${x},${y}`);
    return seen.length / ink.length;
  });
  const aside = [layout.hand, layout.hero.figure, ...layout.droids.slice(0, droids.length).map(({ figure }) => figure)];
  const isRead = (attributes: number, x: number, y: number) =>
    !(attributes & TEXTURE) && !drawn.has(`${x},${y}`) && !aside.some((area) => holds(area, x, y));
  const text = surface
    .rows()
    .slice(0, -1)
    .map((row, y) => row.map(({ glyph, attributes }, x) => (isRead(attributes, x, y) ? glyph : ' ')).join(''));
  return {
    words: text.join('\n').match(/\p{L}{3,}/gu)?.length ?? 0,
    enemies: enemies.length,
    hasPictures: shares.every((share) => share >= MOSTLY),
    isBoss: situation.battle.tier === 'boss',
  };
}

/** A long intent may lie over the top of a boss. A picture counts if this much of it shows. */
const MOSTLY = 0.85;

export async function measureBattleScreens(content: Content, moments: readonly RunState[]) {
  const results = [];
  for (const size of SIZES) {
    const game = await openShowcase(content, size);
    const screens = [];
    for (const run of moments) {
      await game.show(run);
      screens.push({ run, ...measure(content, run, game.surface(), size) });
    }
    await game.close();
    const words = screens.map((it) => it.words);
    const few = screens.filter(({ enemies }) => enemies <= 4);
    results.push({
      size: `${size.columns}x${size.rows}`,
      screens,
      bosses: screens.filter(({ isBoss }) => isBoss).length,
      median: percentile(words, 0.5),
      most: Math.max(...words),
      pictured: few.filter(({ hasPictures }) => hasPictures).length / few.length,
    });
  }
  return results;
}

export function benchBattleScreens() {
  progress("Drawing every battle of the planner's runs");
  const content = loadContent();
  const moments = [...content.characters.keys()].flatMap((id) =>
    SEEDS.flatMap((seed) => battleMomentsOf(content, id, seed)),
  );
  // A question about a whole pile has a page of its own.
  return measureBattleScreens(
    content,
    moments.filter((run) => !asksOfPile(viewOf(content, run).battle.choice)),
  );
}
