import { choosableCards } from '../../battle/choices.ts';
import { type Content, cardDef } from '../../content/content.ts';
import { legalActions, reduce } from '../../reduce/reduce.ts';
import type { Action } from '../../state/actions.ts';
import type { BattleState } from '../../state/battle.ts';
import type { RunState } from '../../state/run.ts';
import { pickInBattle } from '../appraisal/picks.ts';
import type { Judge } from './judge.ts';
import { WEIGHTS } from './weights.ts';

/** One action of a plan, and the position that it was meant for. */
export interface PlannedAction {
  readonly action: Action;
  readonly position: BattleState;
}

interface Line {
  readonly run: RunState;
  readonly plan: readonly PlannedAction[];
  /** If the turn ended here. */
  readonly score: number;
  /** The share of the player's HP that ending it here would cost. */
  readonly risk: number;
  /** The score, plus what the energy and cards in hand might yet add. */
  readonly promise: number;
}

export interface Search {
  readonly content: Content;
  readonly judge: Judge;
  readonly mayDrink: boolean;
  /** Whether an enemy watches the order in which cards are played. */
  readonly mindsOrder: boolean;
}

const END_TURN: Action = { type: 'endTurn' };
const LONGEST_PLAN = 10;

const battleOf = ({ encounter }: RunState): BattleState | null => (encounter?.kind === 'battle' ? encounter : null);

/** Takes an action with the real reducer, and answers any choice that it brings. */
function rehearse(search: Search, run: RunState, action: Action): RunState {
  const { content, judge } = search;
  const result = reduce(content, run, action);
  if (!result.ok) throw new Error(`The planner rehearsed an illegal action: ${result.rejection.message}`);
  const battle = battleOf(result.state);
  if (!battle?.choice) return result.state;
  const cards = choosableCards({ content, run: result.state, battle }, battle.choice);
  return rehearse(
    search,
    result.state,
    pickInBattle(battle.choice.verb, cards, (card) => judge.surplus(card)),
  );
}

function lineTo(search: Search, run: RunState, plan: readonly PlannedAction[]): Line {
  const { content, judge } = search;
  const battle = battleOf(run);
  if (!battle) return { run, plan, score: judge.score(run), risk: 0, promise: -Infinity };
  const ended = rehearse(search, run, END_TURN);
  const score = judge.score(ended);
  const risk = Math.max(0, 1 - (battleOf(ended)?.player ?? ended).hp / battle.player.hp);
  let costs = 0;
  let surplus = 0;
  let playable = 0;
  for (const card of battle.hand) {
    const { unplayable } = cardDef(content, card);
    const cost = Number(cardDef(content, card).cost) || 0;
    if (unplayable || cost > battle.energy) continue;
    playable++;
    costs += cost;
    surplus += judge.surplus(card);
  }
  const unspent = Math.min(costs, battle.energy) * judge.outlook.prices.energy + surplus / 2;
  return { run, plan, score, risk, promise: playable > 0 ? score + unspent : -Infinity };
}

/** One action for each kind of card and each target. Cards that draw come first, so that ties go to playing them early. */
function optionsAt({ content, mayDrink }: Search, { run, plan }: Line, battle: BattleState): Action[] {
  const options: Action[] = [];
  for (const action of legalActions(content, run)) {
    if (action.type === 'usePotion' && mayDrink && plan.length === 0) options.push(action);
    const card = action.type === 'playCard' && battle.hand.find(({ uid }) => uid === action.card);
    if (!card || battle.hand.find((other) => other.id === card.id && other.upgraded === card.upgraded) !== card)
      continue;
    if (cardDef(content, card).effects.some(({ type }) => type === 'DRAW')) options.unshift(action);
    else options.push(action);
  }
  return options;
}

/** Equal for lines that have played the same cards, at whatever targets and in any order that no enemy minds. */
function spendingKey({ mindsOrder }: Search, run: RunState): number {
  const battle = battleOf(run);
  if (!battle) return run.ending?.outcome === 'victory' ? Infinity : -Infinity;
  const { consecutiveAttacks = 0, consecutiveSkills = 0 } = battle.memory.snapshot;
  const order = mindsOrder ? 64 * consecutiveAttacks + 4096 * consecutiveSkills : 0;
  return battle.hand.reduce((key, { uid }) => (Math.imul(key, 0x2c1b3c6d) + uid) | 0, order + run.potions.length);
}

/** Ending a turn is the costly part of a rehearsal, so of the ways to spend the same cards only the likeliest goes on. */
function extend(search: Search, beam: readonly Line[]): Line[] {
  const ways = new Map<number, Pick<Line, 'run' | 'plan' | 'score'>>();
  for (const line of beam) {
    const position = battleOf(line.run);
    if (!position) continue;
    for (const action of optionsAt(search, line, position)) {
      const run = rehearse(search, line.run, action);
      const key = spendingKey(search, run);
      const score = search.judge.glance(run);
      if (score > (ways.get(key)?.score ?? -Infinity))
        ways.set(key, { run, score, plan: [...line.plan, { action, position }] });
    }
  }
  return [...ways.values()].map(({ run, plan }) => lineTo(search, run, plan));
}

/** A beam search over the rest of the turn. Each line is scored by ending the turn and letting the enemies answer. */
export function planTurn(search: Search, start: RunState): PlannedAction[] {
  let best = lineTo(search, start, []);
  // A turn with much at stake gets more thought.
  const width = Math.min(WEIGHTS.widestBeam, WEIGHTS.beam + Math.floor(WEIGHTS.beamPerRisk * best.risk));
  let beam = [best];
  for (let depth = 0; depth < LONGEST_PLAN && beam.length > 0 && best.run.ending?.outcome !== 'victory'; depth++) {
    const lines = extend(search, beam);
    for (const line of lines) if (line.score > best.score) best = line;
    beam = lines
      .filter(({ promise }) => promise > -Infinity)
      .sort((a, b) => b.promise - a.promise)
      .slice(0, width);
  }
  const position = battleOf(best.run);
  return position ? [...best.plan, { action: END_TURN, position }] : [...best.plan];
}
