import { originName } from '../battle/health.ts';
import { sumBy } from '../common/helpers.ts';
import { type Content, lookUp } from '../content/content.ts';
import { MAX_NUMBER } from '../content/schemas/primitives.ts';
import type { EnemyState, LiveOpening } from '../state/fighters.ts';
import { actText } from '../text/enemies.ts';
import { type Likelihood, likelihoodOf } from './chances.ts';
import { sizeOf, woundsIn } from './forecast.ts';
import type { RehearsedTurn } from './rehearsal.ts';

export interface OpeningOutlook {
  readonly enemy: number;
  /** Whether it will have been wrong-footed, if the turn ends now. */
  readonly willBeMet: Likelihood;
}

/** How near the player is to wrong-footing one enemy. */
export interface OpeningProgress extends OpeningOutlook {
  /** The further Block or damage that makes sure of it, however chance falls. Null if none is needed, or none would do. */
  readonly needs: number | null;
  /** The damage that will come by itself before the enemy moves, as from Poison. `needs` is on top of it. */
  readonly counted: { readonly damage: number; readonly from: readonly string[] } | null;
  /** Such as "Block 9 more to wrong-foot it". */
  readonly text: string;
}

/** The ways that the turn could go if the player had so much more Block. */
export type WithBlock = (more: number) => readonly RehearsedTurn[];

/** As it stands when the turn is ended. */
const openingIn = ({ played }: RehearsedTurn, uid: number): LiveOpening | undefined =>
  played.battle.enemies.find((enemy) => enemy.uid === uid)?.opening;

/** A play may meet one opening and leave another, and then it is that one that is meant. */
function isMetIn(turn: RehearsedTurn, uid: number): boolean {
  const isMetBy = (events: RehearsedTurn['turnEvents']): boolean =>
    events.some((it) => it.type === 'wrongFooted' && it.enemy === uid);
  // One that is met as the next turn starts is that turn's.
  const next = turn.turnEvents.findIndex(({ type }) => type === 'turnStarted');
  const round = next < 0 ? turn.turnEvents : turn.turnEvents.slice(0, next);
  return (openingIn(turn, uid)?.isMet ?? isMetBy(turn.playEvents)) || isMetBy(round);
}

/** What it takes before it moves. */
function woundsBefore({ turnEvents }: RehearsedTurn, uid: number): ReturnType<typeof woundsIn> {
  const moves = turnEvents.findIndex((event) => event.type === 'enemyActed' && event.enemy === uid);
  return woundsIn({ turnEvents: turnEvents.slice(0, moves) }, uid).filter((it) => sizeOf(it) > 0);
}

/** The enemy as the round leaves it, or as it stood at the door, if a damage opening could have kept it from fleeing. */
function enemyAfter(turn: RehearsedTurn, uid: number): EnemyState | undefined {
  const stayed = turn.choosing?.battle.enemies.find((enemy) => enemy.uid === uid);
  if (stayed) return stayed;
  const does = (type: 'enemyActed' | 'enemyFled'): boolean =>
    turn.turnEvents.some((event) => event.type === type && event.enemy === uid);
  const enemy = turn.played.battle.enemies.find((it) => it.uid === uid);
  if (enemy?.opening?.type !== 'damage' || !does('enemyActed') || !does('enemyFled')) return undefined;
  const progress = enemy.opening.progress + sumBy(woundsBefore(turn, uid), sizeOf);
  return { ...enemy, opening: { ...enemy.opening, progress } };
}

/** The ways in which the enemy makes its move, and sees out the round on its feet or in flight. */
const missesIn = (turns: readonly RehearsedTurn[], uid: number): RehearsedTurn[] =>
  turns.filter((turn) => openingIn(turn, uid) && !isMetIn(turn, uid) && enemyAfter(turn, uid));

export function openingOutlooksFrom(turns: readonly RehearsedTurn[]): OpeningOutlook[] {
  const open = turns.flatMap(({ played }) => played.battle.enemies.filter(({ opening }) => opening));
  return [...new Set(open.map(({ uid }) => uid))].map((uid) => ({
    enemy: uid,
    willBeMet: likelihoodOf(turns.map((turn) => isMetIn(turn, uid))),
  }));
}

/** Whether the damage is dealt, or the blow stopped, even though no card has been played. */
function lacksOnlyTheAct(turn: RehearsedTurn, uid: number): boolean {
  const { type, value = 0, progress = 0 } = enemyAfter(turn, uid)?.opening ?? {};
  return type === 'damage' ? progress >= value : progress === 0;
}

/** The least amount that is enough, given that any more is too. A right guess takes two tries. */
function leastEnough(guess: number, isEnough: (amount: number) => boolean): number | null {
  let [tooLittle, enough] = [0, guess];
  for (; !isEnough(enough); [tooLittle, enough] = [enough, Math.min(2 * enough, MAX_NUMBER)]) {
    if (enough >= MAX_NUMBER) return null;
  }
  for (let next = enough - 1; next > tooLittle; next = Math.floor((tooLittle + enough) / 2)) {
    if (isEnough(next)) enough = next;
    else tooLittle = next;
  }
  return enough;
}

/** The HP that gets through is only a guess, since having Block can change what else happens, as with Dustbin Lid. */
function blockNeeded(uid: number, misses: readonly RehearsedTurn[], withBlock: WithBlock): number | null {
  const getsThrough = (turn: RehearsedTurn): number => {
    const blows = woundsIn(turn).filter(({ type }) => type === 'damaged');
    const last = blows.findLastIndex(({ source, origin }) => source === uid && origin.kind === 'move');
    return sumBy(blows.slice(0, last + 1), ({ hpLost }) => hpLost);
  };
  // That Block will come from a card, which is all the act that this kind asks for.
  const isEnough = (more: number): boolean =>
    missesIn(withBlock(more), uid).every((turn) => lacksOnlyTheAct(turn, uid));
  return leastEnough(Math.max(1, ...misses.map(getsThrough)), isEnough);
}

type Need = Pick<OpeningProgress, 'text'> & Partial<Pick<OpeningProgress, 'needs' | 'counted'>>;

function damageNeed(uid: number, { value, foils }: LiveOpening, misses: readonly RehearsedTurn[]): Need {
  const progressIn = (enemy: EnemyState | undefined): number => enemy?.opening?.progress ?? 0;
  const worst = misses.reduce((a, b) => (progressIn(enemyAfter(b, uid)) < progressIn(enemyAfter(a, uid)) ? b : a));
  const needs = value - progressIn(enemyAfter(worst, uid));
  const wounds = woundsBefore(worst, uid);
  // It is not the sum of those wounds, since Poison counts in full even on a boss whose HP is holding.
  const damage = value - needs - (openingIn(worst, uid)?.progress ?? 0);
  const from = [...new Set(wounds.map(({ origin }) => originName(worst.played.content, origin)))];
  return {
    needs,
    counted: damage > 0 ? { damage, from } : null,
    text: `Deal ${needs} more to wrong-foot ${foils === undefined ? '' : 'and foil '}it`,
  };
}

function needOf(
  content: Content,
  { enemy: uid, willBeMet }: OpeningOutlook,
  turns: readonly RehearsedTurn[],
  withBlock: WithBlock,
): Need {
  const opening = turns.map((turn) => openingIn(turn, uid)).find((it) => it && !it.isMet);
  if (!opening) return { text: 'Wrong-footed' };
  const tell = opening.type === 'change' && lookUp(content.tells, opening.tell).name;
  // That kind can still be lost, so it says what would spoil it.
  if (willBeMet === 'yes') return { text: `It will be wrong-footed${tell ? `, unless ${tell} shows` : ''}` };
  const misses = missesIn(turns, uid);
  if (misses.length === 0)
    return { text: `It ${willBeMet === 'no' ? 'will' : 'may'} be gone before you can wrong-foot it` };
  const act = opening.toPlay && `Play ${actText(opening.toPlay)}`;
  if (tell) return { text: `${act ? `${act} and end` : 'End'} the turn without ${tell} to wrong-foot it` };
  if (act && misses.every((turn) => lacksOnlyTheAct(turn, uid))) return { text: `${act} to wrong-foot it` };
  if (opening.type === 'damage') return damageNeed(uid, opening, misses);
  const needs = blockNeeded(uid, misses, withBlock);
  return { needs, text: needs === null ? 'No Block will wrong-foot it' : `Block ${needs} more to wrong-foot it` };
}

/** Adds what is still needed. */
export function progressFrom(
  content: Content,
  outlook: OpeningOutlook,
  turns: readonly RehearsedTurn[],
  withBlock: WithBlock,
): OpeningProgress {
  return { ...outlook, needs: null, counted: null, ...needOf(content, outlook, turns, withBlock) };
}
