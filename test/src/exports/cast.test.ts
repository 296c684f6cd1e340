import { describe, expect, it } from 'vitest';
import { createRun, legalActions, reduce } from '../../../engine/index.ts';
import { formatOf } from '../../../src/exports/endings.ts';
import { shipped } from '../../support/game.ts';
import { replayOf } from '../../support/replay.ts';
import { Emulator, UNTOUCHED } from '../../support/terminal-emulator.ts';

/** A player with 1 HP who walks into a first run's first fight, and lies down. */
function shortRun() {
  const setup = { seed: 'ember', eased: true, hp: 1 };
  const actions = [];
  for (let { state } = createRun(shipped, setup); !state.ending; ) {
    actions.push(legalActions(shipped, state).find(({ type }) => type === 'enterNode' || type === 'endTurn'));
    ({ state } = reduce(shipped, state, actions.at(-1)));
  }
  return replayOf(shipped, setup, actions);
}

async function film(options) {
  const text = await formatOf('run.CAST', options).encode(shortRun(), shipped, options);
  const [header, ...events] = text.trimEnd().split('\n').map(JSON.parse);
  const screen = new Emulator(header.width, header.height);
  const frames = [];
  for (const [, , output] of events) {
    screen.write(output);
    await screen.flush();
    frames.push(screen.text());
  }
  return { header, events, frames, screen };
}

describe('a cast', () => {
  it('shows the run from the map to its ending, at a pace for watching, and leaves the terminal as it was', async () => {
    const { header, events, frames, screen } = await film({});
    expect(header).toMatchObject({ version: 2, width: 100, height: 30 });
    const times = events.map(([time]) => time);
    expect(times).toEqual(times.toSorted((a, b) => a - b));
    expect(times[frames.findIndex((frame) => frame.includes('Turn 1'))]).toBeGreaterThan(1);
    expect(frames.at(-1)).toMatch(/Defeat|Slain/i);
    expect(frames.at(-2)).toContain('Grudgekeep · The Wanderer · seed "ember"');
    expect(screen.modes()).toEqual(UNTOUCHED);
  });

  it('can be of one room, at any size', async () => {
    const { header, frames } = await film({ room: 'last', size: { columns: 80, rows: 24 } });
    expect([header.width, header.height]).toEqual([80, 24]);
    expect(frames[0]).toContain('Turn 1');
  });

  it('says when there is no such room, or no such size', async () => {
    await expect(film({ room: 2 })).rejects.toThrow('This run went into 1 room.');
    await expect(film({ size: { columns: 40, rows: 24 } })).rejects.toThrow(/80x24 to 240x70/);
  });
});

it('options for a cast are refused for anything else', () => {
  expect(() => formatOf('run.json', { room: 1 })).toThrow('--room is only for a .cast.');
});
