import { escapedWith } from '../../engine/battle/wounds.ts';
import { recordsIn } from '../../engine/content/walk.ts';
import { actsOf, createBot, createRun, PLAYER } from '../../engine/index.ts';
import { openBattle } from '../../engine/rooms/battle-room.ts';
import { applyRoomResult } from '../../engine/rooms/flow.ts';
import { playRun } from '../../src/simulate/play-run.ts';

const MOST_RUNS_PER_KIT = 20;
/** From one run in one dungeon, so that the decks differ. */
const MOST_KITS_PER_RUN = 2;

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;

/**
 * By dungeon, runs as a bot stood in them on entering a battle: any battle, or one of that tier. There are `count` for
 * each act, shared between the ways at a fork, which the runs take in turn.
 */
export function collectKits(content, bot, { seed, character }, count, tier) {
  const acts = actsOf(content, content.modes.get('standard'));
  const kits = new Map(acts.flat().map((id) => [id, []]));
  const lacking = (id) => Math.ceil(count / acts.find((ways) => ways.includes(id)).length) - kits.get(id).length;
  const isShort = () => acts.flat().some((id) => lacking(id) > 0);
  const isWanted = (event) => event.type === 'battleStarted' && (!tier || event.tier === tier);
  for (let run = 1; isShort() && run <= MOST_RUNS_PER_KIT * count; run++) {
    const via = acts.map((ways) => ways[run % ways.length]);
    const { state } = createRun(content, { seed: `${seed}-${run}`, character, via });
    const entered = [];
    playRun(content, state, createBot(content, bot, state.seed), ({ view, events, state: kit }) => {
      if (events.some(isWanted)) entered.push({ dungeon: view.dungeon, kit });
    });
    for (const [dungeon, list] of kits) {
      const local = entered.filter((it) => it.dungeon === dungeon);
      const stride = Math.ceil(local.length / MOST_KITS_PER_RUN);
      const spaced = local.filter((_, place) => (place + run) % stride === 0);
      list.push(...spaced.slice(0, lacking(dungeon)).map(({ kit }) => kit));
    }
  }
  return kits;
}

/** Has a bot fight one battle in place of the one that the kit had entered. */
export function stageFight(content, bot, kit, lineup) {
  const run = { ...kit, encounter: null, map: { nodes: [] } };
  const draft = { content, run, events: [] };
  applyRoomResult(draft, openBattle(draft, lineup));
  let hpLost = 0;
  const { ending } = playRun(content, run, createBot(content, bot, kit.seed), ({ events }) => {
    for (const event of events) if (event.target === PLAYER) hpLost += event.hpLost ?? 0;
  });
  return { won: ending.outcome === 'victory', hpLost, turns: ending.battle.turn, fled: !!escapedWith(ending.battle) };
}

/** The encounters of a dungeon, with those that its chance events lead to. */
export function encountersIn(content, dungeon) {
  const fromEvents = [...content.events.values()]
    .filter(({ dungeons, weight }) => weight > 0 && (dungeons?.includes(dungeon) ?? true))
    .flatMap((event) => [...recordsIn(event)].map(([{ fight }]) => fight));
  return [...content.encounters.values()].filter((it) => it.dungeon === dungeon || fromEvents.includes(it.id));
}
