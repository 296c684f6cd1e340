export type { Frozen } from '../common/frozen.ts';
export { CHALLENGES } from '../content/schemas/achievements.ts';
export { extendTrail, fingerprintOf } from './fingerprint.ts';
export * from './profile.ts';
export * from './reduce.ts';
export { standingsOf } from './standings.ts';
export * from './types.ts';
