import { tellsByStage } from '../ai/summons.ts';
import { type Content, entryId } from '../content/content.ts';
import type { ContentKind, Entry } from '../content/kinds.ts';
import type { EnemyDef, Move } from '../content/schemas/enemies.ts';
import type { Condition, Measure } from '../content/schemas/measures.ts';
import type { Reaction } from '../content/schemas/reactions.ts';
import { type Path, recordsIn } from '../content/walk.ts';
import { HAND_LIMIT, LINE_LIMIT } from '../state/battle.ts';
import type { Flaws } from './flaw.ts';
import { type IsReached, reachOf, WAYS_IN } from './reach.ts';
import { ENTRY_NOUNS, idsIn, REFERENCE_FIELDS } from './references.ts';
import type { EntryCheck } from './rules.ts';
import { choicesFor, quote } from './suggest.ts';
import { checkEncounterTells, checkEnemyTells } from './watched-tells.ts';

const HIGHEST: Readonly<Partial<Record<Measure, number>>> = {
  hpPercent: 100,
  targetHpPercent: 100,
  targetAttacking: 1,
  targetReacting: 1,
  targetDead: 1,
  tell: 1,
  knownFor: 1,
  gossipTrue: 1,
  known: 3,
  enemies: LINE_LIMIT,
  handSize: HAND_LIMIT,
};

const lowestOf = ({ atLeast, atMost }: Condition): number => atLeast ?? (atMost === undefined ? 1 : 0);

function whyNever(isReached: IsReached, condition: Condition): string | undefined {
  const { of, status, atMost = Infinity, all = [] } = condition;
  if (of) {
    const least = lowestOf(condition);
    if (least > (HIGHEST[of] ?? Infinity)) return `"${of}" is never more than ${HIGHEST[of]}`;
    if (of === 'turn' && atMost < 1) return 'the first turn is 1';
    return status && least > 0 && !isReached('statuses', status) ? `nothing gives ${quote(status)}` : undefined;
  }
  const isSame = (a: Condition, b: Condition): boolean => a.of === b.of && a.status === b.status && a.tell === b.tell;
  const clash = all.find((a) => a.of && all.some((b) => isSame(a, b) && lowestOf(a) > (b.atMost ?? Infinity)));
  return clash && `its bounds on "${clash.of}" exclude each other`;
}

function* warnOfConditions(isReached: IsReached, tags: readonly string[], entry: object): Flaws {
  for (const [record, path] of recordsIn(entry)) {
    const why = record.of || record.all ? whyNever(isReached, record as Condition) : undefined;
    if (why) yield { path, message: `This condition can never hold: ${why}.` };
    if (Number(record.gold) > Number(record.goldAtMost)) {
      yield { path, message: 'This can never hold: "gold" is more than "goldAtMost".' };
    }
    const { tag, status } = record;
    if (typeof tag === 'string' && !tags.includes(tag)) {
      yield {
        path: [...path, 'tag'],
        message: `No card has the tag ${quote(tag)}.`,
        suggestion: choicesFor(tag, tags),
      };
    }
    if (path.at(-1) === 'price' && typeof status === 'string' && !isReached('statuses', status)) {
      yield { path, message: `This can never be paid: nothing gives ${quote(status)}.` };
    }
  }
}

function* warnOfMoves({ moves, ai, reactions }: EnemyDef): Flaws {
  const used = [...recordsIn([ai, reactions])].flatMap(([record]) =>
    Object.entries(record).flatMap(([field, value]) => (REFERENCE_FIELDS.get(field) === 'moves' ? value : [])),
  );
  for (const [index, { id }] of moves.entries()) {
    if (used.includes(id)) continue;
    const suggestion = 'Name it in "ai" or in a reaction.';
    yield { path: ['moves', index], message: `The move ${quote(id)} is never used.`, suggestion };
  }
}

const isAttack = ({ effects }: Move): boolean => effects.some(({ type }) => type === 'DAMAGE' || type === 'MIMIC');

function* warnOfReactions({ moves, ai }: EnemyDef, reactions: readonly Reaction[], base: Path): Flaws {
  const hasOwnAttack = ai.type === 'armourScaling' || ai.type === 'enrage';
  for (const [index, { tell, cardType, move, multiplier }] of reactions.entries()) {
    const path = [...base, index];
    const isEclipsed = reactions
      .slice(0, index)
      .some((it) => it.tell === tell && (it.cardType ?? cardType) === cardType && !it.cooldown && !it.multiplier);
    const canAttack = moves.some((it) => it.id === (move ?? it.id) && isAttack(it)) || (!move && hasOwnAttack);
    if (isEclipsed) {
      const message = `This reaction is never used: an earlier one always reacts to ${quote(tell)}.`;
      yield { path, message, suggestion: 'Give that one a "cooldown".' };
    } else if (multiplier && !canAttack) {
      yield { path, message: 'This reaction is never used: it has no attack to multiply.' };
    }
  }
}

function* warnOfEnemy(enemy: EnemyDef): Flaws {
  yield* warnOfMoves(enemy);
  yield* warnOfReactions(enemy, enemy.reactions, ['reactions']);
  for (const [index, { reactions }] of enemy.ai.type === 'staged' ? enemy.ai.stages.entries() : []) {
    yield* warnOfReactions(enemy, reactions, ['ai', 'stages', index, 'reactions']);
  }
}

function* warnOfAchievement(isReached: IsReached, achievement: object): Flaws {
  for (const [field, value] of Object.entries(achievement)) {
    const kind = REFERENCE_FIELDS.get(field);
    if (!kind || kind === 'moves') continue;
    for (const [id, path] of idsIn(value, [field])) {
      if (!isReached(kind, id)) yield { path, message: `No run can earn this, since none meets ${quote(id)}.` };
    }
  }
}

function* asHeldToFour(flaws: Flaws): Flaws {
  for (const flaw of flaws) yield { ...flaw, suggestion: 'The fight will ignore all but the first four.' };
}

/** What is sound, but cannot do what its author meant. It never stops content from loading. */
export function warningsFor(content: Content): EntryCheck {
  const isReached = reachOf(content);
  const watched = tellsByStage(content);
  const tags = [...new Set([...content.cards.values()].flatMap((card) => card.tags))];
  return function* (kind: ContentKind, entry: Entry<ContentKind>) {
    const suggestion = WAYS_IN[kind];
    const isWithdrawn = 'pooled' in entry && entry.pooled === false;
    if (suggestion && !isWithdrawn && !isReached(kind, entryId(entry))) {
      yield { path: [], message: `No run can meet this ${ENTRY_NOUNS[kind]}.`, suggestion };
    }
    yield* warnOfConditions(isReached, tags, entry);
    if (kind === 'achievements') yield* warnOfAchievement(isReached, entry);
    if (kind === 'encounters') yield* asHeldToFour(checkEncounterTells(watched, entry as Entry<'encounters'>));
    if (kind !== 'enemies') return;
    yield* warnOfEnemy(entry as EnemyDef);
    yield* asHeldToFour(checkEnemyTells(watched, entry as EnemyDef));
  };
}
