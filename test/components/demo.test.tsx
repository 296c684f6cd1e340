import { describe, expect, it, vi } from 'vitest';
import { KEYWORDS } from '../../components/details/glossary.ts';
import { throughDoor } from '../../components/screens/match/doorway.tsx';
import { Dice, deriveStream } from '../../engine/index.ts';
import { shipped } from '../support/game.ts';
import { ENTER, keyAskedFor, openDemo, playThrough } from './demo-player.ts';
import { KEYS } from './play.tsx';

const MOST_KEYS = 45;

/** A word is new if the screen before held fewer of it, so one that comes back is counted again. */
function countNewWords(screens) {
  const wordsOf = (screen = '') => screen.match(/[A-Za-z][A-Za-z'-]+|\b[Aa]\b/g) ?? [];
  let count = 0;
  for (const [index, screen] of screens.entries()) {
    const before = wordsOf(screens[index - 1]);
    for (const word of wordsOf(screen)) {
      if (before.includes(word)) before.splice(before.indexOf(word), 1);
      else count++;
    }
  }
  return count;
}

const RULES = `HP energy Block Armour intent skill power curse discard pile deck gold potion relic droid upgrade seed score
  tell notice react opening wrong-foot foil File mark Known prepared perk elite boss minion rival Notoriety`;
const namesOf = (table) => [...table.values()].map(({ name }) => name);
const TERMS = [
  ...RULES.split(/\s+/),
  ...Object.keys(KEYWORDS),
  ...namesOf(shipped.tells),
  ...namesOf(shipped.statuses),
];
const termsIn = (screens) => {
  const found = TERMS.filter((term) => new RegExp(`\\b${term}(s|d|ed|ing|ion)?\\b`, 'i').test(screens.join('\n')));
  return [...new Set(found.map((term) => term.toLowerCase().replace(/ed$|e$/, '')))];
};

const countOf = ({ events }, wanted) => events.filter(({ type }) => type === wanted).length;

describe('following the coach', () => {
  it('teaches each idea by doing it, within the limits of words, terms and keys', async () => {
    const demo = await openDemo();
    const screens = await playThrough(demo, keyAskedFor, MOST_KEYS);
    expect(demo.run().ending?.outcome).toBe('victory');
    expect(countNewWords(screens)).toBeLessThanOrEqual(800);
    expect(termsIn(screens).length).toBeLessThanOrEqual(12);
    const told = ['battleStarted', 'tellNoticed', 'wrongFooted', 'habitKnown'];
    expect(demo.events.map(({ type }) => type).filter((type) => told.includes(type))).toEqual([
      'battleStarted',
      ...told,
      ...told.slice(0, -1),
    ]);

    expect(screens.find((screen) => screen.includes('came prepared'))).toMatch(/Turn 1.*! Attack 16.*Aggressive ○○○/s);

    const firstWith = (pattern) => screens.findIndex((screen) => pattern.test(screen));
    expect(firstWith(/Energy \d/)).toBe(firstWith(/◀ your energy/));
    expect(firstWith(/Aggressive/)).toBe(firstWith(/◀ your tell/));
    expect(firstWith(/Your opening:/)).toBe(firstWith(/the opening ▶|◀ the opening/));
  });

  it('takes a presenter under two minutes, who watches every animation and spends two seconds on each key', async () => {
    const demo = await openDemo({ animation: true });
    const { clock, settled } = demo;
    while (!demo.screen().includes('PERSONAL FILE') && clock.now() < 120_000) {
      await demo.press(keyAskedFor(demo));
      while (demo.screen().includes('Any key')) await clock.advance(clock.nextAt - clock.now(), settled);
      await clock.advance(2000, async () => {});
      await settled();
    }
    expect(clock.now()).toBeLessThan(120_000);
  });

  it('is told in words to a screen reader', async () => {
    const demo = await openDemo({ screenReader: true });
    const screens = await playThrough({ ...demo, screen: () => demo.spoken().join('\n') }, keyAskedFor, MOST_KEYS);
    expect(countOf(demo, 'wrongFooted')).toBe(2);
    expect(screens.join()).toContain('A tell is a pattern');
  });
});

describe('whoever does not follow it', () => {
  it('is wrong-footing, Known and a winner by Enter alone', async () => {
    const demo = await openDemo();
    await playThrough(demo, () => ENTER, MOST_KEYS);
    expect(demo.run()).toMatchObject({ ending: { outcome: 'victory' }, file: { known: ['aggressive'] } });
    expect(countOf(demo, 'wrongFooted')).toBeGreaterThan(0);
  });

  it.each([1, 2])('can still win by Enter after random keys, of seed %i', async (seed) => {
    const demo = await openDemo();
    const dice = new Dice(deriveStream('keys', `${seed}`));
    const keys = [...'12345eeudfgimv?p', ENTER, ENTER, KEYS.left, KEYS.right, KEYS.up, KEYS.down];
    await playThrough(demo, () => (demo.screen().includes('Esc back') ? KEYS.escape : dice.pick(keys)), 80);
    while (/Esc back|↓ cards/.test(demo.screen())) await demo.press(KEYS.escape);
    await playThrough(demo, () => ENTER, 2 * MOST_KEYS);
    expect(demo.run().ending?.outcome).toBe('victory');
  });
});

describe('the offer of a real run', () => {
  it('is handed to the command line, which has not opened the saves', async () => {
    const onRunWanted = vi.fn();
    const demo = await openDemo({ start: { screen: 'demo', onRunWanted } });
    await playThrough(demo, keyAskedFor, MOST_KEYS);
    expect(onRunWanted).not.toHaveBeenCalled();
    await demo.press(ENTER);
    expect([onRunWanted.mock.calls.length, demo.hasEnded()]).toEqual([1, true]);
  });

  it("starts one on the player's own profile, behind a server's door", async () => {
    const demo = await openDemo({ start: { screen: 'title', over: throughDoor({ to: 'demo' }, {}) } });
    await playThrough(demo, keyAskedFor, MOST_KEYS);
    await demo.press(ENTER, ENTER);
    expect(demo.profile.snapshot().run?.mode).toBe('standard');
  });
});
