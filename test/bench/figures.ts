export const percentile = (values: readonly number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/** It goes to standard error, so that the table can be kept by itself. */
export function progress(step: string) {
  console.error(`[${Math.round(performance.now() / 1000)} s] ${step}`);
}
