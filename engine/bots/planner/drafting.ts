import { type Content, cardDef, lookUp } from '../../content/content.ts';
import type { Action } from '../../state/actions.ts';
import type { Card } from '../../state/primitives.ts';
import type { RunState } from '../../state/run.ts';
import type { View } from '../../view/view.ts';
import { bestBy, chosen, type PlannerOptions } from '../bot.ts';
import { imaginedRoom, worthInRoom } from '../rooms.ts';
import { Taste } from '../taste.ts';
import { WEIGHTS } from '../weights.ts';
import type { Knowledge } from './race.ts';

/** How many of the actions that look best in usual decks are tried in the planner's own. */
const SHORTLIST = 4;
/** Outside a reward, one that looks this much worse than the best is not tried. */
const LONG_SHOT = 2.5;
const FORBIDDEN = -1000;

/** Leans towards the style that the deck has most of, if there is a choice of styles and it has enough to call a plan. */
function leaningOf(
  content: Content,
  { rules, deck, encounter }: RunState,
  options: PlannerOptions,
): (card: Card) => number {
  const offered = new Set(rules.pools.cards.flatMap((id) => lookUp(content.cards, id).style ?? []));
  const styles = deck
    .map((card) => cardDef(content, card))
    .flatMap(({ rarity, style }) => (rarity && style ? [style] : []));
  const count = (style: string): number => styles.filter((it) => it === style).length;
  const commonest = bestBy(styles, count);
  const plan = options.style ?? (offered.size > 1 && commonest && count(commonest) >= 2 ? commonest : undefined);
  return (card) => {
    const { style } = cardDef(content, card);
    if (options.style && style && style !== options.style) return FORBIDDEN;
    return (plan && style === plan ? WEIGHTS.plan : 0) + (encounter?.kind === 'reward' ? WEIGHTS.freeCard : 0);
  };
}

/** HP counts for more just before a boss. */
function bossBonus({ map, floor, rest }: View, { type }: Action): number {
  const healing = type === 'rest' ? rest?.healing : type === 'lieLow' ? rest?.lieLowHealing : 0;
  const bossIsNext = map.nodes.some(({ roomType, height }) => roomType === 'FINAL' && height === floor + 1);
  return bossIsNext ? 0.3 * (healing ?? 0) : 0;
}

export function actInRoom(
  { content, own, usual }: Knowledge,
  blank: RunState,
  view: View,
  actions: readonly Action[],
  options: PlannerOptions,
): Action {
  const run = imaginedRoom(content, blank, view);
  const preferences = { leaning: leaningOf(content, run, options), skill: 1 };
  const rough = new Taste(content, run, usual, usual, preferences);
  const worthTo = (taste: Taste, action: Action): number => worthInRoom(taste, view, action) + bossBonus(view, action);
  // Copies of a card are worth the same, and take one place on the list.
  const byWorth = new Map(actions.toReversed().map((action) => [worthTo(rough, action), action]));
  const least = view.reward || view.chance?.question ? -Infinity : Math.max(...byWorth.keys()) - LONG_SHOT;
  const ranked = [...byWorth].sort(([a], [b]) => b - a).flatMap(([worth, action]) => (worth >= least ? [action] : []));
  const exact = new Taste(content, run, own, usual, preferences);
  const plain = actions.filter(({ type }) => type === 'leave' || type === 'rest');
  const shortlist = [...plain, ...(view.reward ? ranked : ranked.slice(0, SHORTLIST))];
  return chosen(bestBy(shortlist, (action) => worthTo(exact, action)));
}
