import { stacksOf } from '../../battle/fighters.ts';
import { meanBy, remembered } from '../../common/helpers.ts';
import { lookUp } from '../../content/content.ts';
import type { BattleState } from '../../state/battle.ts';
import type { Battle } from '../../state/drafts.ts';
import type { DeployedDroid, FighterState } from '../../state/fighters.ts';
import type { RunState } from '../../state/run.ts';
import { altered, battleOf } from '../imagined-run.ts';
import { WEIGHTS } from '../weights.ts';
import type { Sparring, Turn } from './sparring.ts';
import { ARMOUR, BLOCK, between, meanOf, minus, NOTHING, plus, type Yield, yieldBetween } from './yield.ts';

export type Side = 'player' | 'enemy';

/** What something has yielded by the end of each turn, from none to `TRIAL_TURNS`. */
type Series = readonly Yield[];

/** How a status or droid does in one deck, against usual decks: a multiple of their yield, plus an extra. */
interface Fit {
  readonly times: number;
  readonly extra: Yield;
  readonly isFresh: boolean;
}

const TRIAL_TURNS = 4;
const SHORT_TRIAL = 3;
/** How many turns in all a study with a prior spends on one thing. */
const SHORT_TRIAL_TURNS = 9;
const TRIAL_STARTS = 3;
/** In HP. */
const DOUBT = 2;
/** A status is tried at 1, 3, 9 and so on stacks, and read off between them. */
const STACK_STEP = 3;
/** The share of a usual turn that one more energy, or one more card, adds to it. */
const ENERGY_SHARE = 0.24;
const DRAW_SHARE = 0.1;

function readAt(series: Series, turns: number): Yield {
  const whole = Math.min(Math.floor(turns), TRIAL_TURNS - 1);
  return between(series[whole] ?? NOTHING, series[whole + 1] ?? NOTHING, turns - whole);
}

const holderIn = <Of extends BattleState>({ player, enemies }: Of, side: Side): Of['player'] =>
  side === 'player' ? player : (enemies[0] ?? player);

const defenceOf = ({ block, armour }: FighterState): number => block + armour;

/** What some decks do in sparring, and what a status or a droid adds when the same bouts are played again with it. */
export class Study {
  readonly sparring: Sparring;
  /** A fuller study. With one, this study makes short trials, and uses them only to correct that. */
  readonly prior: Study | undefined;
  /** The run behind each bout. */
  readonly kits: readonly RunState[];
  readonly bouts: readonly (readonly Turn[])[];
  /** The damage that a usual turn deals, and the HP that it saves. */
  readonly usualTurn: Yield;
  /** What a usual turn starts with. */
  readonly usualMeans: Yield;
  readonly #series = { player: new Map<string, Series[]>(), enemy: new Map<string, Series[]>() };
  readonly #droids = new Map<string, Map<string, Series>>();
  readonly #fits = { player: new Map<string, Fit>(), enemy: new Map<string, Fit>(), droid: new Map<string, Fit>() };

  /** Fits measured by the study that this one replaces are reused once, to save sparring. */
  constructor(sparring: Sparring, kits: readonly RunState[], prior?: Study, replaced?: Study) {
    for (const kind of ['player', 'enemy', 'droid'] as const) {
      for (const [id, fit] of replaced ? replaced.#fits[kind] : [])
        if (fit.isFresh) this.#fits[kind].set(id, { ...fit, isFresh: false });
    }
    this.prior = prior;
    this.sparring = sparring;
    this.kits = kits;
    this.bouts = kits.map((kit, bout) => sparring.playBout(sparring.open(kit, bout)));
    const turns = this.bouts.filter((_, bout) => !sparring.bossOf(bout)).flat();
    const gained = ({ start, spent }: Turn): number =>
      defenceOf(battleOf(spent).player) - battleOf(start).player.armour;
    this.usualTurn = {
      damage: Math.max(
        1,
        meanBy(turns, (turn) => turn.yield.damage),
      ),
      health: ARMOUR * Math.max(1, meanBy(turns, gained)),
    };
    this.usualMeans = meanOf(turns.map(({ start }) => this.means(battleOf(start))));
  }

  /** What some stacks of a status yield the player over some turns, from the start of one. */
  status(side: Side, id: string, stacks: number, turns: number): Yield {
    if (stacks < 0) return minus(NOTHING, this.status(side, id, -stacks, turns));
    if (stacks === 0) return NOTHING;
    if (this.prior) {
      // What the enemies do to the player is much the same in any deck.
      const isHarm = side === 'player' && lookUp(this.sparring.ring.statuses, id).kind === 'debuff';
      if (isHarm) return this.prior.status(side, id, stacks, turns);
      const fit = remembered(this.#fits[side], id, () => this.#fit((study) => study.#statusAt(side, id, 1)));
      const share = (Math.min(stacks, 2 * STACK_STEP) / STACK_STEP) * (Math.min(turns, TRIAL_TURNS) / SHORT_TRIAL);
      return plus(plus(NOTHING, fit.extra, share), this.prior.status(side, id, stacks, turns), fit.times);
    }
    let step = 0;
    while (STACK_STEP ** (step + 1) <= stacks) step++;
    const low = STACK_STEP ** step;
    const least = readAt(this.#statusAt(side, id, step), turns);
    if (stacks === low) return least;
    return between(least, readAt(this.#statusAt(side, id, step + 1), turns), (stacks - low) / (low * (STACK_STEP - 1)));
  }

  droid({ id, hp, maxHp, refits = [] }: DeployedDroid, turns: number): Yield {
    if (hp === 0) return NOTHING;
    const usual = this.prior ?? this;
    const fit = this.prior && remembered(this.#fits.droid, id, () => this.#fit((study) => study.#droidSeries(id)));
    const bare = readAt(usual.#droidSeries(id), turns);
    let total = bare;
    for (const refit of refits) {
      total = plus(total, minus(readAt(usual.#droidSeries(id, refit.id), turns), bare), refit.stacks);
    }
    return plus(NOTHING, total, (fit?.times ?? 1) * (0.8 + (0.2 * hp) / maxHp));
  }

  /** With one stack of a refit, or none. */
  #droidSeries(id: string, refit = ''): Series {
    const deploy = (battle: Battle): void => {
      const { hp } = lookUp(this.sparring.ring.droids, id);
      const refits = refit ? [{ id: refit, stacks: 1 }] : undefined;
      battle.droids.push({ uid: battle.nextUid++, id, maxHp: hp, hp, state: 'WALK', refits });
    };
    const tried = remembered(this.#droids, id, () => new Map<string, Series>());
    return remembered(tried, refit, () => this.#try(deploy, () => true));
  }

  /** A multiple is useless for something that yields almost nothing in usual decks, so the rest goes in `extra`. */
  #fit(seriesIn: (study: Study) => Series): Fit {
    const [here, usual] = [readAt(seriesIn(this), SHORT_TRIAL), readAt(seriesIn(this.prior ?? this), SHORT_TRIAL)];
    const size = ({ damage, health }: Yield): number => Math.abs(damage) / 2 + Math.abs(health) + DOUBT;
    const times = (size(here) / size(usual)) ** (1 - WEIGHTS.prior);
    const missed = plus(between(here, usual, WEIGHTS.prior), usual, -times);
    return { times, extra: times > 1 && size(usual) < 2 * DOUBT ? missed : NOTHING, isFresh: true };
  }

  #statusAt(side: Side, id: string, step: number): Series {
    const tried = remembered(this.#series[side], id, () => []);
    tried[step] ??= this.#tryStatus(side, id, STACK_STEP ** step);
    return tried[step];
  }

  /** What the energy and cards in hand at the start of a turn are good for. */
  means({ energy, hand }: BattleState): Yield {
    return plus(NOTHING, this.usualTurn, ENERGY_SHARE * energy + DRAW_SHARE * hand.length);
  }

  /** The damage that a turn could deal if nothing were spent on defence. */
  get firepower(): number {
    return Math.max(5, this.usualTurn.damage + WEIGHTS.fire * this.usualTurn.health);
  }

  get draw(): Yield {
    return plus(NOTHING, this.usualTurn, DRAW_SHARE);
  }

  get energy(): Yield {
    return plus(NOTHING, this.usualTurn, ENERGY_SHARE);
  }

  /** How much more one fighter's statuses will yield than they would have. */
  statusGain(side: Side, before: FighterState, now: FighterState, turns: number): Yield {
    let total = NOTHING;
    if (before.statuses === now.statuses) return total;
    for (const { id, stacks } of now.statuses) {
      if (stacks !== stacksOf(before, id)) total = plus(total, this.status(side, id, stacks, turns));
    }
    for (const { id, stacks } of before.statuses) {
      if (stacks !== stacksOf(now, id)) total = minus(total, this.status(side, id, stacks, turns));
    }
    return total;
  }

  droidGain(before: BattleState, now: BattleState, turns: number): Yield {
    let total = NOTHING;
    for (const droid of now.droids) total = plus(total, this.droid(droid, turns));
    for (const droid of before.droids) total = minus(total, this.droid(droid, turns));
    return total;
  }

  /** How much better one way for a turn to have gone is than another, with all that it leaves behind. */
  gain(usual: RunState, tried: RunState, turns = WEIGHTS.draftTurns): Yield {
    const total = this.plainGain(usual, tried, turns);
    return usual.ending || tried.ending
      ? total
      : plus(total, minus(this.means(battleOf(tried)), this.means(battleOf(usual))));
  }

  /** The same, without the energy and cards in hand. */
  plainGain(usual: RunState, tried: RunState, turns = WEIGHTS.draftTurns): Yield {
    const [before, now] = [battleOf(usual), battleOf(tried)];
    let total = yieldBetween(usual, tried);
    if (usual.ending || tried.ending) return total;
    total = plus(total, { damage: 0, health: BLOCK * (now.player.block - before.player.block) });
    total = plus(total, this.statusGain('player', before.player, now.player, turns));
    for (const enemy of now.enemies) {
      const twin = before.enemies.find(({ uid }) => uid === enemy.uid);
      if (twin) total = plus(total, this.statusGain('enemy', twin, enemy, turns));
    }
    return plus(total, this.droidGain(before, now, turns));
  }

  #tryStatus(side: Side, id: string, stacks: number): Series {
    const grant = (battle: Battle): void => {
      const holder = holderIn(battle, side);
      const others = holder.statuses.filter((status) => status.id !== id);
      holder.statuses = [...others, { id, stacks: stacks + stacksOf(holder, id) }];
    };
    return this.#try(
      grant,
      (usual, tried) => stacksOf(holderIn(usual, side), id) !== stacksOf(holderIn(tried, side), id),
    );
  }

  /** Plays bouts again with one change, for as long as it lasts. What fades soon is tried from more turns. */
  #try(change: (battle: Battle) => void, lasts: (usual: BattleState, tried: BattleState) => boolean): Series {
    const { sparring, bouts } = this;
    const trials: Yield[][] = [];
    const length = this.prior ? SHORT_TRIAL : TRIAL_TURNS;
    let turnsLeft = this.prior ? SHORT_TRIAL_TURNS : length * bouts.length;
    for (let trial = 0; turnsLeft > 0 && trial < TRIAL_STARTS * bouts.length; trial++) {
      const first = (trial + Math.floor(trial / bouts.length)) % TRIAL_STARTS;
      const series = [NOTHING];
      let last: Turn | undefined;
      for (const usual of bouts[trial % bouts.length]?.slice(first, first + length) ?? []) {
        if (usual.start.ending) break;
        last = last ? sparring.playNext(last) : sparring.playTurn(altered(usual.start, change));
        turnsLeft--;
        const total = plus(series.at(-1) ?? NOTHING, minus(last.yield, usual.yield));
        const [before, now] = [battleOf(usual.end), battleOf(last.end)];
        const isOver = !lasts(before, now);
        series.push(isOver ? plus(total, minus(this.means(now), this.means(before))) : total);
        if (isOver) break;
      }
      trials.push(series);
    }
    return Array.from({ length: TRIAL_TURNS + 1 }, (_, turns) =>
      meanOf(trials.map((series) => series[Math.min(turns, series.length - 1)] ?? NOTHING)),
    );
  }
}
