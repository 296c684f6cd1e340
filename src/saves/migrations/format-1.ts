import * as z from 'zod';
import {
  BLANK_PROFILE,
  type Content,
  DEFAULT_SETTINGS,
  memoryFrom,
  resolveRules,
  runSetup,
  tellsOf,
} from '../../../engine/index.ts';
import { format1RulesId } from './format-1-rules.ts';
import type { Fields, Migration } from './migration.ts';

const fields = z.looseObject({});
const pastRuns = z.array(z.object({ record: fields, recording: fields }));

const recording = ({ fingerprint, ...rest }: Fields): Fields => ({
  ...rest,
  rules: format1RulesId(z.int().parse(fingerprint)),
});

const record = (old: Fields): Fields => ({ ...old, packs: [] });

/** Whatever format 1 did not have starts as it does for a new player. */
const profile = ({ settings, isNewcomer, lastSeed, achievements, compendium, unfiled }: Fields): Fields => ({
  ...BLANK_PROFILE,
  settings: { ...DEFAULT_SETTINGS, ...fields.parse(settings) },
  isNewcomer,
  lastSeed,
  achievements,
  compendium,
  unfiled: pastRuns
    .parse(unfiled)
    .map((past) => ({ record: record(past.record), recording: recording(past.recording) })),
});

const namedMemory = z.object({
  snapshot: z.record(z.string(), z.number()),
  turn: z.record(z.string(), z.union([z.number(), z.boolean()])),
});

/** Format 1 kept a battle's tallies for the turn by name. Any other room is as it was. */
function room(old: unknown, content: Content): unknown {
  const battle = z.looseObject({ memory: namedMemory }).safeParse(old).data;
  return battle ? { ...battle, memory: memoryFrom(tellsOf(content), battle.memory.snapshot, battle.memory.turn) } : old;
}

/** A field of the run or its battle that format 1 did not have, and that is not optional, gets its value here. */
function run(old: Fields, content: Content): Fields {
  const { dungeons, enemiesRemember, ...state } = fields.parse(old.state);
  const recorded = fields.parse(old.recording);
  const rules = { ...resolveRules(content, runSetup.parse(recorded.setup)), dungeons, enemiesRemember };
  const ending = fields.nullable().parse(state.ending);
  const battles = {
    encounter: room(state.encounter, content),
    ending: ending && { ...ending, battle: room(ending.battle, content) },
  };
  return { ...old, state: { ...state, ...battles, rules }, recording: recording(recorded) };
}

function rules(): never {
  throw new Error('Format 1 stored no content');
}

export const FROM_FORMAT_1: Migration = { profile, run, recording, record, rules };
