import { isBuiltin } from 'node:module';
import { type BuildResult, build, type Plugin } from 'esbuild';
import { PACKAGE_ROOT } from '../cli/installation.ts';
import { WORKER_NAMES, workerSource } from '../cli/start-worker.ts';
import { standInFor } from './stand-ins.ts';

/**
 * An import of anything outside the bundle would be hoisted to its top, and loaded by every command. Going through
 * `require` loads ssh2 and Node's own modules only when the code that needs them first runs.
 */
const requireLazily: Plugin = {
  name: 'require-lazily',
  setup(esbuild) {
    esbuild.onResolve({ filter: /^[a-z]/ }, ({ path, kind }) => {
      if (path !== 'ssh2' && !isBuiltin(path)) return undefined;
      return kind === 'require-call' ? { path, external: true } : { path, namespace: 'lazy' };
    });
    esbuild.onLoad({ filter: /./, namespace: 'lazy' }, ({ path }) => ({
      contents: `module.exports = require(${JSON.stringify(path)});`,
    }));
  },
};

/** Ink reaches for React's developer tools only when asked to, and they are not installed. */
const withoutDevtools: Plugin = {
  name: 'without-devtools',
  setup(esbuild) {
    esbuild.onLoad({ filter: /ink[\\/]build[\\/]devtools\.js$/ }, () => ({ contents: '' }));
  },
};

const withStandIns: Plugin = {
  name: 'with-stand-ins',
  setup(esbuild) {
    esbuild.onResolve({ filter: /^string-width$|^\.\/.*\.js$/ }, ({ path, importer }) => {
      const standIn = standInFor(path, importer);
      return standIn ? { path: standIn } : undefined;
    });
  },
};

export type Bundle = BuildResult<{ write: false; metafile: true }>;

/** The game as one file, to be wrapped by `precompile`. */
export const bundleGame = (): Promise<Bundle> => bundle({ game: 'src/cli.ts' }, '', { 'import.meta': 'importMeta' });

/** The modules that Node starts: one for each worker thread, the library, and the command. */
export function bundleEntries(): Promise<Bundle> {
  const workers = Object.fromEntries(WORKER_NAMES.map((name) => [`${name}-worker`, workerSource(name)]));
  const banner = "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);";
  return bundle({ ...workers, library: 'src/library.ts', cli: 'src/cli/launch.ts' }, banner);
}

function bundle(
  entryPoints: Record<string, string>,
  banner: string,
  names: Record<string, string> = {},
): Promise<Bundle> {
  return build({
    absWorkingDir: PACKAGE_ROOT,
    entryPoints,
    outdir: 'dist',
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    // jsonc-parser's main file is a UMD module that cannot be bundled.
    alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
    define: {
      ...names,
      BUNDLED: 'true',
      // React's development build is slower, and leaks.
      'process.env.NODE_ENV': '"production"',
      'process.env.DEV': '"false"',
      // The game fetches nothing, but Yoga would load Node's whole HTTP client to read its own inlined code.
      fetch: 'undefined',
    },
    banner: { js: banner },
    plugins: [requireLazily, withoutDevtools, withStandIns],
    minify: true,
    legalComments: 'none',
    logLevel: 'error',
    metafile: true,
    write: false,
  });
}
