// What the balance benchmark plays for one character. It runs on a worker thread, and each result is plain JSON.
import { parentPort, workerData } from 'node:worker_threads';
import { buildContent } from '../../engine/index.ts';
import { highestNotoriety } from '../../engine/run/twists.ts';
import { reportOn } from '../../src/simulate/report.ts';
import { addTally, emptyTally, playBatch } from '../../src/simulate/tally.ts';
import { findCombos } from './combos.ts';
import { measureMemoryCost } from './memory-cost.ts';
import { grudgesFor, measureRivals } from './rivals.ts';

/** The same report as `grudgekeep simulate --json` gives, without the list of runs. */
function simulate({ content, seed, character, scaled }, bot, runs, { notoriety = 0, ...options } = {}) {
  const experiment = { bot, seed, memory: true, setup: { character, notoriety }, ...options };
  const { results, ...report } = reportOn(
    content,
    experiment,
    playBatch(content, experiment, { first: 1, last: scaled(runs) }),
  );
  return report;
}

/** The same seeds and routes twice: with three rivals waiting, and with none. */
function withAndWithoutRivals(job, runs, notoriety) {
  const { content, seed, character, scaled } = job;
  const setupOf = grudgesFor(content, job, Math.max(12, scaled(60)));
  const play = (hasRivals) => {
    const tally = emptyTally();
    const experiment = { bot: 'planner', seed, memory: true, setup: { character, notoriety } };
    for (let run = 1; run <= scaled(runs); run++) {
      const { via, grudges } = setupOf(run);
      const setup = { ...experiment.setup, via, ...(hasRivals && { grudges }) };
      addTally(tally, playBatch(content, { ...experiment, setup }, { first: run, last: run }));
    }
    const { results, ...report } = reportOn(content, experiment, tally);
    return report;
  };
  return { haunted: play(true), free: play(false) };
}

function soak(job) {
  const at = (bot, runs, notoriety) =>
    simulate({ ...job, seed: `${job.seed}-soak${notoriety}` }, bot, runs, { notoriety });
  const steps = Array.from({ length: highestNotoriety(job.content) + 1 }, (_, step) => step);
  return [...steps.map((step) => at('random', 1625, step)), at('greedy', 150, 5), at('greedy', 150, 10)];
}

/** Longest first, so that the cores finish together. The counts are for each character. */
export const PARTS = {
  'planner-0': (job) => simulate(job, 'planner', 200),
  'planner-5': (job) => simulate(job, 'planner', 200, { notoriety: 5 }),
  'planner-10': (job) => simulate(job, 'planner', 400, { notoriety: 10 }),
  'with-rivals': (job) => withAndWithoutRivals(job, 60, 10),
  soak,
  'never-bait': (job) => simulate(job, 'planner', 100, { neverBait: true }),
  'never-steer': (job) => simulate(job, 'planner', 200, { neverSteer: true }),
  'ignore-tells': (job) => simulate(job, 'planner', 100, { ignoreTells: true }),
  rivals: (job) => measureRivals(job.content, job, job.scaled(8)),
  greedy: (job) => simulate(job, 'greedy', 1000),
  memory: (job) => measureMemoryCost(job.content, job, job.scaled(12)),
  combos: (job) => findCombos(job.content, job.character, job.scaled(32)),
};

/** A character that is retuned once its figures have been read needs seeds that are still unseen. */
const SEED_SETS = { duellist: 2, tinker: 2, trickster: 2 };

if (parentPort && workerData?.entries) {
  const { entries, seed, scale } = workerData;
  const content = buildContent(entries);
  const scaled = (count) => Math.ceil(scale * count);
  parentPort.on('message', ({ part, character }) => {
    const own = `${seed}-${character}${SEED_SETS[character] ?? ''}`;
    parentPort.postMessage(PARTS[part]({ content, seed: own, character, scaled }));
  });
}
