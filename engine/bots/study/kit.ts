// What a deck, a relic or a File is worth, in per cent of what the deck does in a fight.
import { clamp, meanBy, memoize, remembered, sumBy } from '../../common/helpers.ts';
import type { TellId } from '../../content/schemas/primitives.ts';
import { fileOf } from '../../run/file.ts';
import type { BattleTier } from '../../state/battle.ts';
import type { Card } from '../../state/primitives.ts';
import type { RunState } from '../../state/run.ts';
import { battleOf } from '../stand-in.ts';
import { WEIGHTS } from '../weights.ts';
import { type Reading, readCard, readCopy } from './cards.ts';
import { BOUT_TURNS, type Turn } from './sparring.ts';
import type { Study } from './study.ts';
import { plus, worthOf, type Yield, yieldAt } from './yield.ts';

/** The HP that a usual deck saves for each point of damage that it deals. */
const USUAL_BALANCE = 0.25;
/** The share of fights that come prepared for a Known habit. */
const PREPARED_SHARE = 0.3;

const draftWorth = (gain: Yield): number => worthOf(gain, WEIGHTS.draftDamage);
export const percentOf = (study: Study, worth: number): number =>
  (100 * worth) / (BOUT_TURNS * draftWorth(study.usualTurn));

/** What a card would add to a deck. Each hand spends its energy on its best cards, which sets the price of energy. */
export function cardWorths(study: Study, { deck, rules }: RunState): (card: Card) => number {
  const readingOf = (card: Card): Reading => readCopy(study, card);
  const readings = deck.map(readingOf);
  // Whichever of attack and defence the deck is short of is worth more to it.
  const [damage, health] = [sumBy(readings, (it) => it.played.damage), sumBy(readings, (it) => it.played.health)];
  const rate =
    WEIGHTS.draftDamage * clamp(Math.max(health, 1) / Math.max(damage, 1) / USUAL_BALANCE, 0.4, 2.5) ** WEIGHTS.balance;
  const worth = (gain: Yield): number => worthOf(gain, rate);
  const spread = WEIGHTS.spread * worth(study.energy);
  const margin = ({ played, held, energy }: Reading, price: number): number =>
    (worth(played) - worth(held) - energy * price) / spread;
  const chanceToPlay = (reading: Reading, price: number): number => 1 / (1 + Math.exp(-margin(reading, price)));

  const spending = (price: number): number =>
    rules.tuning.draw * meanBy(readings, (it) => it.energy * chanceToPlay(it, price));
  let price = 0;
  for (let step = 2 * worth(study.energy); step > 0.05; step /= 2) {
    if (spending(price + step) > rules.tuning.energy) price += step;
  }

  const surplus = (reading: Reading): number => {
    const [gain, isPlayable] = [margin(reading, price), reading.energy > 0 || worth(reading.played) !== 0];
    const smoothed = Math.max(gain, 0) + Math.log1p(Math.exp(-Math.abs(gain)));
    return worth(reading.held) + (isPlayable ? spread * smoothed : 0);
  };
  const passes = (BOUT_TURNS * rules.tuning.draw) / (deck.length + 1);
  const drawsOf = ({ spent }: Reading): number => passes - spent * Math.max(0, passes - 1);
  const usualDraw = sumBy(readings, (it) => drawsOf(it) * surplus(it)) / Math.max(1, sumBy(readings, drawsOf));

  return (card) => {
    const reading = readingOf(card);
    const left = sumBy(reading.leaves, ([made, count]) => count * (surplus(readCard(study, made)) - usualDraw));
    return percentOf(study, drawsOf(reading) * (surplus(reading) - usualDraw + left / 2));
  };
}

/** Real enemies die, so a later turn is less often reached. The weights average 1. */
const chanceToLast = ({ start }: Turn): number => 1 + 0.25 * ((BOUT_TURNS + 1) / 2 - battleOf(start).turn);

function fightWorth(study: Study, turns: readonly Turn[]): number {
  const [first, last] = [turns[0], turns.at(-1)];
  if (!first || !last) return 0;
  // Sparring makes little of a fuller hand, and a relic may have done its work before the first turn.
  const turnWorth = (turn: Turn): number => draftWorth(plus(turn.yield, study.draw, battleOf(turn.start).hand.length));
  return (
    draftWorth(yieldAt(first.start)) +
    sumBy(turns, (turn) => chanceToLast(turn) * turnWorth(turn)) +
    study.sparring.finish(last)
  );
}

const triedIn = memoize((_: Study) => new Map<string, number>());

/** Plays every bout again with something changed in the kit. A study that all runs share can afford two rounds. */
function worthWith(study: Study, name: string, change: (kit: RunState) => RunState, stakes?: BattleTier): number {
  const { sparring, kits, prior } = study;
  return remembered(triedIn(study), `${name} ${stakes}`, () => {
    const all = prior ? kits : [...kits, ...kits];
    const bouts = all.map((kit, bout) => sparring.playBout(sparring.open(change(kit), bout, stakes)));
    return percentOf(
      study,
      meanBy(bouts, (turns) => fightWorth(study, turns)),
    );
  });
}

export const relicWorth = (study: Study, id: string, stakes?: BattleTier): number =>
  worthWith(study, `relic ${id}`, (kit) => ({ ...kit, relics: [...new Set([...kit.relics, id])] }), stakes) -
  worthWith(study, 'as it is', (kit) => kit, stakes);

/** The perk of being Known for a habit, less the answers that come prepared for it. */
export function habitWorth(study: Study, tell: TellId): number {
  const knownFor = (known: readonly TellId[], tier: BattleTier = 'normal'): number =>
    worthWith(study, `known ${known}`, (kit) => ({ ...kit, file: { ...fileOf(kit), known } }), tier);
  return (1 - PREPARED_SHARE) * knownFor([tell]) + PREPARED_SHARE * knownFor([tell], 'elite') - knownFor([]);
}
