// Bouts against dummies, by the real rules. A dummy cannot die and the player plays by a fixed order of liking, so two
// bouts from one seed differ only by what is being tried.

import { costOf } from '../../battle/costs.ts';
import { needsTarget } from '../../battle/fighters.ts';
import { memoize, remembered } from '../../common/helpers.ts';
import { Dice, deriveStream } from '../../common/random.ts';
import { type Content, cardDef } from '../../content/content.ts';
import { type EnemyDef, enemy } from '../../content/schemas/enemies.ts';
import type { Transition } from '../../reduce/create-run.ts';
import { legalActions, reduce } from '../../reduce/reduce.ts';
import { openBattle } from '../../rooms/battle-room.ts';
import { applyRoomResult } from '../../rooms/flow.ts';
import type { Action } from '../../state/actions.ts';
import type { BattleTier } from '../../state/battle.ts';
import { draftRun } from '../../state/drafts.ts';
import type { Card } from '../../state/primitives.ts';
import type { RunState } from '../../state/run.ts';
import { chosen } from '../bot.ts';
import { after, altered, battleOf, END_TURN } from '../stand-in.ts';
import { WEIGHTS } from '../weights.ts';
import { COIN, type Yield, yieldBetween } from './yield.ts';

export const BOUT_TURNS = 7;
const MOST_PLAYS = 15;
const DUMMY_HP = 2000;
const PLAYER_HP = { hp: 55, maxHp: 78 };

/** How many dummies stand in each bout, in turn. */
const LINES = [1, 2, 1, 3, 1, 2];
/** A dummy's turns, as the size of each hit against its usual blow. */
const PATTERN = [[1], [0.55, 0.55], [1.6], [], [1], [0.4, 0.4, 0.4]];

/** What the dummies hit for in a turn, between them. Enemies hit harder in each dungeon. */
export const blowIn = (dungeonIndex: number): number => WEIGHTS.blow + 4 * dungeonIndex;

/** The content, with room for dummies among its enemies. */
export const ringOf = memoize((content: Content): Ring => ({ ...content, enemies: new Map(content.enemies) }));
export type Ring = Content & { readonly enemies: Map<string, EnemyDef> };

const DUMMY = enemy.parse({ id: 'dummy', name: 'Dummy', hp: 1, ai: { type: 'cycle', cycle: ['any'] } });

/** It watches what some real enemies do. A fierce one answers with a harder blow, and any other only notices. */
function dummyIn(ring: Ring, blow: number, bout: number, place: number, isFierce: boolean): string {
  const id = `dummy ${blow} ${bout} ${place} ${isFierce}`;
  remembered(ring.enemies, id, (): EnemyDef => {
    const moves = PATTERN.map((_, turn): EnemyDef['moves'][number] => {
      const hits = PATTERN[(turn + bout + 2 * place) % PATTERN.length] ?? [];
      const value = Math.round(blow * (hits[0] ?? 0.4));
      const attack = { type: 'DAMAGE', value, hits: hits.length, target: 'target' } as const;
      const effect = hits.length > 0 ? attack : ({ type: 'BLOCK', value, target: 'self' } as const);
      return { id: `${turn}`, name: `${turn}`, effects: [effect] };
    });
    const watchers = [...ring.enemies.values()].filter((it) => !it.id.startsWith('dummy ') && it.reactions.length > 0);
    const model = new Dice(deriveStream('dummy', `${bout} ${place}`)).shuffle(watchers).slice(0, isFierce ? 2 : 1);
    const reactions = model
      .flatMap((it) => it.reactions)
      .map(({ tell, cardType, cooldown }) => ({
        tell,
        cardType,
        cooldown,
        note: 'notices',
        multiplier: isFierce ? WEIGHTS.teeth : undefined,
      }));
    return { ...DUMMY, id, hp: DUMMY_HP, moves, reactions, ai: { type: 'cycle', cycle: moves.map((it) => it.id) } };
  });
  return id;
}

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
  readonly #liking: (card: Card) => number;

  /** Cards are played best liked first. */
  constructor(content: Content, liking: (card: Card) => number) {
    this.ring = ringOf(content);
    this.#liking = liking;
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
   * of that tier and reactions hurt. Without, they do not, since one more or less would drown what a single card does.
   */
  open(kit: RunState, bout: number, stakes?: BattleTier): RunState {
    const size = LINES[bout % LINES.length] ?? 1;
    const blow = Math.round(blowIn(kit.dungeonIndex) / size);
    const enemies = Array.from({ length: size }, (_, place) =>
      dummyIn(this.ring, blow, bout, place, stakes !== undefined),
    );
    const run = draftRun({ ...kit, ...PLAYER_HP, seed: `bout ${bout}`, potions: [], picks: [], encounter: null });
    const draft = { content: this.ring, run, events: [] };
    applyRoomResult(draft, openBattle(draft, { encounter: 'sparring', tier: stakes ?? 'normal', enemies }));
    return this.#answered(run);
  }

  /** Plays the best liked card that can be played, at the first enemy that it may be aimed at. */
  #playFavourite(run: RunState): RunState | undefined {
    const battle = battleOf(run);
    const board = { content: this.ring, run, battle };
    for (const card of battle.hand.toSorted((a, b) => this.#liking(b) - this.#liking(a))) {
      const def = cardDef(this.ring, card);
      if (def.unplayable || costOf(board, card, def) > battle.energy) continue;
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
    const next = altered(end.ending ? start : end, ({ player, enemies, turn }) => {
      player.hp = PLAYER_HP.hp;
      for (const dummy of enemies) dummy.hp = Math.round(dummy.maxHp * Math.max(0.2, 1 - (turn - 1) / BOUT_TURNS));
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
    for (let turn = 0; turn < LINES.length && !run.ending; turn++) {
      run = this.playTurn(altered(run, ({ player }) => Object.assign(player, { block: DUMMY_HP }))).end;
    }
    const { hp, maxHp } = battleOf(run).player;
    return hp + maxHp - battleOf(won).player.hp - battleOf(won).player.maxHp + COIN * (run.gold - won.gold);
  }
}
