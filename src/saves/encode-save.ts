import { memoize, type Profile, type Recording, type RunState } from '../../engine/index.ts';
import { FORMAT, stringifyFile } from './format.ts';
import { lineOf } from './packed-steps.ts';

/** Adds fields that are JSON already to an object that has others. `join` would copy them all at each level. */
function withJson(fields: object, json: Readonly<Record<string, string>>): string {
  let whole = JSON.stringify(fields).slice(0, -1);
  for (const [name, text] of Object.entries(json)) whole += `,"${name}":${text}`;
  return `${whole}}`;
}

const jsonOf = memoize((value: object) => JSON.stringify(value));

/** The rules and the map are half of a save, and few moves change them. */
const encodeState = ({ rules, map, ...rest }: RunState): string =>
  withJson(rest, { rules: jsonOf(rules), map: jsonOf(map) });

const encodeRecording = ({ packedSteps, steps, ...rest }: Recording, batchesApart: number): string =>
  withJson(
    { ...rest, batchesApart, packedSteps: packedSteps.slice(batchesApart) },
    { steps: `[${steps.map(lineOf).join()}]` },
  );

/**
 * A run that has ended is in `unfiled` or the history. `batchesApart` is how many batches of the run's recording are
 * safe in a file of their own, and so left out.
 */
export function encodeSave({ beforePlay, run, ...rest }: Profile, batchesApart = 0): string {
  if (!run || run.state.ending) return stringifyFile({ ...rest, run: null });
  const { state, recording, lastRecorded, ...besides } = run;
  const json = withJson(besides, { state: encodeState(state), recording: encodeRecording(recording, batchesApart) });
  return `${withJson({ format: FORMAT, ...rest }, { run: json })}\n`;
}
