function mixCode(hash: number, code: number): number {
  const mixed = Math.imul(hash ^ code, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

/** Seeds and saved replays depend on these exact values. */
export function hashText(start: number, text: string): number {
  let hash = start;
  for (let index = 0; index < text.length; index++) hash = mixCode(hash, text.charCodeAt(index));
  return hash;
}

/** The terminator keeps "ab", "c" apart from "a", "bc". */
const hashWord = (start: number, word: string): number => mixCode(hashText(start, word), -1);

/** Ignores the order of keys, which a trip through a save may change. */
export function hashValue(start: number, value: unknown): number {
  if (typeof value !== 'object' || value === null) return hashWord(start, String(value));
  if (value instanceof Map) return hashValue(start, [...value.values()]);
  if (Array.isArray(value)) return value.reduce(hashValue, hashWord(start, `[${value.length}`));
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  fields.sort(([one], [other]) => (one < other ? -1 : 1));
  return fields.reduce((hash, [key, field]) => hashValue(hashWord(hash, key), field), start);
}
