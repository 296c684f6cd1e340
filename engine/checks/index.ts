export { type Flaw, type Flaws, isRecord, type Path } from './flaw.ts';
export { checkReferences, ENTRY_NOUNS, type KnownIds } from './references.ts';
export { entryCheckFor } from './rules.ts';
export { didYouMean, nearest, quote } from './suggest.ts';
