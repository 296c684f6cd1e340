// Makes frozen-engine.cjs from the repository's history: `npx tsx src/saves/migrations/freeze-engine.ts`.
// That commit's lockfile fixes every input, the bundler included, so the result is always the same file.
import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Release 0.2.0, the last whose replays held only actions. */
const COMMIT = '891db3d';

const ENTRY = `
  export { buildContent, entriesOf } from './engine/content/content.ts';
  export { CONTENT_SCHEMAS } from './engine/content/kinds.ts';
  export { hashValue } from './engine/common/hash.ts';
  export { memoryFrom } from './engine/memory/memory.ts';
  export { tellsOf } from './engine/memory/tells.ts';
  export { extendTrail } from './engine/profile/trail.ts';
  export { createRun } from './engine/reduce/create-run.ts';
  export { reduce } from './engine/reduce/reduce.ts';
  export { resolveRules } from './engine/run/rules.ts';
  export { layPacks } from './src/content/packs.ts';
`;

const BANNER = `// The engine of Grudgekeep 0.2.0 (${COMMIT}), with zod and pure-rand. Made by freeze-engine.ts; never edit it.`;

const checkout = mkdtempSync(join(tmpdir(), 'grudgekeep-frozen-'));
try {
  execSync(`git archive ${COMMIT} | tar -x -C "${checkout}"`, { cwd: join(import.meta.dirname, '../../..') });
  // Marked free of side effects, the parts of the engine that the entry does not reach are left out.
  execSync('npm ci --ignore-scripts && npm pkg set sideEffects=false --json', { cwd: checkout });
  const flags = '--bundle --minify --line-limit=500 --format=cjs --platform=node --target=node20 --legal-comments=none';
  const outfile = join(import.meta.dirname, 'frozen-engine.cjs');
  execSync(`npx esbuild ${flags} --banner:js="${BANNER}" --outfile="${outfile}"`, { cwd: checkout, input: ENTRY });
} finally {
  rmSync(checkout, { recursive: true, force: true });
}
