// Measures the tables in docs/balance.md, and exits with 1 if a target is missed.
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { entriesOf } from '../../engine/index.ts';
import { bundleEnclosed } from '../../src/tools/bundle.ts';
import { shipped } from '../support/game.ts';
import { PARTS } from './balance-parts.ts';
import { printTables } from './balance-tables.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    results: { type: 'string' },
    seed: { type: 'string', default: 'appeal' },
    scale: { type: 'string', default: '1' },
    workers: { type: 'string', default: `${availableParallelism()}` },
  },
});
const [seed, scale, workers] = [values.seed, Number(values.scale), Number(values.workers)];
const [allParts, allCharacters] = [Object.keys(PARTS), [...shipped.characters.keys()]];

const unknown = positionals.find((name) => !allParts.includes(name) && !allCharacters.includes(name));
if (unknown) throw new Error(`"${unknown}" is none of: ${[...allParts, ...allCharacters].join(', ')}.`);
if (!values.results) throw new Error('Give --results FOLDER, where the result of each part is kept.');
if (!(scale > 0 && workers >= 1)) throw new Error('--scale must be above 0, and --workers at least 1.');

const fileOf = ({ part, character }) => join(values.results, `${part}.${character}.json`);

/** A result from other seeds or at another scale counts as missing. */
function resultOf(job) {
  const kept = existsSync(fileOf(job)) && JSON.parse(readFileSync(fileOf(job), 'utf8'));
  return kept && kept.seed === seed && kept.scale === scale ? kept.result : undefined;
}

const named = (all) =>
  all.some((it) => positionals.includes(it)) ? all.filter((it) => positionals.includes(it)) : all;
const jobsOf = (parts, characters) => parts.flatMap((part) => characters.map((character) => ({ part, character })));
const missing = () => jobsOf(allParts, allCharacters).filter((job) => !resultOf(job));
const queue = positionals.length > 0 ? jobsOf(named(allParts), named(allCharacters)) : missing();

const begun = new Set();

/** A worker keeps to one character while it can, since the bots take some seconds to learn each. */
function nextJob(last) {
  const job =
    queue.find(({ character }) => character === last?.character) ??
    queue.find(({ character }) => !begun.has(character)) ??
    queue[0];
  if (!job) return undefined;
  queue.splice(queue.indexOf(job), 1);
  begun.add(job.character);
  return job;
}

/** A worker lasts from job to job, and runs a bundle, since both save time that is not spent on playing. */
async function work(file) {
  const workerData = { entries: entriesOf(shipped), seed, scale };
  const resourceLimits = { maxYoungGenerationSizeMb: 128 };
  const worker = new Worker(file, { execArgv: [], workerData, resourceLimits });
  for (let job = nextJob(); job; job = nextJob(job)) {
    const startedAt = performance.now();
    worker.postMessage(job);
    const [result] = await once(worker, 'message');
    writeFileSync(fileOf(job), JSON.stringify({ seed, scale, result }));
    const seconds = Math.round((performance.now() - startedAt) / 1000);
    console.error(`${job.part} ${job.character}: ${seconds} s, ${queue.length} still to start`);
  }
  await worker.terminate();
}

mkdirSync(values.results, { recursive: true });
const { outputFiles } = await bundleEnclosed([join(import.meta.dirname, 'balance-parts.ts')]);
const bundle = resolve(values.results, 'worker.mjs');
writeFileSync(bundle, outputFiles[0].text);
await Promise.all(Array.from({ length: Math.min(workers, queue.length) }, () => work(bundle)));
const { user, system } = process.cpuUsage();
console.error(`${((user + system) / 60e6).toFixed(1)} CPU minutes\n`);

const isMet = printTables(shipped, (part) =>
  allCharacters.flatMap((character) => {
    const result = resultOf({ part, character });
    return result ? [{ character, result }] : [];
  }),
);
const left = missing();
if (left.length > 0) console.error(`Not measured: ${left.map((job) => `${job.part} ${job.character}`).join(', ')}.`);
if (!isMet || left.length > 0) process.exitCode = 1;
