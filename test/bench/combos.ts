// A search for turns that never end, by playing thin decks through the real rules.

import { bestBy } from '../../engine/bots/bot.ts';
import { after, altered, battleOf } from '../../engine/bots/imagined-run.ts';
import { Sparring } from '../../engine/bots/study/sparring.ts';
import { isTwin, pilesOf } from '../../engine/bots/study/trials.ts';
import { sumBy } from '../../engine/common/helpers.ts';
import { type Content, lookUp } from '../../engine/content/content.ts';
import { tellsOf, withTellShowing } from '../../engine/memory/tells.ts';
import { createRun } from '../../engine/reduce/create-run.ts';
import { legalActions } from '../../engine/reduce/reduce.ts';
import type { Card } from '../../engine/state/primitives.ts';
import type { RunState } from '../../engine/state/run.ts';

/** Two copies of a card, since one cannot draw itself, or a relic. */
interface Piece {
  readonly kind: 'card' | 'relic';
  readonly id: string;
  readonly upgraded: boolean;
}

export interface Combo {
  /** As `--deck` takes them, with `+` for an upgrade. The deck holds two copies of each, and nothing else. */
  readonly cards: readonly string[];
  /** Besides what the character starts with. */
  readonly relics: readonly string[];
  /** Whether it goes on only with tells showing, or against an enemy that is wrong-footed. */
  readonly needsTheMoment: boolean;
  /** Whether it takes no relic, and no more than two cards that are commons or starters. */
  readonly isCheap: boolean;
}

/** A turn is endless once this many cards have been played in it. */
const ENDLESS = 300;
/** Pays for the powers that earlier turns would have played, and lets a loop that leaks show how slowly. */
const ENERGY = 10;
const MOST_PIECES = 4;
const MOST_ANSWERS = 6;
/** A card that was made in the turn is less of a sign of a loop than one that has come round again. */
const MADE_CARD = 0.3;
/** So that one strong card does not fill the beam. */
const MOST_SETS_WITH_A_PIECE = 6;
const UNKILLABLE = 1e9;

const nameOf = ({ id, upgraded }: Piece): string => (upgraded ? `${id}+` : id);
const keyOf = (pieces: readonly Piece[]): string => `${pieces.map((it) => `${it.kind} ${nameOf(it)}`).sort()}`;
const isSameThing = (a: Piece, b: Piece): boolean => a.kind === b.kind && a.id === b.id;

/** How much energy counts for, against a card in hand. One loop must save energy up, and another must draw first. */
const THRIFTS = [2, 0.01];

/** What keeps a turn going: energy, cards in hand, and cards that can still come round. */
function fuelIn(run: RunState, thrift: number): number {
  if (run.ending) return -Infinity;
  const battle = battleOf(run);
  return thrift * battle.energy + battle.hand.length + pilesOf(battle).length / 2;
}

class Tester {
  readonly #sparring: Sparring;
  readonly #blank: RunState;

  constructor(content: Content, blank: RunState) {
    this.#sparring = new Sparring(content);
    this.#blank = blank;
  }

  /** How near the pieces come to an endless turn. It is Infinity if they get there. */
  nearness(pieces: readonly Piece[], isTheMoment = true): number {
    const start = this.#stage(pieces, isTheMoment);
    let best = 0;
    for (const thrift of THRIFTS) {
      best = Math.max(best, this.#playTurn(start, thrift));
      // Most sets bring no card round at all, and are not worth a second try.
      if (best === 0 || best === Infinity) break;
    }
    return best;
  }

  #playTurn(start: RunState, thrift: number): number {
    let run = start;
    const firstMade = battleOf(run).nextUid;
    const played = new Set<number>();
    let score = 0;
    for (let plays = 0; plays < ENDLESS; plays++) {
      const next = run.ending
        ? undefined
        : this.#playOne(run, thrift, (card) => card.uid < firstMade && !played.has(card.uid));
      if (!next) return score;
      const { uid } = next.card;
      score += played.has(uid) ? 1 : uid >= firstMade ? MADE_CARD : 0;
      played.add(uid);
      run = next.run;
    }
    return Infinity;
  }

  /** The whole deck is in hand. At the best moment, every tell shows and the dummy is wrong-footed. */
  #stage(pieces: readonly Piece[], isTheMoment: boolean): RunState {
    const blank = this.#blank;
    const cards = pieces.filter(({ kind }) => kind === 'card');
    const deck = [...cards, ...cards].map(({ id, upgraded }, place) => ({ uid: place + 1, id, upgraded }));
    const relics = [...blank.relics, ...pieces.filter(({ kind }) => kind === 'relic').map(({ id }) => id)];
    const { tuning } = blank.rules;
    const tells = tellsOf(this.#sparring.ring, tuning);
    const run = this.#sparring.open({ ...blank, deck, relics, nextUid: deck.length + 1 }, 0);
    return altered(run, (battle) => {
      battle.hand = [...battle.hand, ...battle.draw];
      battle.draw = [];
      battle.energy = ENERGY;
      const statuses = isTheMoment && tuning.openings ? [{ id: tuning.openings.status, stacks: 1 }] : [];
      for (const dummy of battle.enemies) Object.assign(dummy, { hp: UNKILLABLE, maxHp: UNKILLABLE, statuses });
      if (!isTheMoment) return;
      const snapshot = [...tells.keys()].reduce((it, tell) => withTellShowing(tell, it, tells), battle.memory.snapshot);
      battle.memory = { ...battle.memory, snapshot };
    });
  }

  /** Every card is played once, to set up whatever it does. After that, the one that leaves most fuel. */
  #playOne(
    run: RunState,
    thrift: number,
    isUnplayed: (card: Card) => boolean,
  ): { card: Card; run: RunState } | undefined {
    const { hand } = battleOf(run);
    const tryAll = (cards: readonly Card[]): { card: Card; run: RunState } | undefined => {
      const kinds = cards.filter((card) => cards.find((other) => isTwin(other, card)) === card);
      const plays = kinds.flatMap((card) => {
        const played = this.#sparring.play(run, card);
        return played ? [{ card, run: this.#answered(played.state, thrift) }] : [];
      });
      return bestBy(plays, (play) => fuelIn(play.run, thrift));
    };
    return tryAll(hand.filter(isUnplayed)) ?? tryAll(hand);
  }

  #answered(run: RunState, thrift: number): RunState {
    if (run.ending || !battleOf(run).choice) return run;
    const { ring } = this.#sparring;
    const answers = legalActions(ring, run).slice(-MOST_ANSWERS);
    const outcomes = answers.map((answer) => after(ring, run, answer));
    return this.#answered(bestBy(outcomes, (outcome) => fuelIn(outcome, thrift)) ?? run, thrift);
  }

  /** Drops pieces, and then upgrades, for as long as the turn stays endless. */
  least(pieces: readonly Piece[]): readonly Piece[] {
    const simpler = [
      ...pieces.map((_, place) => pieces.toSpliced(place, 1)),
      ...pieces.flatMap((it, place) => (it.upgraded ? [pieces.with(place, { ...it, upgraded: false })] : [])),
    ].find((others) => this.nearness(others) === Infinity);
    return simpler ? this.least(simpler) : pieces;
  }
}

const pairsOf = (pieces: readonly Piece[]): Piece[][] =>
  pieces.flatMap((first, place) => pieces.slice(place + 1).map((second) => [first, second]));

function beamOf(ranked: readonly (readonly Piece[])[], width: number): (readonly Piece[])[] {
  const beam: (readonly Piece[])[] = [];
  for (const pieces of ranked) {
    const uses = (piece: Piece): number => sumBy(beam, (set) => Number(set.some((it) => isSameThing(it, piece))));
    if (beam.length < width && pieces.every((piece) => uses(piece) < MOST_SETS_WITH_A_PIECE)) beam.push(pieces);
  }
  return beam;
}

/**
 * The endless combos in a character's pool and starting deck. It tries every card, every pair of cards that are both
 * upgraded or both plain, and every pair of commons. Then it adds each card and relic to the `width` sets that came
 * nearest, up to four pieces. So it is thorough about pairs, and may miss a larger combo.
 */
export function findCombos(content: Content, character: string, width: number): Combo[] {
  const { state } = createRun(content, { seed: 'combos', character });
  const tester = new Tester(content, { ...state, map: { nodes: [] }, activeNode: null });
  const ids = [...new Set([...state.deck.map(({ id }) => id), ...state.rules.pools.cards])];
  const cardsOf = (upgraded: boolean): Piece[] => ids.map((id) => ({ kind: 'card', id, upgraded }));
  const [plain, upgraded] = [cardsOf(false), cardsOf(true)];
  const relics = state.rules.pools.relics
    .filter((id) => !state.relics.includes(id))
    .map((id): Piece => ({ kind: 'relic', id, upgraded: false }));
  const isCommon = ({ kind, id }: Piece): boolean =>
    kind === 'card' && (lookUp(content.cards, id).rarity ?? 'common') === 'common';

  const found: (readonly Piece[])[] = [];
  const tried = new Set<string>();
  /** Notes the endless sets, and ranks the others. */
  function sift(sets: readonly (readonly Piece[])[]): (readonly Piece[])[] {
    const near: { pieces: readonly Piece[]; nearness: number }[] = [];
    for (const pieces of sets) {
      const holds = (part: Piece): boolean =>
        pieces.some((it) => isSameThing(it, part) && it.upgraded >= part.upgraded);
      if (tried.has(keyOf(pieces)) || found.some((combo) => combo.every(holds))) continue;
      tried.add(keyOf(pieces));
      const nearness = tester.nearness(pieces);
      if (nearness === Infinity) found.push(tester.least(pieces));
      else if (nearness > 0) near.push({ pieces, nearness });
    }
    return near.sort((a, b) => b.nearness - a.nearness).map(({ pieces }) => pieces);
  }

  const singles = sift([...plain, ...upgraded].map((piece) => [piece]));
  const pairs = sift([...pairsOf(plain), ...pairsOf([...plain, ...upgraded].filter(isCommon)), ...pairsOf(upgraded)]);
  const grown = (sets: readonly (readonly Piece[])[], more: readonly Piece[]): Piece[][] =>
    sets.flatMap((set) => more.filter((it) => !set.some((held) => isSameThing(held, it))).map((it) => [...set, it]));
  let ranked = [...sift(grown(beamOf(singles, width), relics)).slice(0, width / 4), ...pairs];
  for (let size = 3; size <= MOST_PIECES; size++) ranked = sift(grown(beamOf(ranked, width), [...upgraded, ...relics]));

  return found.map((pieces) => ({
    cards: pieces.filter(({ kind }) => kind === 'card').map(nameOf),
    relics: pieces.filter(({ kind }) => kind === 'relic').map(nameOf),
    needsTheMoment: tester.nearness(pieces, false) < Infinity,
    isCheap: pieces.length <= 2 && pieces.every(isCommon),
  }));
}
