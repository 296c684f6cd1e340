import { describe, expect, it } from 'vitest';
import * as z from 'zod';
import { REFERENCE_FIELDS } from '../../../engine/checks/references.ts';
import { id as idSchema } from '../../../engine/content/schemas/primitives.ts';
import {
  ART_LIMITS,
  CONTENT_SCHEMAS,
  checkReferences,
  entryCheckFor,
  entryId,
  nearest,
} from '../../../engine/index.ts';
import { fieldName } from '../../../src/content/problems.ts';
import { contentWith } from '../../support/game.ts';
import { packOf, problemsIn, TAP } from './packs.ts';

/** The fields found at fault in these entries, as "id field". */
function faults(extra) {
  const content = contentWith(extra);
  const check = entryCheckFor(content);
  return Object.entries(extra).flatMap(([kind, entries]) =>
    entries.flatMap((it) =>
      [...check(kind, content[kind].get(entryId(it)))].map(({ path }) => `${entryId(it)} ${fieldName(path)}`.trim()),
    ),
  );
}

const HIT = { type: 'DAMAGE', value: 1 };
const BLOCK = { type: 'BLOCK', value: 1 };
const move = (id, ...effects) => ({ id, name: id, effects });
const enemy = (id, more = {}) => ({
  id,
  name: id,
  hp: 9,
  moves: [move('hit', HIT)],
  ai: { type: 'cycle', cycle: ['hit'] },
  ...more,
});
const watching = (...tells) => tells.map((tell) => ({ tell, note: 'notices', multiplier: 2 }));

describe('references', () => {
  it('cover every field of every schema that holds an id', () => {
    const isId = (schema) => schema.def.checks?.at(-1) === idSchema.def.checks.at(-1);
    const seen = new Set();
    const fieldsOf = (schema, name) => {
      if (schema instanceof z.ZodObject && seen.has(schema.shape)) return [];
      seen.add(schema.shape);
      if (isId(schema)) return [name];
      if (schema instanceof z.ZodObject) return Object.entries(schema.shape).flatMap(([key, it]) => fieldsOf(it, key));
      if (schema instanceof z.ZodUnion) return schema.options.flatMap((it) => fieldsOf(it, name));
      return schema.unwrap ? fieldsOf(schema.unwrap(), name) : [];
    };
    const found = new Set(Object.values(CONTENT_SCHEMAS).flatMap((schema) => fieldsOf(schema, '')));
    // A deed is no entry, and has checks of its own.
    const labels = ['deed', 'group', 'id', 'manner', 'stage', 'tag', 'tags'];
    expect([...found].filter((field) => !REFERENCE_FIELDS.has(field)).sort()).toEqual(labels);
  });

  it('find an id alone, in a list and in a list of objects, and a move within its own enemy', () => {
    const entry = enemy('imp', {
      statuses: [{ id: 'weak' }, { id: 'waek' }],
      moves: [move('call', { type: 'SUMMON', enemy: 'nobody' })],
      ai: { type: 'cycle', cycle: ['call', 'cal'] },
    });
    const known = new Map([
      ['statuses', new Set(['weak'])],
      ['enemies', new Set(['imp'])],
    ]);
    expect(
      [...checkReferences(entry, known)].map(({ path, suggestion }) => [fieldName(path), suggestion]).sort(),
    ).toEqual([
      ['ai.cycle[1]', 'Did you mean "call"? The choices are call.'],
      ['moves[0].effects[0].enemy', 'The choices are imp. A new one goes in enemies.json.'],
      ['statuses[1].id', 'Did you mean "weak"? The choices are weak.'],
    ]);
  });

  it('suggest only what is near', () => {
    const ids = ['dark-acolyte', 'void-knight'];
    expect(['Dark Acolyte', 'knight', 'dragon', ''].map((word) => nearest(word, ids))).toEqual([
      ...ids,
      undefined,
      undefined,
    ]);
  });
});

describe('measures and templates', () => {
  it.each([
    [{ effects: [{ ...HIT, value: { per: 'targetStatus', status: 'weak' } }], text: 'Deal {0}, {0.hits} times.' }, []],
    [{ effects: [{ ...HIT, value: { per: 'ownStatus' } }] }, ['tap effects[0].value']],
    [{ effects: [{ ...HIT, if: { of: 'tell' } }] }, ['tap effects[0].if']],
    [{ effects: [{ ...HIT, if: { of: 'block', status: 'weak' } }] }, ['tap effects[0].if.status']],
    [{ effects: [{ ...HIT, if: { of: 'block', atLeast: 2, atMost: 1 } }] }, ['tap effects[0].if']],
    [{ text: 'Deal 1 damage.' }, ['tap text']],
    [{ text: 'Deal １ damage.' }, ['tap text']],
    [{ text: 'Deal {1} damage.' }, ['tap text']],
    [{ text: 'Deal {stacks} damage.' }, ['tap text']],
    [{ text: 'Deal {some damage.' }, ['tap text']],
    [{ upgrade: { text: 'Deal 2 damage.' } }, ['tap upgrade.text']],
    [{ text: 'Deal {0} damage.', upgrade: { effects: [] } }, ['tap upgrade']],
  ])('in a card with %j', (fields, expected) => {
    expect(faults({ cards: [{ ...TAP, ...fields }] })).toEqual(expected);
  });

  it('are checked in statuses, relics and potions too', () => {
    const extra = {
      statuses: [{ id: 's', name: 'S', kind: 'buff', text: '{stacks} and {0}' }],
      relics: [{ id: 'r', name: 'R', text: 'Gain 1.' }],
      potions: [{ id: 'p', name: 'P', effects: [HIT], text: '{2}' }],
    };
    expect(faults(extra)).toEqual(['s text', 'r text', 'p text']);
  });
});

describe('art', () => {
  const { columns, rows } = ART_LIMITS.enemy.art;

  it('is measured in columns on the screen', () => {
    const art = ['#'.repeat(columns), 'x\u0301'.repeat(columns), '鬼'.repeat(Math.floor(columns / 2) + 1)];
    expect(faults({ enemies: [enemy('imp', { art }), enemy('king', { art, tier: 'boss' })] })).toEqual(['imp art[2]']);
  });

  it('has a height', () => {
    expect(faults({ enemies: [enemy('imp', { art: Array(rows + 1).fill('#') })] })).toEqual(['imp art']);
  });

  it("includes a droid's eye", () => {
    const droid = {
      id: 'd',
      name: 'D',
      hp: 1,
      maxRange: 1,
      eye: '目',
      tasks: [{ type: 'repair', priority: 1, effects: [] }],
    };
    expect(faults({ droids: [droid] })).toEqual(['d eye']);
  });
});

describe("an enemy's moves", () => {
  it.each([
    [{ moves: [move('hit', HIT, BLOCK)] }, []],
    [{ moves: [move('hit', BLOCK, HIT)] }, ['imp moves[0].effects[1]']],
    [{ moves: [move('hit', HIT, HIT)] }, ['imp moves[0].effects[1]']],
    [{ moves: [move('hit', { ...HIT, target: 'self' })] }, ['imp moves[0].effects[0].target']],
    [{ moves: [move('hit', { ...HIT, if: { of: 'block' } })] }, ['imp moves[0].effects[0].if']],
    [{ moves: [move('hit'), move('hit')] }, ['imp moves[1].id']],
    [{ reactions: [{ tell: 'flurry', note: 'n', extra: [HIT] }] }, ['imp reactions[0].extra[0]']],
    [{ reactions: [{ tell: 'flurry', note: 'n', cardType: 'SKILL', move: 'hit' }] }, ['imp reactions[0].cardType']],
  ])('%j', (fields, expected) => {
    expect(faults({ enemies: [enemy('imp', fields)] })).toEqual(expected);
  });
});

describe('a phase or stage that can never begin is reported', () => {
  const weights = [{ move: 'hit', weight: 1 }];
  const phased = (...limits) =>
    enemy('b', {
      ai: { type: 'boss', debuffCooldown: 1, phases: limits.map((hpAtMost) => ({ name: 'P', hpAtMost, weights })) },
    });

  it.each([
    [[1, 0.6, 0.3], []],
    [[1, 0.3, 0.6], ['b ai.phases[1].hpAtMost']],
    [[1, 0.5, 0.5], ['b ai.phases[1].hpAtMost']],
    [[1, 1], ['b ai.phases[0].hpAtMost']],
    [[1, 0], ['b ai.phases[1].hpAtMost']],
  ])('phases at %j', (limits, found) => expect(faults({ enemies: [phased(...limits)] })).toEqual(found));

  it('a stage behind one that never ends', () => {
    const stages = ['one', 'two'].map((id) => ({ id, name: id, cycle: ['hit'] }));
    expect(faults({ enemies: [enemy('b', { ai: { type: 'staged', stages } })] })).toEqual(['b ai.stages[0]']);
  });
});

describe('a tell', () => {
  const tell = (id, field) => ({
    id,
    name: id,
    habit: 'you do',
    threshold: 1,
    rule: 'R',
    toGo: 'G',
    counters: [{ field, events: ['drew'], lifetime: 'turn' }],
  });

  it("cannot take the name of another's counter, or drop one that cards read", () => {
    expect(faults({ tells: [tell('new', 'fresh')] })).toEqual([]);
    expect(faults({ tells: [tell('new', 'largestHit')] })).toEqual(['new counters']);
    expect(faults({ tells: [tell('new', 'constructor')] })).toEqual(['new counters']);
    expect(faults({ tells: [tell('heavyHitter', 'fresh')] })).toEqual(['heavyHitter counters']);
  });
});

describe('the tells that a fight watches', () => {
  const three = enemy('three', { reactions: watching('flurry', 'burst', 'hexer') });
  const two = enemy('two', { reactions: watching('mending', 'digging') });
  const stage = (id, cycle, ...tells) => ({
    id,
    name: id,
    cycle: [cycle],
    reactions: watching(...tells),
    until: { turns: 1 },
  });
  const staged = (...stages) =>
    enemy('boss', {
      moves: [move('hit', HIT), move('call', { type: 'SUMMON', enemy: 'three' })],
      ai: { type: 'staged', stages },
    });

  it('are counted once each, across the line', () => {
    const encounters = [
      { id: 'same', enemies: ['three', 'three'] },
      { id: 'mixed', enemies: ['three', 'two'] },
    ];
    expect(faults({ enemies: [three, two], encounters })).toEqual(['mixed enemies']);
  });

  it('include those of summons, at any remove', () => {
    const egg = {
      id: 'egg',
      name: 'Egg',
      kind: 'trait',
      triggers: [{ on: 'died', effects: [{ type: 'SUMMON', enemy: 'three' }] }],
    };
    const nest = enemy('nest', { statuses: [{ id: 'egg', stacks: 1 }] });
    const hen = {
      ...two,
      id: 'hen',
      moves: [move('hit', { type: 'SUMMON', enemy: 'nest' }, { type: 'SUMMON', enemy: 'hen' })],
    };
    expect(faults({ statuses: [egg], enemies: [three, nest, hen] })).toEqual(['hen reactions']);
  });

  it('are counted stage by stage, with what was summoned before', () => {
    const [calls, watches] = [stage('calls', 'call', 'hesitant'), stage('watches', 'hit', 'mending', 'digging')];
    expect(faults({ enemies: [three, staged(watches, calls)] })).toEqual([]);
    expect(faults({ enemies: [three, staged(calls, watches)] })).toEqual(['boss ai.stages[1]']);
  });
});

describe('a target', () => {
  const passive = (id, on, effect = HIT) => ({ id, name: id, triggers: [{ on, effects: [effect] }] });
  const granting = (status, target) => ({
    ...TAP,
    id: status,
    effects: [{ type: 'STATUS', status, value: 1, target }],
  });

  it("is there for only some of a relic's triggers", () => {
    const relics = [
      passive('a', 'attacked'),
      passive('b', 'turnStart'),
      passive('c', 'turnStart', { ...HIT, target: 'allFoes' }),
      passive('d', 'turnStart', { ...BLOCK, if: { of: 'targetAttacking' } }),
      passive('e', 'enemyDied'),
      passive('f', 'enemyDied', { ...BLOCK, if: { of: 'targetDebuffs' } }),
    ];
    expect(faults({ relics })).toEqual([
      'b triggers[0].effects[0].target',
      'd triggers[0].effects[0].if.of',
      'e triggers[0].effects[0].target',
    ]);
  });

  it('is always there for a status that only enemies hold', () => {
    const statuses = ['mine', 'theirs'].map((id) => ({ ...passive(id, 'turnStart'), kind: 'buff' }));
    const cards = [granting('mine', 'self'), granting('theirs', 'target')];
    expect(faults({ statuses, cards })).toEqual(['mine triggers[0].effects[0].target']);
  });

  it('is never there for a held card', () => {
    expect(faults({ cards: [{ ...TAP, whileHeld: [HIT] }] })).toEqual(['tap whileHeld[0].target']);
  });
});

describe('a dungeon', () => {
  const dungeon = { id: 'pit', name: 'Pit', motto: '', colour: 'red', ground: '.', ceiling: '.' };
  const mode = { id: 'pit', hp: 9, gold: 0, deck: ['strike'], dungeons: ['pit'] };
  const pools = (...names) =>
    names.map((pool) => ({ id: `pit-${pool}`, dungeon: 'pit', pool, enemies: ['dark-acolyte'] }));

  it('needs every pool once a mode leads there', () => {
    expect(faults({ dungeons: [dungeon] })).toEqual([]);
    expect(
      faults({ dungeons: [dungeon], modes: [mode], encounters: pools('easy', 'normal', 'elite', 'boss') }),
    ).toEqual([]);
    const files = {
      'dungeons.json': [dungeon],
      'modes.json': [mode],
      'encounters.json': pools('easy', 'normal', 'boss'),
    };
    expect(problemsIn(packOf(files))).toMatchObject([{ text: expect.stringContaining('no elite encounter') }]);
  });

  it('needs an event that can always appear', () => {
    const content = contentWith({
      dungeons: [dungeon],
      modes: [mode],
      encounters: pools('easy', 'normal', 'elite', 'boss'),
    });
    const events = new Map([...content.events].map(([id, event]) => [id, { ...event, requires: { gold: 1 } }]));
    expect([...entryCheckFor({ ...content, events })('dungeons', dungeon)]).toMatchObject([
      { message: 'This dungeon has no event that can always appear.' },
    ]);
  });

  it('has something for each scripted floor, and nothing that the floor cannot hold', () => {
    const script = [{ roomType: 'COMBAT' }, { roomType: 'REST', encounter: 'pit-boss' }, { roomType: 'FINAL' }];
    expect(faults({ dungeons: [{ ...dungeon, script }], encounters: pools('boss') })).toEqual([
      'pit script[0]',
      'pit script[1].encounter',
    ]);
  });
});

it('two achievements cannot share a name', () => {
  const twin = (id) => ({ id, type: 'gold', category: 'Combat', name: 'Twin', description: '', target: 1 });
  expect(faults({ achievements: [twin('a'), twin('b')] })).toEqual(['b name']);
});

it("refuses a rival's name or epithet that a save could not hold", () => {
  const lines = ['epithet-plain', 'rival-name', 'remembers'].map((id) => ({
    id,
    lines: ['x'.repeat(80), 'x'.repeat(81)],
  }));
  expect(faults({ lines })).toEqual(['epithet-plain lines[1]', 'rival-name lines[1]']);
});
