import { type Content, lookUp } from '../content/content.ts';
import type { ReputationDef } from '../content/schemas/reputations.ts';
import type { Depth } from '../content/schemas/world.ts';
import type { BattleTier } from '../state/battle.ts';
import { statusText } from './entries.ts';
import { capitalise, listed, sentences, uncapitalise } from './voice.ts';

/** A perk's rule. It has one stack, and one more for each time that it has deepened. */
export const perkText = (content: Content, perk: string, stacks = 1): string =>
  statusText(content, lookUp(content.statuses, perk), 'player', stacks);

const figuresIn = (text: string): string[] => text.match(/[+-]?\d+%? (?:extra )?\w+/g) ?? [];

/** Only what has changed in a deepened perk, as in "3 Block". */
export function deepenedText(content: Content, perk: string, stacks: number): string {
  const [first, deeper] = [perkText(content, perk), perkText(content, perk, stacks)];
  const changed = figuresIn(deeper).filter((figure) => !figuresIn(first).includes(figure));
  return listed([...new Set(changed)]) || deeper;
}

const TIER_WORDS: Readonly<Record<BattleTier, string>> = { normal: 'common enemies', elite: 'elites', boss: 'bosses' };

export const tiersText = (tiers: readonly BattleTier[]): string => listed(tiers.map((tier) => TIER_WORDS[tier]));

/** The price of a deeper perk. `place` counts the depths from 0. */
export function depthText(content: Content, depths: readonly Depth[], place: number): string {
  const { prepared = [], status: id } = depths[place] ?? {};
  const more = prepared.filter((tier) => !content.tuning.file?.prepared.includes(tier));
  const status = content.statuses.get(id ?? '');
  const stacks = depths.slice(0, place + 1).filter((depth) => depth.status === id).length;
  return sentences([
    more.length > 0 && `${capitalise(tiersText(more))} come prepared too.`,
    status && `A prepared enemy is ${status.name}: ${uncapitalise(statusText(content, status, 'enemy', stacks))}`,
  ]);
}

export const reputationText = (content: Content, { status }: ReputationDef): string => perkText(content, status);

/** As in "Burst and Flurry, or Burst and Digging". */
export const pairsText = ({ tells }: Content, { pairs }: ReputationDef): string =>
  pairs.map((pair) => listed(pair.map((tell) => lookUp(tells, tell).name))).join(', or ');
