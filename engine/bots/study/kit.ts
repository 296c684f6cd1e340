// What a relic is worth, in per cent of what the deck does in a fight.
import { meanBy, memoize, remembered, sumBy } from '../../common/helpers.ts';
import type { BattleTier } from '../../state/battle.ts';
import type { RunState } from '../../state/run.ts';
import { battleOf } from '../imagined-run.ts';
import { BOUT_TURNS, type Turn } from './sparring.ts';
import type { Study } from './study.ts';
import { draftWorth, plus, yieldAt } from './yield.ts';

export const percentOf = (study: Study, worth: number): number =>
  (100 * worth) / (BOUT_TURNS * draftWorth(study.usualTurn));

/** Real enemies die, so a later turn is less often reached. The weights average 1. */
const chanceToLast = ({ start }: Turn): number => 1 + 0.3 * ((BOUT_TURNS + 1) / 2 - battleOf(start).turn);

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

/** Plays every bout again with something changed in the kit. */
export function worthWith(
  study: Study,
  name: string,
  change: (kit: RunState) => RunState,
  stakes?: BattleTier,
): number {
  const { sparring, kits } = study;
  return remembered(triedIn(study), `${name} ${stakes}`, () => {
    const bouts = kits.map((kit, bout) => {
      const changed = change(kit);
      return (
        (changed === kit && !stakes && study.bouts[bout]) || sparring.playBout(sparring.open(changed, bout, stakes))
      );
    });
    return percentOf(
      study,
      meanBy(bouts, (turns) => fightWorth(study, turns)),
    );
  });
}

export const relicWorth = (study: Study, id: string, stakes?: BattleTier): number =>
  worthWith(study, `relic ${id}`, (kit) => ({ ...kit, relics: [...new Set([...kit.relics, id])] }), stakes) -
  worthWith(study, 'as it is', (kit) => kit, stakes);
