import { meanBy, sumBy } from '../common/helpers.ts';
import { Dice, deriveStream } from '../common/random.ts';
import { type Content, lookUp } from '../content/content.ts';
import { reduce } from '../reduce/reduce.ts';
import { payForChoice } from '../rooms/futility.ts';
import { applyChange } from '../run/changes.ts';
import { marksOn } from '../run/file.ts';
import type { Action } from '../state/actions.ts';
import { draftRun } from '../state/drafts.ts';
import type { RoomState } from '../state/rooms.ts';
import type { RunState } from '../state/run.ts';
import type { ChanceChoice, View } from '../view/view.ts';
import { imaginedRun } from './imagined-run.ts';
import { healthWorth, RELIC_WORTH, type Taste } from './taste.ts';

const MOST_GOSSIP_TOLL = 4;
const ROLLS = [1, 2, 3, 4].map((roll) => deriveStream('outcome', `${roll}`));

/** A shop's goods are free here, since `priceOf` reads their prices from the view. */
function roomOf({ screen, reward, shop }: View): RoomState | null {
  const free = <Item>(item: Item): Item & { listPrice: number } => ({ ...item, listPrice: 0 });
  if (shop) return { kind: 'shop', items: shop.items.map(free), stamps: shop.stamps?.map(free), removalUsed: false };
  return reward ?? (screen === 'rest' ? { kind: 'rest' } : null);
}

/** An imagined run in the room that the view shows. */
export function imaginedRoom(content: Content, blank: RunState, view: View): RunState {
  const run = imaginedRun(content, blank, view);
  run.encounter = roomOf(view);
  const { verb, stamp = '' } = view.pick ?? {};
  run.picks = verb ? [verb === 'stamp' ? { stamp } : verb] : [];
  return run;
}

function priceOf({ shop }: View, action: Action): number | undefined {
  if (action.type === 'buy') return shop?.items[action.index]?.price;
  if (action.type === 'stampCard') return shop?.stamps?.[action.index]?.price;
  return action.type === 'removeCard' ? shop?.removal.price : undefined;
}

/** The next fight comes prepared for the gossip. That costs a few HP, and more for a tell that the player leans on. */
function gossipWorth(run: RunState): number {
  const toll = run.gossip ? Math.min(1 + marksOn(run, run.gossip), MOST_GOSSIP_TOLL) : 0;
  return healthWorth(run.maxHp - toll, run.maxHp) - healthWorth(run.maxHp, run.maxHp);
}

function outcomeWorth(taste: Taste, { cost }: ChanceChoice, { changes, fight }: ChanceChoice['odds'][number]): number {
  const { content } = taste;
  return meanBy(ROLLS, (roll) => {
    const draft = { content, run: draftRun(taste.run), events: [] };
    const dice = new Dice(roll);
    payForChoice(draft, { label: '', outcomes: [], cost: cost ?? undefined });
    for (const change of changes) applyChange(draft, dice, change);
    const gain = taste.gain(draft.run) + gossipWorth(draft.run) - gossipWorth(taste.run);
    if (!fight) return gain;
    const { hp, maxHp } = draft.run;
    const isElite = lookUp(content.encounters, fight).pool === 'elite';
    const wounds = healthWorth(hp - (isElite ? 25 : 10), maxHp) - healthWorth(hp, maxHp);
    return gain + (isElite ? RELIC_WORTH : 0) + 3 + wounds;
  });
}

/** What an action in a room is worth, found by taking it in the imagined run. Leaving is worth nothing. */
export function worthInRoom(taste: Taste, view: View, action: Action): number {
  const { content, run } = taste;
  if (action.type === 'leave') return 0;
  if (action.type === 'openChest') return Infinity;
  if (action.type === 'discardPotion') {
    const offered = view.reward?.potion;
    return offered
      ? taste.potions([offered]) - taste.potions(run.potions.slice(action.slot, action.slot + 1)) - 0.1
      : -1;
  }
  const choice = action.type === 'choose' && !view.chance?.question && view.chance?.choices[action.index];
  if (choice) return sumBy(choice.odds, (outcome) => outcome.chance * outcomeWorth(taste, choice, outcome));
  const result = reduce(content, run, action);
  if (!result.ok) return -Infinity;
  const price = priceOf(view, action);
  return taste.gain(price === undefined ? result.state : { ...result.state, gold: run.gold - price });
}
