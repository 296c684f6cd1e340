import { onTestFinished, vi } from 'vitest';
import { BLANK_PROFILE, legalActions, progressOf } from '../../engine/index.ts';
import { tagOf } from '../../src/community/members.ts';
import { Hall, TICK_MS } from '../../src/matches/hall.ts';
import { COUNTDOWN_MS } from '../../src/matches/match.ts';
import { Register } from '../../src/matches/register.ts';
import { DEFAULT_LIMITS } from '../../src/ssh/limits.ts';
import { changeRun } from './community.ts';
import { shipped } from './game.ts';
import { temporaryFolder } from './terminal-process.ts';

export const ADDRESS = { host: '192.0.2.7', port: 2222 };

/** A server's matches, with no network, and a clock that moves only when told to. They close when the test ends. */
export async function hallForTest({ directory = temporaryFolder(), planner = undefined, ...limits } = {}) {
  if (!vi.isFakeTimers()) vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'Date'] });
  const log: string[] = [];
  const record = (line) => log.push(line);
  const options = {
    content: shipped,
    planner: planner ?? (async (_view, actions) => actions[0]),
    limits: { ...DEFAULT_LIMITS, ...limits },
    log: record,
  };
  let seeds = 0;
  const hall = new Hall(options, await Register.open(directory, record), { freshSeed: () => `secret-${++seeds}` });
  hall.start(ADDRESS);
  onTestFinished(async () => {
    await hall.close();
    vi.useRealTimers();
  });

  /** One name is one key. */
  function visit(name: string, { hasKey = true, network = 'here' } = {}) {
    const visitor = { tag: tagOf(name), hasKey, network, name: () => name, settings: () => BLANK_PROFILE.settings };
    const stayAwake = vi.fn();
    const keepRun = vi.fn();
    return { ...hall.deskFor({ ...visitor, stayAwake, keepRun }), stayAwake, keepRun };
  }
  const pass = (milliseconds = TICK_MS) => void vi.advanceTimersByTime(milliseconds);

  /** The first is the host. */
  function gather(...names: string[]) {
    const desks = names.map((name) => visit(name));
    const host = desks[0].open();
    const { code } = host.snapshot();
    return { code, desks, seats: [host, ...desks.slice(1).map((desk) => desk.join(code))] };
  }

  function start(host) {
    const refusal = host.startRound();
    if (refusal) throw new Error(refusal);
    pass(COUNTDOWN_MS + TICK_MS);
  }
  return { hall, directory, log, visit, pass, gather, start };
}

export const runOf = (seat) => seat.game().snapshot().run;

/** Hurries a racer on: unhurt, against enemies at their last HP, and by way of a rest where there is one. */
export function advance(seat, isThere) {
  const game = seat.game();
  while (!isThere(runOf(seat))) {
    const { encounter: battle, maxHp, map } = runOf(seat);
    if (battle?.kind === 'battle') {
      const enemies = battle.enemies.map((enemy) => ({ ...enemy, hp: Math.min(enemy.hp, 1), block: 0, armour: 0 }));
      changeRun(game, { encounter: { ...battle, enemies, player: { ...battle.player, hp: maxHp } } });
    }
    const actions = legalActions(shipped, game.profile.run.state);
    const toRest = actions.find(({ node }) => map.nodes.find(({ id }) => id === node)?.roomType === 'REST');
    const [quickest] = ['playCard', 'endTurn', 'leave'].flatMap((type) => actions.filter((it) => it.type === type));
    vi.setSystemTime(Date.now() + 1);
    game.act(toRest ?? quickest ?? actions[0]);
  }
}

export const hasCleared = (floors: number) => (run) => progressOf(shipped, run).cleared >= floors;
export const isIn = (kind: string) => (run) => run.encounter?.kind === kind;
