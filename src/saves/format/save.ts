import { type Profile, savedProfile } from '../../../engine/index.ts';
import { type Parsed, parseFile, stringifyFile } from './primitives.ts';

export function encodeSave({ beforePlay, run, ...rest }: Profile): string {
  return stringifyFile({ ...rest, run: run?.state.ending ? null : run });
}

export function decodeSave(json: string): Parsed<Profile> {
  const parsed = parseFile(savedProfile, json);
  return 'fault' in parsed ? parsed : { value: { ...parsed.value, beforePlay: null } };
}
