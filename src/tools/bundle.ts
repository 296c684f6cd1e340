import { isBuiltin } from 'node:module';
import { type BuildResult, build, type Plugin } from 'esbuild';
import { PACKAGE_ROOT } from '../cli/installation.ts';
import { WORKER_NAMES, workerSource } from '../cli/start-worker.ts';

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

/** One self-contained file for the command, and one for each worker thread. Nothing is written. */
export function bundle(): Promise<BuildResult<{ write: false; metafile: true }>> {
  return build({
    absWorkingDir: PACKAGE_ROOT,
    entryPoints: ['src/cli.ts', ...WORKER_NAMES.map(workerSource)],
    entryNames: '[name]',
    outdir: 'dist',
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    // jsonc-parser's main file is a UMD module that cannot be bundled.
    alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
    // React's development build is slower, and leaks.
    define: { BUNDLED: 'true', 'process.env.NODE_ENV': '"production"', 'process.env.DEV': '"false"' },
    banner: { js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);" },
    plugins: [requireLazily, withoutDevtools],
    minify: true,
    legalComments: 'none',
    logLevel: 'silent',
    metafile: true,
    write: false,
  });
}
