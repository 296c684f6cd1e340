import { type MatchLength, type MatchRules, MOST_BOTS, TIME_LIMITS } from '../../components/matches.ts';
import {
  type Content,
  clamp,
  DUNGEON_MODE,
  highestNotoriety,
  type RunSetup,
  SPRINT_MODE,
  STANDARD_MODE,
} from '../../engine/index.ts';

const LENGTHS: Readonly<Record<MatchLength, { readonly mode: string; readonly minutes: number }>> = {
  sprint: { mode: SPRINT_MODE, minutes: 12 },
  dungeon: { mode: DUNGEON_MODE, minutes: 25 },
  run: { mode: STANDARD_MODE, minutes: 75 },
};

export const MEETUP_RULES: MatchRules = {
  length: 'sprint',
  character: null,
  notoriety: 0,
  minutes: LENGTHS.sprint.minutes,
  informing: true,
  bots: 0,
};

/** A new length brings its own time limit. */
export function changedRules(content: Content, before: MatchRules, change: Partial<MatchRules>): MatchRules {
  const rules = { ...before, ...(change.length && { minutes: LENGTHS[change.length].minutes }), ...change };
  return {
    ...rules,
    character: rules.character !== null && content.characters.has(rules.character) ? rules.character : null,
    notoriety: clamp(rules.notoriety, 0, highestNotoriety(content)),
    minutes: clamp(rules.minutes, TIME_LIMITS[0], Math.max(...TIME_LIMITS)),
    bots: clamp(rules.bots, 0, MOST_BOTS),
  };
}

export function setupOf(rules: MatchRules, seed: string, chosen: string): RunSetup {
  const { length, character, notoriety, informing } = rules;
  return { seed, mode: LENGTHS[length].mode, character: character ?? chosen, notoriety, informing };
}
