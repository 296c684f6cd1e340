import type { Content } from '../content/content.ts';
import type { TellDef } from '../content/schemas/tells.ts';
import type { Tuning } from '../content/schemas/world.ts';
import { tallyName } from '../memory/memory.ts';
import { countersOf } from '../memory/tells.ts';
import type { Flaws } from './flaw.ts';
import { checkAnswer } from './moves.ts';
import { choicesFor, quote } from './suggest.ts';

/** The counts that cards and achievements read, by the tell that keeps them. */
const READ_ELSEWHERE: ReadonlyMap<string, readonly string[]> = new Map([
  ['aggressive', ['attackCardsPlayed', 'skillCardsPlayed']],
  ['flurry', ['cards']],
  ['hesitant', ['energyUnusedLastTurn']],
  ['heavyHitter', ['largestHit']],
]);

const namesIn = (tell: TellDef): string[] => countersOf(tell).flatMap((it) => [...new Set([it.field, tallyName(it)])]);

export function* checkTell({ tells }: Content, tell: TellDef): Flaws {
  const own = namesIn(tell);
  const earlier = [...tells.values()].slice(0, [...tells.keys()].indexOf(tell.id)).flatMap(namesIn);
  for (const name of own.filter((it, index) => own.indexOf(it) < index || earlier.includes(it) || it in {})) {
    yield {
      path: ['counters'],
      message: `The name ${quote(name)} is taken.`,
      suggestion: 'Give each counter its own.',
    };
  }
  for (const name of READ_ELSEWHERE.get(tell.id)?.filter((it) => !own.includes(it)) ?? []) {
    yield { path: ['counters'], message: `Cards read the count ${quote(name)}.`, suggestion: 'Keep its counter.' };
  }
  if (tell.prepared) yield* checkAnswer(tell.prepared, ['prepared']);
}

export function* checkThresholds(
  { tells }: Content,
  tuning: Partial<Tuning> | undefined,
  base: readonly string[],
): Flaws {
  for (const field of ['tells', 'fedAt'] as const) {
    for (const id of Object.keys(tuning?.[field] ?? {}).filter((it) => !tells.has(it))) {
      yield {
        path: [...base, field, id],
        message: `There is no tell ${quote(id)}.`,
        suggestion: choicesFor(id, [...tells.keys()]),
      };
    }
  }
}
