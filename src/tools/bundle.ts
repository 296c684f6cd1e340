import { type BuildOptions, type BuildResult, build, type Plugin } from 'esbuild';
import { PACKAGE_ROOT } from '../system/installation.ts';
import { WORKER_NAMES, workerSource } from '../system/start-worker.ts';
import { loadOnFirstCall, requireOnce } from './lazy-loading.ts';

/** Ink reaches for React's developer tools, and Commander for child processes, only when asked to. */
const withoutUnused: Plugin = {
  name: 'without-unused',
  setup(esbuild) {
    esbuild.onResolve({ filter: /^(\.\/devtools\.js|node:child_process)$/ }, ({ path, importer }) =>
      /node_modules[\\/](ink|commander)[\\/]/.test(importer) ? { path, namespace: 'unused' } : undefined,
    );
    esbuild.onLoad({ filter: /./, namespace: 'unused' }, () => ({ contents: '' }));
  },
};

export type Bundle = BuildResult<{ write: false; metafile: true }>;

/** The game as a script that gives one async function, so that compiling it and running it are separate steps. */
export const bundleGame = (): Promise<Bundle> =>
  bundle({
    entryPoints: { game: 'src/cli.ts' },
    banner: { js: "'use strict'; (async function (importMeta, require) {" },
    footer: { js: '});' },
    define: { 'import.meta': 'importMeta' },
    inject: ['src/tools/lazy-segmenter.ts'],
  });

const REQUIRE = "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);";

/** The files that Node starts: one for each worker thread, the two libraries, and the command. */
export async function bundleEntries(): Promise<Bundle[]> {
  const workers = Object.fromEntries(WORKER_NAMES.map((name) => [`${name}-worker`, workerSource(name)]));
  const exported = Object.keys(await import('../library.ts'));
  return Promise.all([
    bundleEnclosed(workers),
    bundleEnclosed({ library: 'src/library.ts' }, exported),
    bundleModules({ testing: 'src/testing.ts' }),
    bundleModules({ cli: 'src/cli/launch.ts' }),
  ]);
}

/**
 * An ES module whose code is all inside one function, as the game's is. V8 takes a module's own functions to be
 * variables, and checks each before every call, which slows the engine by a sixth.
 */
export const bundleEnclosed = (entryPoints: BuildOptions['entryPoints'], exported: string[] = []): Promise<Bundle> =>
  bundle({
    entryPoints,
    format: 'iife',
    globalName: 'enclosed',
    banner: { js: `${REQUIRE} const importMeta = import.meta;` },
    footer: { js: exported.map((name) => `export const { ${name} } = enclosed;`).join('\n') },
    define: { 'import.meta': 'importMeta' },
  });

export const bundleModules = (
  entryPoints: BuildOptions['entryPoints'],
  define?: BuildOptions['define'],
): Promise<Bundle> => bundle({ entryPoints, define, banner: { js: REQUIRE } });

function bundle(options: BuildOptions): Promise<Bundle> {
  return build({
    format: 'esm',
    ...options,
    absWorkingDir: PACKAGE_ROOT,
    outdir: 'dist',
    bundle: true,
    platform: 'node',
    target: 'node20',
    // jsonc-parser's main file is a UMD module that cannot be bundled.
    mainFields: ['module', 'main'],
    define: {
      ...options.define,
      BUNDLED: 'true',
      // React's development build is slower, and leaks.
      'process.env.NODE_ENV': '"production"',
      'process.env.DEV': '"false"',
      // The game fetches nothing, but Yoga would load Node's whole HTTP client to read its own inlined code.
      fetch: 'undefined',
    },
    plugins: [withoutUnused, loadOnFirstCall, requireOnce],
    minify: true,
    legalComments: 'none',
    logLevel: 'error',
    metafile: true,
    write: false,
  });
}
