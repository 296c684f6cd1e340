import * as z from 'zod';
import { format1RulesId } from './format-1-rules.ts';
import { frozenContentIn, frozenEngine } from './frozen-engine.ts';
import type { Fields, Migration, RunContent } from './migration.ts';

const fields = z.looseObject({});

const recording = ({ fingerprint, ...rest }: Fields): Fields => ({
  ...rest,
  rules: format1RulesId(z.int().parse(fingerprint)),
});

const record = (old: Fields): Fields => ({ ...old, packs: [] });

/** Whatever format 1 did not have starts as it does for a new player. */
const profile = (old: Fields): Fields => ({
  ...old,
  settings: { screenReader: false, rivals: true, ...fields.parse(old.settings) },
  grudges: { rivals: [], bosses: [], settled: [] },
  lessons: [],
});

const namedMemory = z.object({
  snapshot: z.record(z.string(), z.number()),
  turn: z.record(z.string(), z.union([z.number(), z.boolean()])),
});

/** Format 2 worked a run's rules out from its setup, and kept a battle's tallies for the turn in a list. */
function run(old: Fields, { text }: RunContent): Fields {
  const { memoryFrom, resolveRules, tellsOf } = frozenEngine();
  const content = frozenContentIn(text);
  const room = (was: unknown): unknown => {
    const battle = z.looseObject({ memory: namedMemory }).safeParse(was).data;
    if (!battle) return was;
    return { ...battle, memory: memoryFrom(tellsOf(content), battle.memory.snapshot, battle.memory.turn) };
  };
  const { dungeons, enemiesRemember, ...state } = fields.parse(old.state);
  const rules = { ...resolveRules(content, fields.parse(old.recording).setup), dungeons, enemiesRemember };
  const ending = fields.nullable().parse(state.ending);
  const battles = { encounter: room(state.encounter), ending: ending && { ...ending, battle: room(ending.battle) } };
  return { ...old, state: { ...state, ...battles, rules } };
}

function rules(): never {
  throw new Error('Format 1 stored no content');
}

export const FROM_FORMAT_1: Migration = { profile, run, recording, record, rules };
