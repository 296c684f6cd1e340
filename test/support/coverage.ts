import v8 from '@vitest/coverage-v8';

// V8 counts in all of a process's code or in none, and counting makes a screen test take twice as long.
const ifCounted = (step) => (options) => (process.env.COUNTS_COVERAGE ? step(options) : undefined);

/** Vitest's own provider, but only for the projects that ask for it. */
export default {
  getProvider: v8.getProvider,
  startCoverage: ifCounted(v8.startCoverage),
  takeCoverage: ifCounted(v8.takeCoverage),
  stopCoverage: ifCounted(v8.stopCoverage),
};
