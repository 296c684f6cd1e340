import { roundDown } from '../common/helpers.ts';
import type { Amount, Condition, Scaling } from '../content/schemas/measures.ts';
import { wordingOf } from './measures.ts';
import { listed, sentences, signed, type Voice } from './voice.ts';

/** The same words with their sense turned round, where English has a plain way to say it. */
function opposite({ of, atLeast, atMost, ...rest }: Condition): Condition | undefined {
  if (!of) return rest.not;
  if (atMost === undefined) return (atLeast ?? 1) > 0 ? { ...rest, of, atMost: (atLeast ?? 1) - 1 } : undefined;
  return atLeast ? undefined : { ...rest, of, atLeast: atMost + 1 };
}

export function conditionText(voice: Voice, condition: Condition): string {
  const { of, all, any, not, atLeast, atMost } = condition;
  const partText = (part: Condition): string =>
    (part.all ?? part.any) ? `(${conditionText(voice, part)})` : conditionText(voice, part);
  if (all) return listed(all.map(partText));
  if (any) return any.map(partText).join(' or ');
  if (!of) {
    const turned = not && opposite(not);
    if (turned) return conditionText(voice, turned);
    if (not?.any) return conditionText(voice, { all: not.any.map((part) => ({ not: part })) });
    if (not?.all) return conditionText(voice, { any: not.all.map((part) => ({ not: part })) });
    return `it is not so that ${not ? conditionText(voice, not) : ''}`;
  }
  const wording = wordingOf(voice, of, condition);
  if ('yes' in wording) return atMost === 0 ? wording.no : wording.yes;
  if (atMost === 0) return wording.holds('no');
  if (atMost === undefined)
    return (atLeast ?? 1) === 1 && wording.any ? wording.any : wording.holds(`${atLeast ?? 1}+`);
  if (!atLeast) return wording.holds(`at most ${atMost}`);
  return wording.holds(atLeast === atMost ? `exactly ${atMost}` : `${atLeast}-${atMost}`);
}

const valueAt = ({ base, times, max = Infinity }: Scaling, measured: number): number =>
  Math.min(roundDown(base + times * measured), max);

/** An amount that is known without a battle: a plain number, or one that counts the stacks at hand. */
export function knownAmount({ stacks }: Voice, amount: Amount): number | undefined {
  if (typeof amount === 'number') return amount;
  return amount.per === 'stacks' && stacks !== undefined ? valueAt(amount, stacks) : undefined;
}

/** The least that makes a rate whole, so that 1.5 a card reads as 3 for 2 cards. */
function wholeMultiplier(rate: number): number {
  let size = 1;
  while (size < 100 && Math.abs(rate * size - Math.round(rate * size)) > 1e-9) size++;
  return size;
}

/** Words a number with its noun. */
export type Quantity = (count: number) => string;

/** Stands in for a number, to get the plural noun that goes with it. */
const SOME = 987;
const SHARES: ReadonlyMap<number, string> = new Map([
  [0.5, 'half'],
  [1, ''],
  [2, 'twice'],
]);

/** Whether an amount is just the X in its card's cost, or a little more. */
export const isX = ({ card }: Voice, { per, times }: Scaling): boolean =>
  per === 'spent' && times === 1 && card?.cost === 'X';

/** "4 damage, +2 per droid", or "4 damage, or 9 if it dies". */
export function scalingText(voice: Voice, amount: Scaling, quantity: Quantity, bare: Quantity = String): string {
  const wording = wordingOf(voice, amount.per, amount);
  const { base, times, max } = amount;
  if ('yes' in wording) {
    const met = valueAt(amount, 1);
    return `${base === 0 ? quantity(met) : `${quantity(base)}, or ${bare(met)}`} if ${wording.yes}`;
  }
  const limit = max === undefined ? '' : `, up to ${bare(max)}`;
  if (isX(voice, amount)) return `${quantity(SOME).replace(`${SOME}`, base === 0 ? 'X' : `X${signed(base)}`)}${limit}`;
  const share = SHARES.get(times);
  const noun = quantity(SOME)
    .replace(new RegExp(`${SOME} ?`), '')
    .trim();
  if (wording.total && share !== undefined && base >= 0 && !/^([+-]|times|less)/.test(noun)) {
    const total = sentences([share, wording.total]);
    return base === 0 ? `${sentences([noun, 'equal to', total])}${limit}` : `${quantity(base)} plus ${total}${limit}`;
  }
  const size = wholeMultiplier(times);
  const step = Math.round(times * size);
  const rate = `per ${wording.each(size)}`;
  return `${base === 0 ? quantity(step) : `${quantity(base)}, ${signed(step)}`} ${rate}${limit}`;
}

const timesText: Quantity = (count) => (count === 1 ? 'once' : count === 2 ? 'twice' : `${count} times`);

/** What follows "Deal 4 damage" to say how often. */
export function hitsText(voice: Voice, hits: Amount): string {
  const known = knownAmount(voice, hits);
  if (known !== undefined || typeof hits === 'number') return known === 1 ? '' : ` ${timesText(known ?? 0)}`;
  return ` ${scalingText(voice, hits, timesText, timesText)}`.replace(/^ once, \+1 per/, ', and again per');
}
