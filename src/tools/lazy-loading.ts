// The build's ways of keeping work that the title screen does not need out of start-up.
import { createRequire, isBuiltin } from 'node:module';
import type { Plugin } from 'esbuild';

/** Packages that export one function, and that are slow to load. string-width alone compiles a table of every emoji. */
const SLOW_FUNCTIONS = /^(string-width|wrap-ansi|cli-truncate|terminal-size)$/;

export const loadOnFirstCall: Plugin = {
  name: 'load-on-first-call',
  setup(esbuild) {
    const namespace = 'first-call';
    esbuild.onResolve({ filter: SLOW_FUNCTIONS }, ({ path, kind, resolveDir }) =>
      kind === 'require-call' ? undefined : { path, namespace, pluginData: resolveDir },
    );
    esbuild.onLoad({ filter: /./, namespace }, ({ path, pluginData }) => ({
      contents: `export default (...values) => require(${JSON.stringify(path)}).default(...values);`,
      resolveDir: pluginData,
    }));
  },
};

const isExternal = (path: string): boolean => path === 'ssh2' || isBuiltin(path);

/**
 * An import from outside the bundle would be hoisted to its top, and loaded by every command; `require` loads it when
 * the code that needs it first runs. Each of these modules, and React, is turned into an ES module once, here, since
 * esbuild would copy all its exports for every file that imports it.
 */
export const requireOnce: Plugin = {
  name: 'require-once',
  setup(esbuild) {
    const namespace = 'required';
    esbuild.onResolve({ filter: /^[a-z]/ }, ({ path, kind }) => {
      if (kind === 'require-call') return isExternal(path) ? { path, external: true } : undefined;
      return isExternal(path) || path === 'react' ? { path, namespace } : undefined;
    });
    esbuild.onLoad({ filter: /./, namespace }, ({ path }) => {
      const names = Object.keys(createRequire(import.meta.url)(path));
      // The names that nobody imports are dropped, and so their getters never run.
      const exports = names.map((name) => `export const ${name} = /* @__PURE__ */ (() => $.${name})();`);
      const contents = [`const $ = require(${JSON.stringify(path)});`, 'export default $;', ...exports].join('\n');
      return { contents, resolveDir: import.meta.dirname };
    });
  },
};
