// Bouts against dummies, by the real rules. A dummy cannot die and the player plays by a fixed order of liking, so two
// bouts from one seed differ only by what is being tried.

import { costOf } from '../../battle/costs.ts';
import { needsTarget } from '../../battle/fighters.ts';
import { type Content, cardDef } from '../../content/content.ts';
import { tellsOf } from '../../memory/tells.ts';
import type { Transition } from '../../reduce/create-run.ts';
import { legalActions, reduce } from '../../reduce/reduce.ts';
import { openBattle } from '../../rooms/battle-room.ts';
import { applyRoomResult } from '../../rooms/flow.ts';
import type { Action } from '../../state/actions.ts';
import type { BattleTier } from '../../state/battle.ts';
import type { Run } from '../../state/drafts.ts';
import type { Card } from '../../state/primitives.ts';
import type { RunState } from '../../state/run.ts';
import { chosen } from '../bot.ts';
import { after, altered, battleOf, END_TURN } from '../imagined-run.ts';
import { DUMMY_HP, dummyLine, isBossBout, leaveOpen, type Ring, ringOf, SHADOW, shadowLine } from './dummies.ts';
import { COIN, MAX_HP, type Yield, yieldBetween } from './yield.ts';

export const BOUT_TURNS = 6;
const MOST_PLAYS = 15;
const MOST_FINISHING_TURNS = 4;
const PLAYER_HP = { hp: 55, maxHp: 78 };

/** One turn in this many ends with an energy unspent and with whatever can be retained, as a player's sometimes do. */
const THRIFTY_TURN = 4;

/** How a card is treated in a hand: the best liked goes first, but one that does best late waits while it safely can. */
export type Habit = (card: Card) => { readonly liking: number; readonly isLate: boolean };

export interface Turn {
  readonly start: RunState;
  /** Once the cards have been played. */
  readonly spent: RunState;
  /** At the start of the next turn. */
  readonly end: RunState;
  readonly yield: Yield;
}

export class Sparring {
  readonly ring: Ring;
  readonly boss: string | undefined;
  readonly #habit: Habit | undefined;

  /** With no habit, cards are played as they were drawn. */
  constructor(content: Content, habit?: Habit, boss?: string) {
    this.ring = ringOf(content);
    this.boss = boss;
    this.#habit = habit;
  }

  /** The boss that a bout is against, if it is not against dummies. */
  bossOf(bout: number): string | undefined {
    return isBossBout(bout) ? this.boss : undefined;
  }

  /** Takes an action, and gives the first answer to any question that it brings. */
  take(run: RunState, action: Action): RunState {
    return this.#answered(after(this.ring, run, action));
  }

  #answered(run: RunState): RunState {
    return !run.ending && battleOf(run).choice ? this.take(run, chosen(legalActions(this.ring, run)[0])) : run;
  }

  /**
   * The first turn of a bout. `kit` is a run that holds the deck, the relics and the File. With `stakes`, the bout is
   * of that tier and the dummies are fierce. Otherwise they react mildly, so that a single card's effect shows.
   */
  open(kit: RunState, bout: number, stakes?: BattleTier): RunState {
    const boss = this.bossOf(bout);
    const enemies = boss
      ? shadowLine(this.ring, boss)
      : dummyLine(this.ring, kit.dungeonIndex, bout, stakes !== undefined);
    const run: Run = { ...kit, ...PLAYER_HP, seed: `bout ${bout}`, potions: [], picks: [], encounter: null };
    const draft = { content: this.ring, run, events: [] };
    applyRoomResult(draft, openBattle(draft, { encounter: 'sparring', tier: stakes ?? 'normal', enemies }));
    return this.#answered(run);
  }

  /** The cards that can be paid for, in the order in which they are tried. */
  #playable(run: RunState): Card[] {
    const battle = battleOf(run);
    const board = { content: this.ring, run, battle };
    const isThrifty = (battle.turn + battle.enemies.length) % THRIFTY_TURN === 0;
    const energy = Math.max(0, battle.energy - Number(isThrifty));
    const cards = battle.hand.filter((card) => {
      const def = cardDef(this.ring, card);
      return !(isThrifty && def.retain) && costOf(board, card, def) <= energy;
    });
    const habit = this.#habit;
    if (!habit) return cards;
    const [best] = cards.sort((a, b) => habit(b).liking - habit(a).liking);
    if (!best || !habit(best).isLate) return cards;
    const spare = energy - costOf(board, best);
    return [...cards.filter((card) => !habit(card).isLate && costOf(board, card) <= spare), ...cards];
  }

  #playFavourite(run: RunState): RunState | undefined {
    for (const card of this.#playable(run)) {
      const played = this.play(run, card);
      if (played) return this.#answered(played.state);
    }
    return undefined;
  }

  /** Plays a card from the hand, if it can be, and leaves any question that it brings open. */
  play(run: RunState, card: Card): Transition | undefined {
    const aims = needsTarget(cardDef(this.ring, card).effects) ? battleOf(run).enemies : [undefined];
    for (const enemy of aims) {
      const result = reduce(this.ring, run, { type: 'playCard', card: card.uid, target: enemy?.uid });
      if (result.ok) return result;
    }
    return undefined;
  }

  playHand(start: RunState): RunState {
    let run = start;
    for (let plays = 0; plays < MOST_PLAYS && !run.ending; plays++) {
      const next = this.#playFavourite(run);
      if (!next) break;
      run = next;
    }
    return run;
  }

  endTurn(run: RunState): RunState {
    return run.ending ? run : this.take(run, END_TURN);
  }

  playTurn(start: RunState): Turn {
    const spent = this.playHand(start);
    const end = this.endTurn(spent);
    return { start, spent, end, yield: yieldBetween(start, end) };
  }

  /** The turn that follows another. Both sides get the HP that they would usually have by then. */
  playNext({ start, end }: Turn): Turn {
    if (start.ending) return this.playTurn(start);
    const next = altered(end.ending ? start : end, (battle) => {
      const { player, enemies, turn } = battle;
      leaveOpen(tellsOf(this.ring, start.rules.tuning), battle);
      player.hp = PLAYER_HP.hp;
      const share = Math.max(0.2, 1 - (turn - 1) / BOUT_TURNS);
      for (const enemy of enemies) if (enemy.id.startsWith(SHADOW)) enemy.hp = Math.round(enemy.maxHp * share);
    });
    return this.playTurn(next);
  }

  playBout(start: RunState): Turn[] {
    let last = this.playTurn(start);
    const turns = [last];
    while (turns.length < BOUT_TURNS) {
      last = this.playNext(last);
      turns.push(last);
    }
    return turns;
  }

  /** The HP that comes of finishing the dummies off, for whatever pays on a kill or a win. */
  finish({ start }: Turn): number {
    if (start.ending) return 0;
    const won = altered(start, (battle) => {
      battle.player.block = DUMMY_HP;
      for (const dummy of battle.enemies) Object.assign(dummy, { hp: 1, block: 0, armour: 0 });
    });
    let run = won;
    for (let turn = 0; turn < MOST_FINISHING_TURNS && !run.ending; turn++) {
      run = this.playTurn(altered(run, ({ player }) => Object.assign(player, { block: DUMMY_HP }))).end;
    }
    const { hp, maxHp } = battleOf(run).player;
    const before = battleOf(won).player;
    return hp - before.hp + MAX_HP * (maxHp - before.maxHp) + COIN * (run.gold - won.gold);
  }
}
