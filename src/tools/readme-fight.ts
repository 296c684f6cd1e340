// Plays the README's fight in the real app: bait a reaction, meet its opening, and cash in.
import { App } from '../../components/app.tsx';
import { type BattleView, type Content, viewOf } from '../../engine/index.ts';
import { readSource } from '../scenes/read.ts';
import { stageScene } from '../scenes/stage.ts';
import { openHeadless } from '../terminal/headless.ts';
import { SteppedClock } from '../terminal/stepped-clock.ts';
import type { Film } from './moving-svg.ts';

const ENEMY = 'rattlejack';
const SCENE = {
  screen: 'battle',
  seed: 'portrait',
  fight: [ENEMY],
  floor: 2,
  hp: 61,
  enemies: [{ hp: 33 }],
  achievements: 'all',
  deck: ['strike', 'strike', 'strike', 'strike', 'strike', 'crack', 'guard', 'guard', 'guard+', 'guard+'],
  hand: ['strike', 'strike', 'strike', 'crack', 'guard'],
};
const SIZE = { columns: 90, rows: 30 };
const FRAME_MS = 125;
const WAITS = { start: 1000, card: 750, enemies: 3500, end: 1000 };
const LONGEST_MS = 30_000;

/** The place in the hand of the card to play, or -1: a Guard while a Block opening is unmet, and otherwise a Strike. */
function nextCard({ hand, energy, block, enemies }: BattleView): number {
  const intent = enemies[0]?.intent;
  const mustBlock = intent?.opening?.type === 'block' && block < intent.value * intent.hits;
  return hand.findIndex(({ id, cost }) => id === (mustBlock ? 'guard' : 'strike') && cost <= energy);
}

/** Throws if the rules have changed so that the fight no longer shows what the README says of it. */
export async function filmFight(content: Content): Promise<Film> {
  const { session, start } = stageScene(content, readSource(JSON.stringify(SCENE)));
  const clock = new SteppedClock();
  const game = await openHeadless(
    App,
    {
      session,
      start,
      display: { colourLevel: 3, ascii: 'no', animation: true, screenReader: false },
      planner: () => Promise.reject(new Error('This fight asks no bot')),
    },
    SIZE,
    clock,
  );
  const frames: Film['frames'][number][] = [];
  async function roll(milliseconds: number): Promise<void> {
    for (let passed = 0; passed < milliseconds; passed += FRAME_MS) {
      frames.push(game.surface().rows());
      await clock.advance(FRAME_MS, game.settled);
    }
  }
  /** The battle, for as long as the enemy stands. */
  function battleNow(): BattleView | null {
    const { run, content: rules } = session.snapshot();
    const battle = run && viewOf(rules, run).battle;
    return battle?.enemies.some(({ id }) => id === ENEMY) ? battle : null;
  }
  let [still, isWrongFooted] = [0, false];
  session.subscribe((events) => {
    isWrongFooted ||= events.some(({ type }) => type === 'wrongFooted');
  });

  try {
    await roll(WAITS.start);
    for (let battle = battleNow(); battle && clock.now() < LONGEST_MS; battle = battleNow()) {
      if (!still && battle.enemies[0]?.intent.opening) still = frames.length - 1;
      const place = nextCard(battle);
      await game.press(place < 0 ? 'e' : String(place + 1));
      await roll(place < 0 ? WAITS.enemies : WAITS.card);
    }
    if (!isWrongFooted || battleNow())
      throw new Error("The README's fight no longer shows an enemy wrong-footed and felled.");
    await roll(WAITS.end);
  } finally {
    await game.close();
  }
  return { title: 'A fight in Grudgekeep', size: SIZE, frames, frameMs: FRAME_MS, still };
}
