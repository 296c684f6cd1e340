import { lookUp } from '../content/content.ts';
import type { Effect } from '../content/schemas/effects.ts';
import { conditionText } from './amounts.ts';
import { type Clause, clauseOf, clauseText } from './clauses.ts';
import { inlineText } from './passives.ts';
import { capitalise, listed, sentences, tallied, uncapitalise, type Voice } from './voice.ts';

export { choiceText } from './clauses.ts';

/** Splits a list into runs of neighbours that belong together. */
function runsOf<Item>(items: readonly Item[], belong: (a: Item, b: Item) => boolean): [Item, ...Item[]][] {
  const runs: [Item, ...Item[]][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && belong(run[0], item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** Only a card, a potion or a move spells a status out, so two statuses that grant each other cannot recurse. */
function spelledOut(voice: Voice, effect: Effect): Clause | undefined {
  if (effect.type !== 'STATUS' || effect.target !== 'self' || voice.isPassive) return undefined;
  const status = lookUp(voice.content.statuses, effect.status);
  if (!status.inline || typeof effect.value !== 'number' || effect.value <= 0) return undefined;
  return { verb: inlineText({ ...voice, live: undefined, stacks: effect.value }, status).replace(/\.$/, '') };
}

/** Conditional damage straight after a sure hit on the same target. */
const isExtra = (effect: Effect, previous: Effect | undefined): boolean =>
  effect.type === 'DAMAGE' &&
  previous?.type === 'DAMAGE' &&
  previous.target === effect.target &&
  !!effect.if &&
  !previous.if;

const shareVerb = (a: Clause, b: Clause): boolean =>
  !!a.what && !!b.what && a.verb === b.verb && (a.where ?? '') === (b.where ?? '');

/** A sentence for each phrase, or with `asOne` a single list. Neighbours that share a condition share a sentence. */
export function effectsText(voice: Voice, effects: readonly Effect[], asOne = false): string {
  const worded = effects.map((effect, index) => ({
    condition: effect.if && conditionText(voice, effect.if),
    clause: spelledOut(voice, effect) ?? clauseOf(voice, effect, isExtra(effect, effects[index - 1])),
  }));
  return sentences(
    runsOf(worded, (a, b) => a.condition === b.condition).map((run) => {
      const phrases = runsOf(
        run.map(({ clause }) => clause),
        shareVerb,
      ).map((clauses) => clauseText({ ...clauses[0], what: listed(tallied(clauses.map(({ what = '' }) => what))) }));
      const list = listed(phrases.map(uncapitalise));
      if (run[0].condition) return `If ${run[0].condition}, ${list}.`;
      return asOne ? `${capitalise(list)}.` : `${phrases.join('. ')}.`;
    }),
  );
}
