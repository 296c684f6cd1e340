import { createCache } from '../common/cache.ts';
import { memoize } from '../common/helpers.ts';
import type { Content } from '../content/content.ts';
import { lookUp } from '../content/content.ts';
import { groupsOf } from '../content/effect-groups.ts';
import type { Effect, EffectOf } from '../content/schemas/effects.ts';
import { conditionText, knownAmount } from './amounts.ts';
import { type Clause, clauseOf, clauseText, quantify } from './clauses.ts';
import { inlineText, passiveText } from './passives.ts';
import { droidsNamed } from './targets.ts';
import { capitalise, listed, sentences, tallied, uncapitalise, type Voice } from './voice.ts';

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

/** Within another rule only a refit without triggers is spelled out, so one that refits its droid cannot recurse. */
function refitSpelledOut(voice: Voice, { status, value, droids }: EffectOf<'REFIT'>): Clause | undefined {
  const refit = lookUp(voice.content.statuses, status);
  const stacks = knownAmount(voice, value);
  if (stacks === undefined || (voice.isPassive && refit.triggers.length > 0)) return undefined;
  const rule = passiveText({ content: voice.content, holder: 'player', stacks }, refit);
  return { verb: `Refit ${droidsNamed(droids)}: ${uncapitalise(rule).replace(/\.$/, '')}` };
}

/** Only a card, a potion or a move spells a status out, so two statuses that grant each other cannot recurse. */
function spelledOut(voice: Voice, effect: Effect): Clause | undefined {
  if (effect.type === 'REFIT') return refitSpelledOut(voice, effect);
  if (effect.type !== 'STATUS' || effect.target !== 'self' || voice.isPassive) return undefined;
  const status = lookUp(voice.content.statuses, effect.status);
  const { value } = effect;
  if (!status.inline || (typeof value === 'number' ? value <= 0 : value.per !== 'spent')) return undefined;
  const rule = (stacks: number): string => inlineText({ ...voice, live: undefined, stacks }, status).replace(/\.$/, '');
  return { verb: clauseText(quantify(voice, '', effect, rule)) };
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

/** An effect that holds others, without its last full stop. */
function forkText(voice: Voice, effect: EffectOf<'IF' | 'ONE_OF'>): string {
  const inner = (effects: readonly Effect[]): string =>
    uncapitalise(effectsText(voice, effects, true)).replace(/\.$/, '');
  if (effect.type === 'ONE_OF') return `Choose one: ${effect.options.map(inner).join('; or ')}`;
  const otherwise = effect.else?.length ? inner(effect.else) : '';
  if (effect.effects.length === 0) return `Unless ${conditionText(voice, effect.if)}, ${otherwise || 'do nothing'}`;
  return `If ${conditionText(voice, effect.if)}, ${inner(effect.effects)}${otherwise && `. Otherwise, ${otherwise}`}`;
}

/** The phrases of some effects, grouped as the rules group them, each group with its condition in words. */
function phrasesOf(voice: Voice, effects: readonly Effect[]): { condition?: string; phrases: string[] }[] {
  let index = 0;
  return groupsOf(effects).map((group) => {
    const clauses = effects.slice(index, index + group.effects.length).map((effect, offset) => {
      if (effect.type === 'IF' || effect.type === 'ONE_OF') return { verb: forkText(voice, effect) };
      return spelledOut(voice, effect) ?? clauseOf(voice, effect, isExtra(effect, effects[index + offset - 1]));
    });
    index += clauses.length;
    const phrases = runsOf(clauses, shareVerb).map((run) =>
      clauseText({ ...run[0], what: listed(tallied(run.map(({ what = '' }) => what))) }),
    );
    return { condition: group.if && conditionText(voice, group.if), phrases };
  });
}

/** A sentence for each phrase, or with `asOne` a single list. Neighbours that share a condition share a sentence. */
export function effectsText(voice: Voice, effects: readonly Effect[], asOne = false): string {
  return sentences(
    phrasesOf(voice, effects).map(({ condition, phrases }) => {
      // A fork is a sentence already, and would garble a list.
      const isFork = phrases.length > 1 && phrases.some((phrase) => /^(If|Unless|Choose one)\b/.test(phrase));
      const list = isFork ? uncapitalise(phrases.join('. ')) : listed(phrases.map(uncapitalise));
      // Scrapping is a price, and that it needs a droid goes without saying.
      const [price = '', ...goods] = phrases;
      if (price.startsWith('Scrap') && goods.length > 0 && condition === conditionText(voice, { of: 'droids' }))
        return `${price} to ${listed(goods.map(uncapitalise))}.`;
      if (condition) return `If ${condition}, ${list}.`;
      return asOne ? `${capitalise(list)}.` : `${phrases.join('. ')}.`;
    }),
  );
}

const THIRD_PERSON: Readonly<Record<string, string>> = { Apply: 'gives you', Copy: 'copies', Deal: 'hits for' };

/** What an enemy does, to follow its name: "gains 5 Strength and gives you 2 Toll". */
export const deedsText = (content: Content, effects: readonly Effect[]): string =>
  effects.length === 0 ? '' : deedsIn(content)(JSON.stringify(effects), () => wordDeeds(content, effects));

/** Every forecast words the same few reactions again. */
const deedsIn = memoize((_: Content) => createCache<string>(1000));

function wordDeeds(content: Content, effects: readonly Effect[]): string {
  const conjugated = (phrase: string): string =>
    phrase
      .replace(/^You (\w+)/, 'makes you $1')
      .replace(/^[A-Z]\w+/, (verb) => THIRD_PERSON[verb] ?? `${verb.toLowerCase()}s`)
      .replace(/^(hits for \d+) damage/, '$1');
  const groups = phrasesOf({ content, holder: 'enemy', isBetweenTurns: true }, effects);
  return listed(
    groups.flatMap(({ condition, phrases }) =>
      phrases.map((it) => conjugated(it) + (condition ? ` if ${condition}` : '')),
    ),
  );
}
